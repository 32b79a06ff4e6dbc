package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.transform.Copier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Merges the copies of a library function that came out the same. */
public final class Duplicates {
    private final Map<List<Object>, String> byContent = new HashMap<>();
    private final Map<String, String> originals = new HashMap<>();

    /** Notes an optimised function. */
    public void offer(IrFunction function) {
        if (!function.header().has(Header.Trait.COPY)) return;
        String original = byContent.putIfAbsent(content(function), function.name());
        if (original != null) originals.put(function.name(), original);
    }

    public boolean isDuplicate(IrFunction function) {
        return originals.containsKey(function.name());
    }

    public boolean redirectCalls(IrFunction function) {
        function.forEachInstr(instr -> {
            String original = instr.op() instanceof Op.CallDirect(String callee) ? originals.get(callee) : null;
            if (original != null) instr.become(new Op.CallDirect(original), instr.operands());
        });
        return false;
    }

    /** Everything about the function but its name, with its values and blocks numbered afresh. */
    private static List<Object> content(IrFunction function) {
        IrFunction copy = Copier.copy(function);
        List<Object> content = new ArrayList<>(List.of(function.header().origin(), function.result(), copy.locals()));
        for (Block block : copy.blocks()) {
            Block handler = block.handler();
            content.add(handler == null ? -1 : handler.id());
            block.parameters().forEach(parameter -> content.add(parameter.rep()));
            for (Instr instr : block.instrs()) {
                content.add(instr.op());
                content.add(instr.rep());
                // Two callbacks that read alike must still report their own places.
                content.add(Optional.ofNullable(instr.origin().userFrame()));
                instr.operands().forEach(operand -> content.add(operand.id()));
            }
            for (Edge edge : block.edges()) {
                content.add(edge.target().id());
                edge.arguments().forEach(argument -> content.add(argument.id()));
            }
        }
        return content;
    }
}
