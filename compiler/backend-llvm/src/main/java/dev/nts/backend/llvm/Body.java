package dev.nts.backend.llvm;

import java.util.List;
import java.util.stream.Collectors;

/** The text of one function as it grows. */
final class Body {
    private final StringBuilder out = new StringBuilder();
    private String block = "";
    private String location = "";
    private int names;

    /** For a value or a block. */
    String freshName() {
        return "%t" + names++;
    }

    String block() {
        return block;
    }

    void start(String label) {
        block = label;
        out.append(label, 1, label.length()).append(":\n");
    }

    /** @param attachment what goes after each instruction from now on */
    void locate(String attachment) {
        location = attachment;
    }

    void add(String instruction) {
        out.append("  ").append(instruction).append(location).append('\n');
    }

    Operand compute(String type, String instruction) {
        String name = freshName();
        add(name + " = " + instruction);
        return new Operand(type, name);
    }

    Operand cast(String opcode, Operand value, String type) {
        return compute(type, opcode + " " + value + " to " + type);
    }

    Operand call(String convention, String result, String callee, List<Operand> arguments) {
        String list = arguments.stream().map(Operand::toString).collect(Collectors.joining(", ", "(", ")"));
        String call = "call " + convention + result + " " + callee + list;
        if (!result.equals("void")) return compute(result, call);
        add(call);
        return Operand.VOID;
    }

    /** Gives what was added since it was last called. */
    String take() {
        String text = out.toString();
        out.setLength(0);
        return text;
    }
}
