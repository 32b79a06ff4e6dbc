package dev.nts.build;

import dev.nts.backend.shared.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the names that clang, Rust, zig, Go and Node give to a machine. */
final class Triples {
    private static final Map<String, String> SYNONYMS = Map.of(
            "amd64", "x86_64",
            "x64", "x86_64",
            "arm64", "aarch64",
            "darwin", "macos",
            "macosx", "macos",
            "win32", "windows",
            "mingw32", "windows",
            "wasip1", "wasi",
            "native", "host");

    private static final Set<String> PROCESSORS = Set.of("x86_64", "aarch64", "wasm32");
    private static final Set<String> VENDORS = Set.of("unknown", "pc", "apple", "w64");
    private static final Set<String> SYSTEMS_WITH_GNU = Set.of("linux", "windows");

    private Triples() {}

    /** The name as {@link Target#triple} would have it. What is not understood stays in, and so matches no target. */
    static String usualSpelling(String name) {
        List<String> parts = new ArrayList<>();
        for (String written : name.replace("x86-64", "x86_64").split("[-/]", -1)) {
            String part = SYNONYMS.getOrDefault(written, written);
            if (PROCESSORS.contains(part)) parts.addFirst(part);
            else if (!VENDORS.contains(part)) parts.add(part);
        }
        if (parts.size() == 2 && SYSTEMS_WITH_GNU.contains(parts.getLast())) parts.add("gnu");
        return String.join("-", parts).replace("-macos-none", "-macos");
    }

    /** Whether this machine runs the target's executables without an emulator. */
    static boolean runsHere(Target target) {
        String here = usualSpelling(System.getProperty("os.arch")) + "-" + System.getProperty("os.name") + "-";
        return target == Target.HOST || target.triple().regionMatches(true, 0, here, 0, here.length());
    }
}
