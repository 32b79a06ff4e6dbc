package dev.nts.backend.c;

import dev.nts.backend.shared.AfterCall;
import dev.nts.backend.shared.Linkage;
import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes one function: a variable for each value, a label for each block, and the paths of exceptions. */
final class FunctionEmitter {
    /** Code that all the calls from one file to one handler share, which notes the place and goes on. */
    private record Unwinding(String file, String onward) {}

    private final Linkage linkage;
    private final IrFunction function;
    private final Declarations declarations;
    private final Expressions expressions;
    private final Statements out;
    private final List<Block> blocks;
    private final Map<Unwinding, Integer> unwindings = new LinkedHashMap<>();

    FunctionEmitter(Linkage linkage, IrFunction function, Declarations declarations, Statements out) {
        this.linkage = linkage;
        this.function = function;
        this.declarations = declarations;
        this.out = out;
        expressions = new Expressions(declarations);
        blocks = Cfg.reversePostorder(function);
    }

    void emit() {
        Origin origin = function.header().origin();
        StringJoiner parameters = new StringJoiner(", ", "(", ") {").setEmptyValue("(void) {");
        for (Instr parameter : function.entry().parameters()) {
            parameters.add(CText.type(parameter.rep()) + " v" + parameter.id());
        }
        out.add(origin, CText.type(function.result()) + " " + declarations.function(function.name()) + parameters);
        declareVariables();
        Set<@Nullable Block> handlers = new HashSet<>();
        for (Block block : blocks) handlers.add(block.handler());
        for (Block block : blocks) emitBlock(block, handlers.contains(block));
        unwindings.forEach((unwinding, number) -> out.add(
                origin,
                "u" + number + ": nts_note_place(" + CText.utf8(unwinding.file()) + ", place); " + unwinding.onward()));
        out.addLine("}");
    }

    private void declareVariables() {
        Map<Rep, StringJoiner> variables = new EnumMap<>(Rep.class);
        BiConsumer<Rep, String> declare = (rep, name) -> variables
                .computeIfAbsent(rep, _ -> new StringJoiner(", ", "  " + CText.type(rep) + " ", ";"))
                .add(name);
        declare.accept(Rep.I64, "place");
        // Reading an unset variable is undefined in C even if the result goes unused.
        for (int i = 0; i < function.locals().size(); i++)
            declare.accept(function.locals().get(i), "l" + i + " = 0");
        for (Block block : blocks) {
            if (!block.equals(function.entry())) {
                for (Instr parameter : block.parameters()) declare.accept(parameter.rep(), "v" + parameter.id());
            }
            for (Instr instr : block.instrs()) {
                if (hasVariable(instr)) declare.accept(instr.rep(), "v" + instr.id());
            }
        }
        for (StringJoiner declaration : variables.values()) out.addLine(declaration.toString());
    }

    private static boolean hasVariable(Instr instr) {
        return instr.rep() != Rep.NONE && instr.op().givesValue() && !instr.isLiteral();
    }

    private void emitBlock(Block block, boolean isHandler) {
        String prefix = block + (isHandler ? ": nts_catch(); " : ": ");
        List<Instr> instrs = block.instrs();
        for (int i = 0; i < instrs.size(); i++) {
            Instr instr = instrs.get(i);
            if (instr.isLiteral()) continue;
            String statement = instr.op() instanceof Op.Terminator terminator
                    ? terminator(terminator, instr, block)
                    : statement(instr, instrs.get(i + 1), block);
            out.add(instr.origin(), prefix.isEmpty() ? statement : prefix + statement);
            prefix = "";
        }
    }

    private String statement(Instr instr, Instr next, Block block) {
        String expression = expressions.of(instr);
        String statement = hasVariable(instr) ? "v" + instr.id() + " = " + expression + ";" : expression + ";";
        return switch (AfterCall.of(instr, next, block, linkage)) {
            case NOTHING -> statement;
            case TEST -> statement + " if (NTS_THROWING) " + unwind(instr, block);
            case UNWIND -> statement + " " + unwind(instr, block);
        };
    }

    /** A statement that takes the pending exception from this instruction to the handler or the caller. */
    private String unwind(Instr instr, Block block) {
        String onward = function.result() == Rep.NONE ? "return;" : "return 0;";
        if (block.handler() != null) onward = "goto " + block.handler() + ";";
        Origin frame = instr.origin().userFrame();
        if (frame == null) return onward;
        int number = unwindings.computeIfAbsent(new Unwinding(frame.file(), onward), _ -> unwindings.size());
        return "{ place = NTS_PLACE(" + frame.line() + ", " + frame.column() + "); goto u" + number + "; }";
    }

    private String terminator(Op.Terminator op, Instr instr, Block block) {
        String operand = instr.operands().isEmpty() ? "" : expressions.value(instr.operand(0));
        return switch (op) {
            case Op.Jump() -> jump(block.edges().getFirst());
            case Op.Branch() ->
                "if (" + operand + ") { " + jump(block.edges().getFirst()) + " } "
                        + jump(block.edges().getLast());
            case Op.Return() -> operand.isEmpty() ? "return;" : "return " + operand + ";";
            case Op.Throw(boolean rethrow) ->
                (rethrow ? "nts_rethrow(" : "nts_throw(") + operand + "); " + unwind(instr, block);
            case Op.Unreachable() -> "__builtin_unreachable();";
        };
    }

    /** The parameters are all assigned at once, so an argument that is one of them is copied first. */
    private String jump(Edge edge) {
        List<Instr> parameters = edge.target().parameters();
        if (parameters.isEmpty()) return "goto " + edge.target() + ";";
        StringBuilder copies = new StringBuilder();
        StringBuilder moves = new StringBuilder();
        Set<Instr> assigned = new HashSet<>();
        for (int i = 0; i < parameters.size(); i++) {
            Instr argument = edge.arguments().get(i);
            if (argument.equals(parameters.get(i))) continue;
            String source = expressions.value(argument);
            if (assigned.contains(argument)) {
                copies.append(CText.type(argument.rep()) + " t" + i + " = " + source + "; ");
                source = "t" + i;
            }
            assigned.add(parameters.get(i));
            moves.append('v')
                    .append(parameters.get(i).id())
                    .append(" = ")
                    .append(source)
                    .append("; ");
        }
        return (copies.isEmpty() ? moves : "{ " + copies + moves + "} ") + "goto " + edge.target() + ";";
    }
}
