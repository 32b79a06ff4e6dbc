package dev.nts.frontend;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the {@code exports} of a package backwards, from files to specifiers. It heeds no conditions, so its
 * answers are candidates for the resolver.
 *
 * @param name what the importer calls the package
 */
record ExportedNames(String name, PackageManifests.Manifest manifest) {
    /** Empty unless the specifier leads to a package that has {@code exports}. */
    static Optional<ExportedNames> of(Path importer, String specifier, PackageManifests manifests) {
        return NodeResolver.packageName(specifier)
                .flatMap(name -> NodeResolver.packageFolder(importer, name)
                        .map(manifests::in)
                        .filter(manifest -> manifest.field("exports") != null)
                        .map(manifest -> new ExportedNames(name, manifest)));
    }

    /** The specifiers of the keys that have no star. */
    List<String> exact() {
        return Stream.concat(
                        Stream.of("."),
                        subpaths().keySet().stream().filter(key -> key.startsWith("./") && !key.contains("*")))
                .map(this::specifier)
                .toList();
    }

    /** What comes before the star in each of the others. */
    List<String> starts() {
        return subpaths().entrySet().stream()
                .filter(entry -> !entry.getValue().isJsonNull())
                .map(Map.Entry::getKey)
                .filter(key -> key.startsWith("./") && key.contains("*"))
                .map(key -> specifier(key.substring(0, key.indexOf('*'))))
                .toList();
    }

    /** The specifiers that a key with a star may map to this file, which is given by its path within the package. */
    List<String> matching(Path file) {
        List<String> specifiers = new ArrayList<>();
        subpaths().forEach((key, targets) -> {
            if (!key.startsWith("./") || !key.contains("*")) return;
            leaves(targets).filter(target -> target.contains("*")).forEach(target -> {
                Matcher star = asPattern(target).matcher("./" + file);
                if (star.matches()) specifiers.add(specifier(key.replace("*", star.group(1))));
            });
        });
        return specifiers;
    }

    /** Every star of a target stands for the same text. */
    private static Pattern asPattern(String target) {
        List<String> parts =
                Stream.of(target.split("\\*", -1)).map(Pattern::quote).toList();
        return Pattern.compile(parts.getFirst() + "(.+)" + String.join("\\1", parts.subList(1, parts.size())));
    }

    private Map<String, JsonElement> subpaths() {
        return manifest.field("exports") instanceof JsonObject exports ? exports.asMap() : Map.of();
    }

    private String specifier(String subpath) {
        return name + subpath.substring(1);
    }

    private static Stream<String> leaves(JsonElement target) {
        if (target instanceof JsonArray fallbacks)
            return fallbacks.asList().stream().flatMap(ExportedNames::leaves);
        if (target instanceof JsonObject branches) {
            return branches.asMap().values().stream().flatMap(ExportedNames::leaves);
        }
        return Json.isString(target) ? Stream.of(target.getAsString()) : Stream.empty();
    }
}
