package dev.nts.metadata;

import dev.nts.metadata.bundle.NativeSide;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Entry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers the analysis from a catalog. */
final class CatalogNames implements NativeSide {
    private static final Pattern KEYWORD_PACKAGE =
            Pattern.compile("\\$(in|function|var|let|with|typeof|delete|export|debugger|yield)(\\..*)?");

    private final Catalog catalog;
    private final Set<String> allMembers = new HashSet<>();
    private final Map<String, Set<String>> members = new HashMap<>();

    CatalogNames(Catalog catalog) {
        this.catalog = catalog;
    }

    /** A Java package that is named like a keyword is a global with a dollar in front. */
    List<Integer> find(String name) {
        List<Integer> found = catalog.find(name);
        return found.isEmpty()
                        && name.startsWith("$")
                        && KEYWORD_PACKAGE.matcher(name).matches()
                ? catalog.find(name.substring(1))
                : found;
    }

    @Override
    public boolean isNamespace(String path) {
        return find(path).stream()
                .map(catalog::get)
                .anyMatch(entry ->
                        entry.sort() == Entry.Sort.PACKAGE || entry.name().contains("."));
    }

    @Override
    public boolean isMember(String name) {
        if (allMembers.isEmpty())
            catalog.named().forEach(id -> allMembers.addAll(catalog.get(id).members()));
        return allMembers.contains(name);
    }

    @Override
    public Set<String> membersOf(String type) {
        return members.computeIfAbsent(
                type,
                _ -> find(type).stream()
                        .flatMap(id -> Stream.concat(Stream.of(id), catalog.ancestors(id).stream()))
                        .flatMap(id -> catalog.get(id).members().stream())
                        .collect(Collectors.toSet()));
    }
}
