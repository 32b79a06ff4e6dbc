package dev.nts.metadata;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.metadata.bundle.Site;
import dev.nts.metadata.bundle.Usage;
import dev.nts.metadata.io.Glob;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Host;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides, for each place that could not be bounded, whether it is harmless, declared by the user, or stops the run. */
final class Refusals {
    private static final Pattern DECLARATION = Pattern.compile("([^:]+)(?::(\\d{1,9})(?::(\\d{1,9}))?)?");

    /** When the values from one file lead to more places than this, the file is blamed. */
    private static final int MANY_PLACES = 8;

    private static final int MOST_PLACES_SHOWN = 50;

    private final List<String> declarations;
    private final List<String> declaredFiles;
    private final NavigableSet<String> names = new TreeSet<>();
    private final NavigableSet<String> reversedNames = new TreeSet<>();
    private final Set<String> used = new HashSet<>();

    Refusals(List<String> declarations) {
        this.declarations = declarations;
        declaredFiles =
                declarations.stream().filter(each -> !each.contains(":")).toList();
        for (String declaration : declarations) {
            if (!DECLARATION.matcher(declaration).matches())
                throw Inputs.error("'" + declaration + "' is not a place", "write FILE, FILE:LINE or FILE:LINE:COLUMN");
        }
    }

    /** Returns the places that the user has declared, and throws if there are others. */
    List<String> check(Usage usage, Host host, List<Diagnostic> warnings) {
        Map<String, List<Usage.Unbounded>> refused = new LinkedHashMap<>();
        Set<String> accepted = new LinkedHashSet<>();
        for (Usage.Unbounded place : usage.unbounded) {
            if (isHarmless(place, host)) continue;
            if (isDeclared(place.site()) || isDeclared(place.store()) || isInDeclaredFile(place.source()))
                accepted.add(place.site().original().toString());
            else
                refused.computeIfAbsent(place.source().original().file(), _ -> new ArrayList<>())
                        .add(place);
        }
        DiagnosticException.throwIfAny(refused.values().stream()
                .flatMap(places -> places.size() > MANY_PLACES
                        ? Stream.of(refusalOfFile(places))
                        : places.stream().map(Refusals::refusal))
                .toList());
        declarations.stream()
                .filter(declaration -> !used.contains(declaration))
                .forEach(declaration -> warnings.add(Diagnostic.error(
                                "nothing at " + declaration + " needs to be declared", "remove the declaration")
                        .asWarning()));
        return List.copyOf(accepted);
    }

    /** A name such as {@code "__cache_" + key} is no native one, whatever the key. */
    private boolean isHarmless(Usage.Unbounded place, Host host) {
        return !place.patterns().isEmpty()
                && !host.filtersUnlistedCode()
                && place.patterns().stream()
                        .noneMatch(pattern -> pattern.contains(".") || mayName(pattern, host.catalog()));
    }

    /** Looks only at the names that start, or else end, as the pattern does. */
    private boolean mayName(String pattern, Catalog catalog) {
        if (names.isEmpty()) {
            catalog.named().forEach(id -> names.add(catalog.get(id).name()));
            names.forEach(name -> reversedNames.add(reversed(name)));
        }
        boolean byEnd = pattern.startsWith("*");
        String sought = byEnd ? reversed(pattern) : pattern;
        String start = sought.split("[*?]", -1)[0];
        return (byEnd ? reversedNames : names)
                .subSet(start, start + Character.MAX_VALUE).stream().anyMatch(name -> Glob.matches(sought, name));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    boolean isInDeclaredFile(Site site) {
        return isAmong(declaredFiles, site);
    }

    private boolean isDeclared(@Nullable Site site) {
        return site != null && isAmong(declarations, site);
    }

    private boolean isAmong(List<String> candidates, Site site) {
        List<String> matching = candidates.stream()
                .filter(declaration -> names(declaration, site.original()) || names(declaration, site.emitted()))
                .toList();
        used.addAll(matching);
        return !matching.isEmpty();
    }

    private static boolean names(String declaration, Place place) {
        Matcher parts = DECLARATION.matcher(declaration);
        return parts.matches()
                && ("/" + place.file()).endsWith("/" + parts.group(1).replaceFirst("^\\.?/", ""))
                && (parts.group(2) == null || Integer.parseInt(parts.group(2)) == place.line())
                && (parts.group(3) == null || Integer.parseInt(parts.group(3)) == place.column());
    }

    private static Diagnostic refusalOfFile(List<Usage.Unbounded> places) {
        Place source = places.getFirst().source().original();
        return Diagnostic.error(
                        source,
                        "nothing was trimmed: what this file takes hold of reaches " + places.size()
                                + " places that cannot be bounded",
                        "if the file computes no native names, give --allow '" + source.file()
                                + "'; or declare each place")
                .withNote(places.stream()
                        .limit(MOST_PLACES_SHOWN)
                        .map(place -> place.site().original() + ": " + place.problem())
                        .collect(Collectors.joining("\n")));
    }

    private static Diagnostic refusal(Usage.Unbounded unbounded) {
        Place place = unbounded.site().original();
        Site store = unbounded.store();
        Diagnostic error = Diagnostic.error(
                place,
                "nothing was trimmed: " + unbounded.problem(),
                "write the names out, or declare what this needs: --allow '"
                        + (store == null ? place : store.original()) + "' --keep 'Module:Symbol'");
        if (store != null)
            error = error.withNote("it may get here through the property that is set at " + store.original());
        return place.equals(unbounded.site().emitted())
                ? error
                : error.withNote("in the bundle this is " + unbounded.site().emitted());
    }
}
