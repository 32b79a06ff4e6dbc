package dev.nts.metadata;

import dev.nts.metadata.bundle.Usage;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Entry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps the types whose objects may reach the app although it never names them, as an {@code id}, an element of a
 * collection, or a subclass of what a signature says. Such an object would lose its type's members without a word.
 *
 * <p>So a type is kept if it adds, to what it inherits, a member that the bundle uses on an object of unknown class.
 * Common names such as {@code value} would keep a third of the SDK that way, so one more sign is asked for: no kept type
 * has the member, the name is rare and none of the bundle's own, the type extends a kept class, or it is of the
 * same family as a class that the app names, as the elements of that class's collections mostly are.
 */
final class UnnamedTypes {
    private static final int RARE = 3;
    private static final Pattern FAMILY = Pattern.compile("(NS|UI)[A-Z][a-z]+|[A-Z]+(?![a-z])");

    private final Selection selection;
    private final Catalog catalog;
    private final Usage usage;
    /** The types whose objects the app may hold. What a guess merely refers to is not among them. */
    private final BitSet held = new BitSet();

    private final Set<String> namedFamilies = new HashSet<>();
    private final Set<String> keptMembers = new HashSet<>();

    UnnamedTypes(Selection selection, Usage usage) {
        this.selection = selection;
        this.catalog = selection.catalog;
        this.usage = usage;
    }

    /** @param isLenient for a runtime that makes up for a missing class, though not for all of its members */
    void keep(boolean isLenient) {
        held.or(selection.kept);
        selection.kept.stream().forEach(id -> keptMembers.addAll(catalog.get(id).members()));
        Map<String, List<Integer>> owners = new TreeMap<>();
        catalog.named()
                .filter(id -> catalog.get(id).isType() && !selection.kept.get(id))
                .forEach(id -> addedMembers(id)
                        .forEach(member -> owners.computeIfAbsent(member, _ -> new ArrayList<>())
                                .add(id)));
        selection.kept.stream()
                .filter(id -> selection.isNamed(id) && catalog.get(id).sort() == Entry.Sort.CLASS)
                .forEach(id -> namedFamilies.add(familyOf(id)));
        owners.forEach((member, types) -> {
            boolean isForeign = !usage.ownMembers.contains(member);
            boolean isNew = !keptMembers.contains(member);
            boolean keepsAll = isLenient ? isNew && isForeign : isNew || (isForeign && types.size() <= RARE);
            types.stream()
                    .filter(id -> keepsAll || (!isLenient && namedFamilies.contains(familyOf(id))))
                    .forEach(id -> keepFor(id, member));
        });
        if (!isLenient) keepSubclasses(owners);
    }

    /** Goes on while what it keeps brings more. */
    private void keepSubclasses(Map<String, List<Integer>> owners) {
        for (int before = -1; before < held.cardinality(); ) {
            before = held.cardinality();
            owners.forEach((member, types) -> types.stream()
                    .filter(id -> !held.get(id) && extendsKeptClass(id))
                    .forEach(id -> keepFor(id, member)));
        }
    }

    private void keepFor(int id, String member) {
        held.set(id);
        selection.keep(
                id,
                new Selection.Cause("has the member '" + member + "', which is used", usage.members.get(member), true));
    }

    /** A framework's prefix, such as CN. NS and UI are too wide, and take the next word too, as in NSURL or UITable. */
    private String familyOf(int id) {
        String name = catalog.get(id).name();
        Matcher family = FAMILY.matcher(name);
        return family.lookingAt() ? family.group() : name;
    }

    private Set<String> addedMembers(int id) {
        Set<String> added = new LinkedHashSet<>();
        Consumer<Integer> add = type -> catalog.get(type).members().stream()
                .filter(usage.members::containsKey)
                .forEach(added::add);
        add.accept(id);
        int[] bases = catalog.get(id).bases();
        for (int base : bases) {
            if (catalog.get(base).sort() != Entry.Sort.PROTOCOL
                    || catalog.get(id).sort() != Entry.Sort.CLASS) continue;
            add.accept(base);
            catalog.ancestors(base).forEach(add);
        }
        if (added.isEmpty()
                || bases.length == 0
                || catalog.get(bases[0]).sort() != catalog.get(id).sort()) return added;
        catalog.get(bases[0]).members().forEach(added::remove);
        catalog.ancestors(bases[0])
                .forEach(ancestor -> catalog.get(ancestor).members().forEach(added::remove));
        return added;
    }

    /** A root class, such as NSObject, does not count. */
    private boolean extendsKeptClass(int id) {
        return catalog.ancestors(id).stream().anyMatch(ancestor -> held.get(ancestor) && hasSuperclass(ancestor));
    }

    private boolean hasSuperclass(int id) {
        int[] bases = catalog.get(id).bases();
        return bases.length > 0 && catalog.get(bases[0]).sort() == Entry.Sort.CLASS;
    }
}
