package dev.nts.backend.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Puts the kernel's functions into one function's body, as copies or as calls. */
final class KernelCalls {
    private static final Pattern ALIAS_TAG = Pattern.compile(", !tbaa !\\d+");

    private final KernelUses kernel;
    private final Body body;
    private boolean copiesBranches;

    KernelCalls(KernelUses kernel, Body body) {
        this.kernel = kernel;
        this.body = body;
    }

    boolean isHot() {
        return copiesBranches;
    }

    /** @param isHot whether what follows is worth the size of more than straight-line copies */
    void setHot(boolean isHot) {
        copiesBranches = isHot;
    }

    Operand call(String name, Operand... arguments) {
        return call(name, List.of(arguments), UnaryOperator.identity());
    }

    /** For a function that only loads its result. */
    Operand callWithRange(String name, Operand argument, String range) {
        return call(name, List.of(argument), line -> line.contains(" = load ") ? line + ", !range " + range : line);
    }

    /** For a function whose loads give the same for as long as its caller runs. */
    Operand callInvariant(String name, Operand argument, String emptyNode) {
        return call(
                name,
                List.of(argument),
                line -> line.contains(" = load ") ? line + ", !invariant.load " + emptyNode : line);
    }

    /**
     * Of all that generated code reads, the slow half of a barrier changes only the state that the fast
     * half tests, and it never collects. With that load's alias tag on the call, fields stay in registers
     * across a barrier.
     */
    Operand barrier(String name, List<Operand> arguments) {
        String tag = kernel.routine(name).lines().stream()
                .flatMap(line -> ALIAS_TAG.matcher(line.texts().getLast()).results())
                .map(found -> found.group())
                .findFirst()
                .orElse("");
        return call(name, arguments, line -> line.startsWith("call ") ? line + tag : line);
    }

    private Operand call(String name, List<Operand> given, UnaryOperator<String> annotate) {
        Routine routine = kernel.routine(name);
        if (given.size() != routine.parameters().size()) {
            throw new IllegalArgumentException(name + " does not take " + given.size() + " arguments");
        }
        List<Operand> arguments = new ArrayList<>();
        for (String type : routine.parameters()) arguments.add(pass(given.get(arguments.size()), type));
        if (!routine.lines().isEmpty() && (copiesBranches || !routine.hasBranches())) {
            return copy(routine, arguments, annotate);
        }
        kernel.add(name);
        return body.call(routine.convention(), routine.result(), "@" + name, arguments);
    }

    /** Clang numbers a function's parameters, then its first block, then the rest. */
    private Operand copy(Routine routine, List<Operand> arguments, UnaryOperator<String> annotate) {
        routine.symbols().forEach(kernel::add);
        String prefix = body.freshName() + ".";
        String firstBlock = body.block();
        IntFunction<String> names = number -> {
            if (number < arguments.size()) return arguments.get(number).text();
            return number == arguments.size() ? firstBlock : prefix + number;
        };
        List<Routine.Line> lines = routine.lines();
        for (Routine.Line line : lines.subList(0, lines.size() - 1)) {
            if (line.isLabel()) body.start(line.with(names));
            else body.add(annotate.apply(line.with(names)));
        }
        if (routine.result().equals("void")) return Operand.VOID;
        String returned = lines.getLast().with(names);
        return new Operand(routine.result(), returned.substring(("ret " + routine.result() + " ").length()));
    }

    /** Converts as C does at a call. MIR's integers are signed. */
    private Operand pass(Operand value, String type) {
        if (value.type().equals(type)) return value;
        if (type.equals("ptr") || type.endsWith("*")) return body.cast("inttoptr", value, type);
        if (value.type().equals("i1")) return body.cast("zext", value, type);
        if (type.equals("double")) return body.cast("sitofp", value, type);
        return body.cast(type.equals("i64") ? "sext" : "trunc", value, type);
    }
}
