package dev.nts.backend.shared;

import java.util.List;

/**
 * One run of the C compiler.
 *
 * @param unit must say in its text whatever its object depends on, besides the kernel's headers
 * @param flags beyond those of the variant, with absolute paths
 * @param seesKernel false if it includes the user's headers, which may have the same names as the kernel's
 */
public record Compilation(Unit unit, List<String> flags, boolean seesKernel) {
    static List<Compilation> ofOurs(List<Unit> units, List<String> flags) {
        return units.stream().map(unit -> new Compilation(unit, flags, true)).toList();
    }
}
