package dev.nts.frontend;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.frontend.PackageManifests.Manifest;
import dev.nts.snapshot.FileUrls;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the {@code exports} and {@code imports} of one package.json, by the steps in Node's documentation. */
final class PackageMaps {
    static final String NOT_EXPORTED = "ERR_PACKAGE_PATH_NOT_EXPORTED";

    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");
    private static final Set<String> FORBIDDEN_SEGMENTS = Set.of(".", "..", PackageManifests.NODE_MODULES);
    private static final String REPORT_IT = "the package's package.json is wrong; try another version of it";

    /** The entry that a specifier chose, and what its star stands for. */
    private record Match(
            String key, JsonElement target, @Nullable String star) {}

    /** What a target that is null gives. Unlike an absent one, it ends the search among conditions. */
    private static final String EXCLUDED = "";

    private final Manifest manifest;
    private final Lookup lookup;
    private final Set<String> conditions;

    PackageMaps(Manifest manifest, Lookup lookup, Set<String> conditions) {
        this.manifest = manifest;
        this.lookup = lookup;
        this.conditions = conditions;
    }

    static boolean isUrl(String specifier) {
        return URL.matcher(specifier).lookingAt();
    }

    /** PACKAGE_EXPORTS_RESOLVE. Gives a URL relative to the package. */
    String export(String subpath) {
        String target = follow(bySubpath(Objects.requireNonNull(manifest.field("exports"))), subpath);
        if (target != null) return target;
        String message = subpath.equals(".")
                ? "No \"exports\" main defined in "
                : "Package subpath '" + subpath + "' is not defined by \"exports\" in ";
        throw lookup.error(
                NOT_EXPORTED,
                message + manifest.file() + lookup.from(),
                "use a path that the package exports to " + (lookup.isRequired() ? "require" : "import"));
    }

    /** PACKAGE_IMPORTS_RESOLVE. Gives a URL relative to the package, another package's specifier, or null. */
    @Nullable
    String internal(String name) {
        return manifest.field("imports") instanceof JsonObject imports ? follow(imports, name) : null;
    }

    private JsonObject bySubpath(JsonElement exports) {
        if (!(exports instanceof JsonObject map)) return Json.object(".", exports);
        long subpaths = map.keySet().stream().filter(key -> key.startsWith(".")).count();
        if (subpaths == map.size()) return map;
        if (subpaths == 0) return Json.object(".", exports);
        throw invalidConfig("\"exports\" cannot contain some keys starting with '.' and some not. The exports object"
                + " must either be an object of package subpath keys or an object of main entry condition name keys"
                + " only.");
    }

    private @Nullable String follow(JsonObject map, String name) {
        Match match = match(map, name);
        String target = match == null ? null : target(match.target(), match);
        return EXCLUDED.equals(target) ? null : target;
    }

    private static @Nullable Match match(JsonObject map, String name) {
        if (map.has(name) && !name.contains("*") && !name.endsWith("/")) return new Match(name, map.get(name), null);
        return map.keySet().stream()
                .filter(key -> fits(key, name))
                .max(Comparator.<String>comparingInt(key -> key.indexOf('*')).thenComparingInt(String::length))
                .map(key -> {
                    int star = key.indexOf('*');
                    return new Match(key, map.get(key), name.substring(star, star + name.length() - key.length() + 1));
                })
                .orElse(null);
    }

    private static boolean fits(String key, String name) {
        int star = key.indexOf('*');
        return star >= 0
                && star == key.lastIndexOf('*')
                && name.length() >= key.length()
                && name.startsWith(key.substring(0, star))
                && name.endsWith(key.substring(star + 1));
    }

    /** PACKAGE_TARGET_RESOLVE. */
    private @Nullable String target(JsonElement target, Match match) {
        if (target.isJsonNull()) return EXCLUDED;
        if (target instanceof JsonArray fallbacks) return firstValid(fallbacks, match);
        if (target instanceof JsonObject branches) return byCondition(branches, match);
        if (!Json.isString(target) || !isValid(target.getAsString(), match)) throw invalidTarget(target, match);
        String star = match.star();
        if (star == null) return target.getAsString();
        if (hasForbiddenSegment(star)) {
            throw lookup.invalidSpecifier(
                    match.key().replace("*", star),
                    "request is not a valid match in pattern \"" + match.key() + "\" for the \"" + field(match)
                            + "\" resolution of " + manifest.file());
        }
        return target.getAsString().replace("*", star);
    }

    private @Nullable String firstValid(JsonArray fallbacks, Match match) {
        String result = fallbacks.isEmpty() ? EXCLUDED : null;
        Lookup.Failure last = null;
        for (JsonElement fallback : fallbacks) {
            try {
                String found = target(fallback, match);
                if (found == null) continue;
                if (!found.equals(EXCLUDED)) return found;
                result = EXCLUDED;
                last = null;
            } catch (Lookup.Failure failure) {
                if (!failure.hasCode(Lookup.INVALID_TARGET)) throw failure;
                last = failure;
            }
        }
        if (last != null) throw last;
        return result;
    }

    private @Nullable String byCondition(JsonObject branches, Match match) {
        if (branches.keySet().stream().anyMatch(key -> key.matches("0|[1-9]\\d*"))) {
            throw invalidConfig("\"exports\" cannot contain numeric property keys.");
        }
        for (Map.Entry<String, JsonElement> branch : branches.entrySet()) {
            String found = conditions.contains(branch.getKey()) ? target(branch.getValue(), match) : null;
            if (found != null) return found;
        }
        return null;
    }

    private static boolean isValid(String target, Match match) {
        if (target.startsWith("./")) return !hasForbiddenSegment(target.substring(2));
        return match.key().startsWith("#")
                && !target.isEmpty()
                && !target.startsWith("../")
                && !target.startsWith("/")
                && !isUrl(target);
    }

    private static boolean hasForbiddenSegment(String path) {
        return Stream.of(path.split("[/\\\\]", -1))
                .map(segment -> FileUrls.decode(segment).toLowerCase(Locale.ROOT))
                .anyMatch(FORBIDDEN_SEGMENTS::contains);
    }

    private static String field(Match match) {
        return match.key().startsWith("#") ? "imports" : "exports";
    }

    private Lookup.Failure invalidTarget(JsonElement target, Match match) {
        String quoted = Json.isString(target) ? target.toString() : "\"" + target + "\"";
        String entry = match.key().equals(".")
                ? "main target " + quoted + " defined"
                : "target " + quoted + " defined for '" + match.key() + "'";
        boolean lacksPrefix = field(match).equals("exports") && !quoted.startsWith("\"./") && quoted.length() > 2;
        return lookup.error(
                Lookup.INVALID_TARGET,
                "Invalid \"" + field(match) + "\" " + entry + " in the package config " + manifest.file()
                        + lookup.from() + (lacksPrefix ? "; targets must start with \"./\"" : ""),
                REPORT_IT);
    }

    private Lookup.Failure invalidConfig(String reason) {
        String importing = lookup.from().isEmpty() ? "" : " while importing " + FileUrls.of(lookup.importer());
        return lookup.error(
                "ERR_INVALID_PACKAGE_CONFIG",
                "Invalid package config " + manifest.file() + importing + ". " + reason,
                REPORT_IT);
    }
}
