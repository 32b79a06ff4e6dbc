package dev.nts.backend.shared;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The C that stands between a program and foreign code, and the libraries that it needs.
 *
 * @param archives static libraries that become part of any product, in the order of linking
 */
public record Companions(List<Compilation> units, List<Path> archives, List<String> linkFlags) {
    public static final Companions NONE = new Companions(List.of(), List.of());

    public Companions(List<Compilation> units, List<String> linkFlags) {
        this(units, List.of(), linkFlags);
    }

    public Companions and(Companions other) {
        return new Companions(
                Stream.concat(units.stream(), other.units.stream()).toList(),
                Stream.concat(archives.stream(), other.archives.stream()).toList(),
                Stream.concat(linkFlags.stream(), other.linkFlags.stream()).toList());
    }
}
