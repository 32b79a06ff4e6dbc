package dev.nts.backend.llvm;

import dev.nts.backend.shared.AfterCall;
import dev.nts.backend.shared.Encoding;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Unit;
import dev.nts.backend.shared.Variant;
import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes one function: its blocks, their parameters as phis, and the paths of exceptions. */
final class FunctionEmitter {
    /** What the functions of a unit share. */
    record Context(
            Linkage linkage,
            Variant variant,
            Declarations declarations,
            Metadata metadata,
            KernelUses kernel,
            @Nullable LineTables lines,
            Unit.Effort effort) {}

    /** Code that all the calls from one file to one handler share, which notes the place and goes on. */
    private record Unwinding(String file, String onward) {}

    private record UnwindingBlock(String label, StringJoiner places) {}

    /** The block that returns with an exception pending. */
    private static final String LEAVE = "%leave";

    private final Context context;
    private final IrFunction function;
    private final String symbol;
    private final String subprogram;
    private final BitSet inLoops;
    private final Body body = new Body();
    private final KernelCalls kernel;
    private final Instructions instructions;
    private final Map<Instr, StringJoiner> incoming = new HashMap<>();
    private final Map<Unwinding, UnwindingBlock> unwindings = new LinkedHashMap<>();
    private boolean leaves;

    FunctionEmitter(Context context, IrFunction function) {
        this.context = context;
        this.function = function;
        symbol = context.declarations().function(function.name());
        LineTables lines = context.lines();
        subprogram =
                lines == null ? "" : lines.subprogram(symbol, function.header().origin());
        inLoops = new Cfg(function).blocksInLoops();
        kernel = new KernelCalls(context.kernel(), body);
        instructions = new Instructions(context, body, kernel);
    }

    void emit(StringBuilder out) {
        List<Block> blocks = Cfg.reversePostorder(function);
        Set<@Nullable Block> handlers = new HashSet<>();
        for (Block block : blocks) handlers.add(block.handler());
        // A block's phis are known only when all the jumps to it have been written.
        Map<Block, String> texts = new LinkedHashMap<>();
        for (Block block : blocks) texts.put(block, blockText(block, handlers.contains(block)));
        out.append(head());
        texts.forEach((block, text) -> {
            int afterLabel = text.indexOf('\n') + 1;
            out.append(text, 0, afterLabel).append(phis(block)).append(text, afterLabel, text.length());
        });
        out.append(exits()).append("}\n");
    }

    /** Endless recursion must end in a RangeError, so no call becomes a jump. */
    private String head() {
        String parameters = function.entry().parameters().stream()
                .map(parameter -> instructions.value(parameter).toString())
                .collect(Collectors.joining(", ", "(", ")"));
        return "define "
                + (context.linkage().isShared().test(function.name())
                        ? context.declarations().visibility()
                        : "internal ")
                + LlvmText.type(function.result()) + " " + symbol + parameters + Declarations.attributes(function)
                + (context.variant().probe() == Variant.Probe.SANITIZE ? " sanitize_address" : "")
                + " \"disable-tail-calls\"=\"true\"" + (subprogram.isEmpty() ? "" : " uwtable !dbg " + subprogram)
                + " {\n";
    }

    private String phis(Block block) {
        if (block.equals(function.entry())) return "";
        StringBuilder text = new StringBuilder();
        for (Instr parameter : block.parameters()) {
            Operand value = instructions.value(parameter);
            text.append("  " + value.text() + " = phi " + value.type() + " " + incoming.get(parameter) + "\n");
        }
        return text.toString();
    }

    private String blockText(Block block, boolean isHandler) {
        body.start(label(block));
        kernel.setHot(isHot(block));
        List<Instr> instrs = block.instrs();
        locate(instrs.getFirst().origin());
        if (block.equals(function.entry())) {
            for (int i = 0; i < function.locals().size(); i++)
                instructions.declareLocal(i, function.locals().get(i));
        }
        if (isHandler) kernel.call("nts_catch");
        for (int i = 0; i < instrs.size(); i++) {
            Instr instr = instrs.get(i);
            if (instr.isLiteral()) continue;
            locate(instr.origin());
            if (instr.op() instanceof Op.Terminator terminator) terminate(terminator, instr, block);
            else if (!statement(instr, instrs.get(i + 1), block)) break;
        }
        return body.take();
    }

