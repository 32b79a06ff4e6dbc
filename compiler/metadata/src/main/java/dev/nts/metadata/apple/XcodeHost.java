package dev.nts.metadata.apple;

import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.io.Outputs;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Entry;
import dev.nts.metadata.model.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The standard iOS runtime, whose metadata Xcode generates at each build. All that can be done is to give that generator
 * a whitelist. It takes no closure itself, so one is taken here, over typings.
 */
public final class XcodeHost extends AppleHost {
    private static final Pattern MEMBER = Pattern.compile("\\s+(?:readonly )?(\\w+)\\??[(:<]");

    private final Catalog catalog;
    private final List<Path> files;

    private XcodeHost(List<Path> files, List<Typings.Declaration> declarations) {
        super(() -> declarations);
        this.files = files;
        Map<String, List<Typings.Declaration>> byName = new LinkedHashMap<>();
        declarations.forEach(declaration -> byName.computeIfAbsent(declaration.name(), _ -> new ArrayList<>())
                .add(declaration));
        Map<String, Integer> ids = new HashMap<>();
        byName.keySet().forEach(name -> ids.put(name, ids.size()));
        catalog = new Catalog(
                byName.values().stream().map(same -> entry(same, ids)).toList());
    }

    /** @param plugins folders that may have typings of their own native code */
    public static XcodeHost of(List<Path> typings, List<Path> plugins) {
        List<Path> files = Stream.concat(
                        typings.stream().flatMap(folder -> Typings.filesIn(folder).stream()),
                        plugins.stream().flatMap(folder -> typingsIn(folder).stream()))
                .distinct()
                .toList();
        return new XcodeHost(files, Typings.read(files));
    }

    public static List<Path> typingsIn(Path plugin) {
        return Inputs.below(plugin, "objc!.*\\.d\\.ts", "node_modules");
    }

    private static Entry entry(List<Typings.Declaration> same, Map<String, Integer> ids) {
        Set<Integer> references = new LinkedHashSet<>();
        Set<Integer> bases = new LinkedHashSet<>();
        List<String> members = new ArrayList<>();
        for (Typings.Declaration declaration : same) {
            List<String> lines = declaration
                    .text()
                    .lines()
                    .filter(line -> !line.stripLeading().startsWith("*"))
                    .toList();
            lines.forEach(line -> addTypes(line, ids, references));
            if (!declaration.keyword().matches("class|interface")) continue;
            String head = lines.getFirst();
            addTypes(
                    head.substring(head.indexOf(declaration.name())
                            + declaration.name().length()),
                    ids,
                    bases);
            for (String line : lines) {
                Matcher member = MEMBER.matcher(line);
                if (member.lookingAt() && !member.group(1).matches("constructor|init([A-Z].*)?"))
                    members.add(member.group(1));
            }
        }
        int size = same.stream()
                .mapToInt(declaration -> declaration.text().length())
                .sum();
        return new Entry(sortOf(same), same.getFirst().name(), size, array(references), array(bases), members);
    }

    /** A protocol and a struct are each an interface and a variable, and only the variable tells them apart. */
    private static Entry.Sort sortOf(List<Typings.Declaration> same) {
        if (same.stream().anyMatch(declaration -> declaration.keyword().equals("class"))) return Entry.Sort.CLASS;
        return same.stream().anyMatch(declaration -> declaration.text().contains("prototype:"))
                ? Entry.Sort.PROTOCOL
                : Entry.Sort.OTHER;
    }

    /** A word that a colon or a bracket follows is the name of a member or parameter, and no type. */
    private static void addTypes(String line, Map<String, Integer> ids, Set<Integer> found) {
        for (int start = 0, end; start < line.length(); start = end + 1) {
            end = start;
            while (end < line.length() && Character.isJavaIdentifierPart(line.charAt(end))) end++;
            if (end == start || (end < line.length() && ":(?".indexOf(line.charAt(end)) >= 0)) continue;
            Integer id = ids.get(line.substring(start, end));
            if (id != null) found.add(id);
        }
    }

    private static int[] array(Set<Integer> ids) {
        return ids.stream().mapToInt(id -> id).toArray();
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public List<Path> inputs() {
        return files;
    }

    @Override
    public boolean filtersUnlistedCode() {
        return true;
    }

    @Override
    public List<Size> write(Result result, Outputs outputs) {
        outputs.addLines("whitelist.mdg", whitelist(result));
        outputs.addLines("blacklist.mdg", blacklist(result));
        long kept =
                result.kept().stream().mapToLong(id -> catalog.get(id).bytes()).sum();
        return List.of(new Size(
                "typings",
                catalog.named().mapToLong(id -> catalog.get(id).bytes()).sum(),
                kept));
    }

    /** Only the rules that take away nothing that is kept, since the generator would obey them regardless. */
    private List<String> blacklist(Result result) {
        return result.drop().stream()
                .filter(rule -> matches(rule, true).noneMatch(result.kept()::get))
                .map(Rule::toString)
                .toList();
    }
}
