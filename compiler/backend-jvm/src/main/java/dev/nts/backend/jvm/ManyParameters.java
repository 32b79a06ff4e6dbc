package dev.nts.backend.jvm;

import dev.nts.backend.shared.Frame;
import dev.nts.ir.Block;
import dev.nts.ir.Global;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;

/** A method's parameters may take 255 words. Those of a function that has more go through globals. */
final class ManyParameters {
    private static final int MOST = 120;

    private final Program program;

    private ManyParameters(Program program) {
        this.program = program;
    }

    static void run(Program program) {
        if (program.functions().values().stream()
                .allMatch(function -> function.entry().parameters().size() <= MOST)) return;
        var pass = new ManyParameters(program);
        for (IrFunction function : program.functions().values()) {
            function.blocks().forEach(block -> pass.storeArguments(function, block));
            pass.loadParameters(function);
        }
    }

    private void storeArguments(IrFunction function, Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        for (Instr instr : original) {
            if (instr.op() instanceof Op.CallDirect && instr.operands().size() > MOST) {
                Cursor at = new Cursor(function, block, instr.origin());
                for (int i = MOST; i < instr.operands().size(); i++) {
                    at.add(new Op.StoreGlobal(global(i, instr.operand(i).rep())), Rep.NONE, instr.operand(i));
                }
                instr.become(instr.op(), instr.operands().subList(0, MOST));
            }
            block.instrs().add(instr);
        }
    }

    private void loadParameters(IrFunction function) {
        List<Instr> parameters = function.entry().parameters();
        if (parameters.size() <= MOST) return;
        for (int i = MOST; i < parameters.size(); i++) {
            parameters
                    .get(i)
                    .become(new Op.LoadGlobal(global(i, parameters.get(i).rep())), List.of());
        }
        List<Instr> moved = parameters.subList(MOST, parameters.size());
        function.entry().instrs().addAll(0, moved);
        moved.clear();
    }

    private String global(int index, Rep rep) {
        String name = "#argument " + index + " " + rep;
        program.definitions().globals().putIfAbsent(name, new Global(name, Frame.typeOf(rep), null));
        return name;
    }
}
