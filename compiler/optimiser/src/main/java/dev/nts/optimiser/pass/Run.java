package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Instructions that follow one another in a block, literals aside, and that a call could stand for.
 *
 * @param inputs the values that they use and do not define; a literal once for each use
 * @param result the one of them whose value is used elsewhere, if any is
 * @param pattern is equal for runs that differ only in their inputs
 */
record Run(
        IrFunction function,
        Block block,
        List<Instr> instrs,
        List<Instr> inputs,
        @Nullable Instr result,
        List<Object> pattern) {
    static boolean mayHold(Instr instr) {
        return switch (instr.op()) {
            case Op.CallDirect _, Op.New _, Op.IsInstance _, Op.LoadGlobal _, Op.StoreGlobal _ -> true;
            case Op.LoadField _, Op.StoreField _, Op.LoadElement _, Op.StoreElement _ -> true;
            case Op.CallKernel(KernelFunction kernel) -> !kernel.isForeign();
            case Op.Machine(MachineOp op) -> op != MachineOp.LIKELY;
            default -> false;
        };
    }

    /**
     * Null if they give more than one value, or make calls from more than one place of the user's, which a trace must tell apart.
     *
     * @param uses how often the function uses each value
     */
    static @Nullable Run of(IrFunction function, Block block, List<Instr> instrs, int[] uses) {
        if (calls(instrs)
                        .map(call -> Optional.ofNullable(call.origin().userFrame()))
                        .distinct()
                        .count()
                > 1) return null;
        List<Instr> inputs = new ArrayList<>();
        List<Object> pattern = new ArrayList<>();
        int[] innerUses = new int[instrs.size()];
        for (Instr instr : instrs) {
            pattern.addAll(List.of(instr.op(), instr.rep()));
            for (Instr operand : instr.operands()) {
                int inner = instrs.indexOf(operand);
                if (inner >= 0) innerUses[inner]++;
                else if (operand.isLiteral() || !inputs.contains(operand)) inputs.add(operand);
                pattern.add(inner >= 0 ? inner : -1 - inputs.lastIndexOf(operand));
            }
        }
        int[] results = IntStream.range(0, instrs.size())
                .filter(i -> uses[instrs.get(i).id()] > innerUses[i])
                .toArray();
        if (results.length > 1) return null;
        inputs.forEach(input -> pattern.add(input.rep()));
        pattern.add(results.length == 0 ? -1 : results[0]);
        return new Run(function, block, instrs, inputs, results.length == 0 ? null : instrs.get(results[0]), pattern);
    }

    private static Stream<Instr> calls(List<Instr> instrs) {
        return instrs.stream().filter(instr -> instr.op() instanceof Op.CallDirect || CallGraph.callsIndirectly(instr));
    }

    /** The numbers of the inputs that are not one and the same constant in all these runs of a pattern. */
    static List<Integer> varyingInputs(List<Run> alike) {
        List<Instr> first = alike.getFirst().inputs;
        return IntStream.range(0, first.size())
                .filter(i -> !first.get(i).isLiteral()
                        || alike.stream()
                                .anyMatch(run -> !run.inputs
                                        .get(i)
                                        .op()
                                        .equals(first.get(i).op())))
                .boxed()
                .toList();
    }

    List<Op> constantsOtherThan(List<Integer> varying) {
        return IntStream.range(0, inputs.size())
                .filter(i -> !varying.contains(i))
                .mapToObj(i -> inputs.get(i).op())
                .toList();
    }

    IrFunction asFunction(Header header, List<Integer> varying) {
        IrFunction made = new IrFunction(header, result == null ? Rep.NONE : result.rep());
        Block body = made.newBlock();
        List<Instr> given = new ArrayList<>();
        for (Instr input : inputs) {
            given.add(
                    varying.contains(given.size())
                            ? made.newParameter(body, input.rep(), Origin.GENERATED)
                            : append(made, input.op(), input.rep(), List.of()));
        }
        Map<Instr, Instr> copies = new HashMap<>();
        Iterator<Instr> unused = given.iterator();
        for (Instr instr : instrs) {
            List<Instr> operands = new ArrayList<>();
            for (Instr operand : instr.operands())
                operands.add(operand.isLiteral() ? unused.next() : copies.computeIfAbsent(operand, _ -> unused.next()));
            copies.put(instr, append(made, instr.op(), instr.rep(), operands));
        }
        append(
                made,
                new Op.Return(),
                Rep.NONE,
                result == null ? List.of() : List.of(Objects.requireNonNull(copies.get(result))));
        return made;
    }

    private static Instr append(IrFunction made, Op op, Rep rep, List<Instr> operands) {
        Instr instr = made.newInstr(op, rep, operands, Origin.GENERATED);
        made.entry().instrs().add(instr);
        return instr;
    }

    /** The call takes over the identity of the result, which other runs may have as an input. */
    void replaceWithCall(String callee, List<Integer> varying) {
        Origin origin = calls(instrs).findFirst().orElse(instrs.getFirst()).origin();
        List<Instr> arguments = varying.stream().map(inputs::get).toList();
        Instr call = function.newInstr(new Op.CallDirect(callee), Rep.NONE, arguments, origin);
        if (result != null) {
            result.become(call.op(), arguments);
            result.setOrigin(origin);
            call = result;
        }
        int last = block.instrs().indexOf(instrs.getLast());
        block.instrs()
                .subList(block.instrs().indexOf(instrs.getFirst()), last + 1)
                .removeIf(instrs::contains);
        block.instrs().add(last + 1 - instrs.size(), call);
    }
}
