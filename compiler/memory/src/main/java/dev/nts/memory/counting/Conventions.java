package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which instructions take a count of an operand, and which give one with their result.
 *
 * <p>A store, a return and a throw take one. Calls give one, and borrow their arguments, except those that the
 * callee is sure to need a count of: a caller that is done with such an argument then simply hands its own over.
 */
final class Conventions {
    /** Each finds the parameters that are passed one call further on. */
    private static final int INFERENCE_ROUNDS = 3;

    private final Program program;
    private final Set<String> addressed = new LinkedHashSet<>();
    private final Map<String, BitSet> ownedParameters = new HashMap<>();

    Conventions(Program program) {
        this.program = program;
        for (IrFunction function : program.functions().values()) {
            if (function.header().has(Header.Trait.ENTRY) || function.header().has(Header.Trait.EXPORTED))
                addressed.add(function.name());
            function.forEachInstr(instr -> noteAddress(instr.constant()));
        }
        program.definitions().globals().values().forEach(global -> noteAddress(global.initial()));
        for (StaticData data : program.definitions().data().values()) {
            if (data instanceof StaticData.Instance instance) instance.values().forEach(this::noteAddress);
        }
    }

    private void noteAddress(@Nullable Constant constant) {
        if (constant instanceof Constant.CodeRef(String function)) addressed.add(function);
    }

    /** The functions that the kernel may call. */
    Set<String> addressed() {
        return addressed;
    }

    /** Callers that are compiled apart lend all their arguments, and any program may call the prebuilt library. */
    void inferOwnedParameters(List<IrFunction> functions) {
        if (program.entry().isEmpty()) return;
        for (int round = 0; round < INFERENCE_ROUNDS; round++) {
            for (IrFunction function : functions.reversed()) {
                if (!addressed.contains(function.name())) ownedParameters.put(function.name(), alwaysTaken(function));
            }
        }
    }

    private BitSet alwaysTaken(IrFunction function) {
        BitSet taken = new BitSet();
        List<Instr> parameters = function.entry().parameters();
        for (Block block : blocksBeforeEveryReturn(function)) {
            for (Instr instr : block.instrs()) {
                for (int i = 0; i < instr.operands().size(); i++) {
                    if (takes(instr, i) && parameters.contains(instr.operand(i)))
                        taken.set(parameters.indexOf(instr.operand(i)));
                }
            }
        }
        return taken;
    }

    private static List<Block> blocksBeforeEveryReturn(IrFunction function) {
        List<Block> returns = function.blocks().stream()
                .filter(block -> block.terminator().op() instanceof Op.Return)
                .toList();
        if (returns.isEmpty() || function.entry().parameters().isEmpty()) return List.of();
        Cfg cfg = new Cfg(function);
        Block last = returns.getFirst();
        for (Block other : returns) {
            while (!cfg.dominates(last, other)) last = cfg.immediateDominator(last);
        }
        List<Block> blocks = new ArrayList<>(List.of(last));
        while (!blocks.getLast().equals(function.entry())) blocks.add(cfg.immediateDominator(blocks.getLast()));
        return blocks;
    }

    boolean ownsParameter(String function, int index) {
        return ownedParameters.get(function) instanceof BitSet owned && owned.get(index);
    }

    boolean takes(Instr instr, int operand) {
        if (instr.operand(operand).rep() != Rep.VALUE) return false;
        if (instr.op() instanceof Op.CallDirect(String callee)) return ownsParameter(callee, operand);
        if (isStore(instr)) return operand == instr.operands().size() - 1;
        return instr.op() instanceof Op.Return || instr.op() instanceof Op.Throw;
    }

    static boolean givesCount(Instr instr) {
        return instr.rep() == Rep.VALUE
                && switch (instr.op()) {
                    case Op.New _, Op.CallDirect _, Op.Caught _ -> true;
                    case Op.CallKernel _ -> !isKernelCall(instr, "loadValueSlot") && !isKernelCall(instr, "strengthen");
                    default -> false;
                };
    }

    /** Of a value, over another. */
    static boolean isStore(Instr instr) {
        return switch (instr.op()) {
            case Op.StoreField _, Op.StoreElement _, Op.StoreGlobal _, Op.StoreLocal _ ->
                instr.operands().getLast().rep() == Rep.VALUE;
            default -> false;
        };
    }

    boolean mayThrow(Instr instr) {
        return switch (instr.op()) {
            case Op.CallDirect(String callee) ->
                !Objects.requireNonNull(program.functions().get(callee), callee)
                        .header()
                        .has(Header.Trait.NEVER_THROWS);
            case Op.CallKernel(KernelFunction kernel) -> kernel.effect() == KernelFunction.Effect.CALLS;
            default -> instr.op() instanceof Op.Throw;
        };
    }

    static boolean isKernelCall(Instr instr, String name) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.name().equals(name);
    }
}
