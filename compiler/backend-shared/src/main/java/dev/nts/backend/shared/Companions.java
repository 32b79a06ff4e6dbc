package dev.nts.backend.shared;

import java.util.List;
import java.util.stream.Stream;

/** The C that stands between a program and foreign code, and the libraries that it needs. */
public record Companions(List<Compilation> units, List<String> linkFlags) {
    public static final Companions NONE = new Companions(List.of(), List.of());

    public Companions and(Companions other) {
        return new Companions(
                Stream.concat(units.stream(), other.units.stream()).toList(),
                Stream.concat(linkFlags.stream(), other.linkFlags.stream()).toList());
    }
}
