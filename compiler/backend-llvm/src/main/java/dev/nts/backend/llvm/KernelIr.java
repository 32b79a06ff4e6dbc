package dev.nts.backend.llvm;

import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kernel's headers as clang has optimised them, cut into the parts that a unit may need. */
final class KernelIr {
    private static final Pattern INTRINSIC = Pattern.compile("\\bkernel_\\w+(?=\\()");
    private static final Pattern NUMBERED_METADATA = Pattern.compile("!\\d+ = .*");

    private final StringBuilder preamble = new StringBuilder();
    private final StringBuilder notes = new StringBuilder();
    private final Map<String, String> symbols = new HashMap<>();
    private final Map<String, Routine> routines = new HashMap<>();

    private KernelIr(String text) {
        Iterator<String> lines = text.lines().iterator();
        while (lines.hasNext()) read(lines.next(), lines);
    }

    /** Clang leaves out what nothing uses, so the source keeps each inline function and names each other. */
    static KernelIr compile(NativeBuilder builder) throws IOException {
        StringBuilder source = new StringBuilder("""
                #define NTS_INLINE static inline __attribute__((used))
                #include "kernel.h"
                void *nts_wanted[] = {nts_throw, nts_rethrow, nts_note_place,
                #if NTS_COUNTING
                nts_release_seldom,
                #endif
                """);
        INTRINSIC
                .matcher(builder.kernelHeaders())
                .results()
                .map(MatchResult::group)
                .distinct()
                .forEach(name -> source.append("#ifndef " + name + "\n" + name + ",\n#endif\n"));
        Unit unit = new Unit("kernel.h", Unit.Language.C, source + "};\n", Unit.Effort.FULL);
        return new KernelIr(builder.translate(unit));
    }

    private void read(String line, Iterator<String> rest) {
        if (line.startsWith("target ") || line.startsWith("%")) {
            preamble.append(line).append('\n');
        } else if (line.startsWith("attributes ")
                || NUMBERED_METADATA.matcher(line).matches()) {
            notes.append(line).append('\n');
        } else if (line.startsWith("@")) {
            symbols.put(line.substring(1, line.indexOf(' ')), line + "\n");
        } else if (line.startsWith("declare ")) {
            add(new Routine(line, List.of()), line);
        } else if (line.startsWith("define ")) {
            List<String> body = readBody(rest);
            add(new Routine(line, body), line + "\n" + String.join("\n", body) + "\n}");
        }
    }

    private static List<String> readBody(Iterator<String> lines) {
        List<String> body = new ArrayList<>();
        for (String line = lines.next(); !line.equals("}"); line = lines.next()) {
            if (!line.isBlank()) body.add(line);
        }
        return body;
    }

    private void add(Routine routine, String text) {
        routines.put(routine.name(), routine);
        symbols.put(routine.name(), text + "\n");
    }

    /** The target and the named types. */
    String preamble() {
        return preamble.toString();
    }

    /** The attribute groups and metadata that the functions refer to by number. */
    String notes() {
        return notes.toString();
    }

    Routine routine(String name) {
        return Objects.requireNonNull(routines.get(name), () -> "the kernel has no function " + name);
    }

    /** The declaration or definition of a function or variable. */
    @Nullable
    String symbol(String name) {
        return symbols.get(name);
    }
}