    private boolean isHot(Block block) {
        if (context.effort() == Unit.Effort.NONE || function.header().has(Header.Trait.COLD)) return false;
        if (block.terminator().op() instanceof Op.Throw || block.terminator().op() instanceof Op.Unreachable)
            return false;
        if (function.header().has(Header.Trait.COMPACT)) return false;
        return !function.header().has(Header.Trait.RUNS_ONCE) || inLoops.get(block.id());
    }

    /** Gives whether the block goes on. */
    private boolean statement(Instr instr, Instr next, Block block) {
        instructions.emit(instr);
        AfterCall after = AfterCall.of(instr, next, block, context.linkage());
        if (after == AfterCall.UNWIND) body.add("br label " + unwind(instr, block));
        if (after == AfterCall.TEST) {
            Operand throwing = kernel.call("nts_is_throwing");
            String onward = body.freshName();
            branch(throwing, unwind(instr, block), onward, context.metadata().expecting(false));
            body.start(onward);
        }
        return after != AfterCall.UNWIND;
    }

    private void terminate(Op.Terminator op, Instr instr, Block block) {
        Operand operand = instr.operands().isEmpty() ? Operand.VOID : instructions.value(instr.operand(0));
        switch (op) {
            case Op.Jump() -> body.add("br label " + follow(block.edges().getFirst()));
            case Op.Branch() ->
                branch(operand, block.edges().getFirst(), block.edges().getLast(), odds(instr.operand(0), true));
            case Op.Return() -> body.add("ret " + operand);
            case Op.Throw(boolean rethrow) -> {
                kernel.call(rethrow ? "nts_rethrow" : "nts_throw", operand);
                body.add("br label " + unwind(instr, block));
            }
            case Op.Unreachable() -> body.add("unreachable");
        }
    }

    private String odds(Instr condition, boolean outcome) {
        if (condition.op() instanceof Op.StackExhausted)
            return context.metadata().expecting(!outcome);
        if (!(condition.op() instanceof Op.Machine(MachineOp op))) return "";
        if (op == MachineOp.NOT) return odds(condition.operand(0), !outcome);
        return op == MachineOp.LIKELY ? context.metadata().expecting(outcome) : "";
    }

    /** A phi has one value for each block that it may come from, so two edges to one block need another between. */
    private void branch(Operand condition, Edge whenTrue, Edge whenFalse, String odds) {
        if (!whenTrue.target().equals(whenFalse.target())) {
            branch(condition, follow(whenTrue), follow(whenFalse), odds);
            return;
        }
        String between = body.freshName();
        branch(condition, follow(whenTrue), between, odds);
        body.start(between);
        body.add("br label " + follow(whenFalse));
    }

    private void branch(Operand condition, String whenTrue, String whenFalse, String odds) {
        body.add("br " + condition + ", label " + whenTrue + ", label " + whenFalse + odds);
    }

    /** Notes the edge's arguments as coming from the current block, and gives its target. */
    private String follow(Edge edge) {
        for (int i = 0; i < edge.arguments().size(); i++) {
            incoming.computeIfAbsent(edge.target().parameters().get(i), _ -> new StringJoiner(", "))
                    .add(fromHere(instructions.value(edge.arguments().get(i))));
        }
        return label(edge.target());
    }

    private String fromHere(Operand value) {
        return "[" + value.text() + ", " + body.block() + "]";
    }

    /** The block that takes the pending exception from this instruction to the handler or the caller. */
    private String unwind(Instr instr, Block block) {
        Block handler = block.handler();
        leaves |= handler == null;
        String onward = handler == null ? LEAVE : label(handler);
        Origin frame = instr.origin().userFrame();
        if (frame == null) return onward;
        UnwindingBlock shared = unwindings.computeIfAbsent(
                new Unwinding(frame.file(), onward), _ -> new UnwindingBlock(body.freshName(), new StringJoiner(", ")));
        shared.places().add(fromHere(Operand.i64(Encoding.place(frame.line(), frame.column()))));
        return shared.label();
    }

    private String exits() {
        locate(function.header().origin());
        unwindings.forEach((unwinding, block) -> {
            body.start(block.label());
            Operand place = body.compute("i64", "phi i64 " + block.places());
            kernel.call("nts_note_place", context.declarations().fileName(unwinding.file()), place);
            body.add("br label " + unwinding.onward());
        });
        if (leaves) {
            body.start(LEAVE);
            body.add("ret " + (function.result() == Rep.NONE ? Operand.VOID : LlvmText.zero(function.result())));
        }
        return body.take();
    }

    private void locate(Origin origin) {
        LineTables lines = context.lines();
        if (lines != null) body.locate(lines.location(subprogram, origin));
    }

    private static String label(Block block) {
        return "%" + block;
    }
}
