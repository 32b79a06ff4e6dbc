package dev.nts.backend.llvm;

import java.util.HashMap;
import java.util.Map;

/** One unit's own metadata. LLVM identifies a node by its contents, so these join the kernel's. */
final class Metadata {
    /** Past the numbers of the kernel's nodes. */
    private static final int FIRST_NUMBER = 10_000;

    private final Map<String, String> numbers = new HashMap<>();
    private final StringBuilder out = new StringBuilder();

    String node(String contents) {
        return numbers.computeIfAbsent(contents, _ -> {
            String number = "!" + (FIRST_NUMBER + numbers.size());
            out.append(number).append(" = ").append(contents).append('\n');
            return number;
        });
    }

    void name(String name, String node) {
        out.append("!" + name + " = !{" + node + "}\n");
    }

    /** Accesses with this tag alias each other, and those of the kernel's that may alias anything. */
    String aliasTag(String name) {
        String anything = node("!{!\"omnipotent char\", " + node("!{!\"Simple C/C++ TBAA\"}") + ", i64 0}");
        String type = node("!{!\"" + name + "\", " + anything + ", i64 0}");
        return ", !tbaa " + node("!{" + type + ", " + type + ", i64 0}");
    }

    /** The odds are those that clang gives {@code __builtin_expect}. */
    String expecting(boolean outcome) {
        return ", !prof " + node("!{!\"branch_weights\", " + (outcome ? "i32 2000, i32 1}" : "i32 1, i32 2000}"));
    }

    String text() {
        return out.toString();
    }
}
