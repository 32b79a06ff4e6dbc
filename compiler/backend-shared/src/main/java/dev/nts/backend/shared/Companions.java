package dev.nts.backend.shared;

import java.util.List;
import java.util.stream.Stream;

/**
 * The C that stands between a program and foreign code, and the libraries that it needs.
 *
 * @param units may include any header, and must say in their text whatever else their objects depend on
 * @param compileFlags for these units alone, with absolute paths
 */
public record Companions(List<Unit> units, List<String> compileFlags, List<String> linkFlags) {
    public static final Companions NONE = new Companions(List.of(), List.of(), List.of());

    public Companions and(Companions other) {
        return new Companions(
                Stream.concat(units.stream(), other.units.stream()).toList(),
                Stream.concat(compileFlags.stream(), other.compileFlags.stream())
                        .toList(),
                Stream.concat(linkFlags.stream(), other.linkFlags.stream()).toList());
    }
}
