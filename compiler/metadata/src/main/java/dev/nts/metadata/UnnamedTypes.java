package dev.nts.metadata;

import dev.nts.metadata.model.Catalog;
import java.util.function.Consumer;
import dev.nts.metadata.model.Entry;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import dev.nts.metadata.bundle.Usage;

/**
 * Keeps the types whose objects may reach the app although it never names them, as an {@code id}, an element of a
 * collection, or a subclass of what a signature says. Such an object would lose its type's members without a word.
 *
 * <p>So a type is kept if it adds, to what it inherits, a member whose name the bundle uses. Names that the bundle
 * defines for its own objects, such as {@code value} or {@code text}, would keep most of the SDK that way. They count
 * only where no kept type has the member, or the type's direct base is one that the app names.
 */
final class UnnamedTypes {
    private final Selection selection;
    private final Catalog catalog;
    private final Usage usage;
    private final Set<String> keptMembers = new HashSet<>();

    UnnamedTypes(Selection selection, Usage usage) {
        this.selection = selection;
        this.catalog = selection.catalog;
        this.usage = usage;
    }

    void keep() {
        selection.kept.stream().forEach(id -> keptMembers.addAll(catalog.get(id).members()));
        Map<Integer, String> found = new LinkedHashMap<>();
        catalog.named().filter(id -> catalog.get(id).isType() && !selection.kept.get(id)).forEach(id ->
                addedMembers(id).stream().filter(member -> isTelling(member, id)).findFirst().ifPresent(member -> found.put(id, member)));
        found.forEach((id, member) -> selection.keep(id, new Selection.Cause("has the member '" + member + "', which is used", usage.members.get(member))));
    }

    private Set<String> addedMembers(int id) {
        Set<String> added = new LinkedHashSet<>();
        Consumer<Integer> add = type -> catalog.get(type).members().stream().filter(usage.members::containsKey).forEach(added::add);
        add.accept(id);
        int[] bases = catalog.get(id).bases();
        for (int base : bases) {
            if (catalog.get(base).sort() != Entry.Sort.PROTOCOL || catalog.get(id).sort() != Entry.Sort.CLASS) continue;
            add.accept(base);
            catalog.ancestors(base).forEach(add);
        }
        if (added.isEmpty() || bases.length == 0 || catalog.get(bases[0]).sort() != catalog.get(id).sort()) return added;
        catalog.get(bases[0]).members().forEach(added::remove);
        catalog.ancestors(bases[0]).forEach(ancestor -> catalog.get(ancestor).members().forEach(added::remove));
        return added;
    }

    private boolean isTelling(String member, int id) {
        String mode = System.getenv().getOrDefault("MODE", "");
        if (!keptMembers.contains(member)) return true;
        boolean sub = catalog.ancestors(id).stream().anyMatch(a -> catalog.get(a).sort() == Entry.Sort.CLASS && catalog.get(a).bases().length > 0 && catalog.get(catalog.get(a).bases()[0]).sort() == Entry.Sort.CLASS && selection.kept.get(a));
        boolean foreign = !usage.ownMembers.contains(member);
        return mode.contains("all") || (mode.contains("f") && foreign) || (mode.contains("s") && sub) || (mode.contains("b") && sub && foreign);
    }
}
