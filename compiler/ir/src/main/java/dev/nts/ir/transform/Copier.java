package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Copies the blocks of one function into another. */
public final class Copier {
    private final IrFunction target;
    private final UnaryOperator<Origin> origins;
    private final int firstLocal;
    private final Instr[] values;
    private final Block[] blocks;
    private final List<Block> copies = new ArrayList<>();

    public Copier(IrFunction source, IrFunction target, UnaryOperator<Origin> origins) {
        this.target = target;
        this.origins = origins;
        firstLocal = target.locals().size();
        values = new Instr[source.valueCount()];
        blocks = new Block[source.blockCount()];
        target.locals().addAll(source.locals());
        List<Block> order = Cfg.reversePostorder(source);
        for (Block block : order) {
            blocks[block.id()] = target.newBlock();
            copies.add(blocks[block.id()]);
        }
        order.forEach(this::fill);
    }

    public static IrFunction copy(IrFunction source) {
        IrFunction copy = new IrFunction(source.header(), source.result());
        return new Copier(source, copy, origin -> origin).target;
    }

    /** The new blocks, the copy of the entry first. */
    public List<Block> blocks() {
        return copies;
    }

    public Instr copyOf(Instr original) {
        return values[original.id()];
    }

    private void fill(Block block) {
        Block copy = blocks[block.id()];
        Block handler = block.handler();
        if (handler != null) copy.setHandler(blocks[handler.id()]);
        for (Instr parameter : block.parameters()) {
            values[parameter.id()] = target.newParameter(copy, parameter.rep(), origins.apply(parameter.origin()));
        }
        for (Instr instr : block.instrs()) {
            Origin origin = origins.apply(instr.origin());
            values[instr.id()] = target.newInstr(renumber(instr.op()), instr.rep(), copiesOf(instr.operands()), origin);
            copy.instrs().add(values[instr.id()]);
        }
        for (Edge edge : block.edges()) {
            copy.edges().add(new Edge(blocks[edge.target().id()], copiesOf(edge.arguments())));
        }
    }

    private List<Instr> copiesOf(List<Instr> originals) {
        Instr[] copied = new Instr[originals.size()];
        for (int i = 0; i < copied.length; i++) copied[i] = copyOf(originals.get(i));
        return List.of(copied);
    }

    private Op renumber(Op op) {
        if (op instanceof Op.LoadLocal(int index)) return new Op.LoadLocal(firstLocal + index);
        if (op instanceof Op.StoreLocal(int index)) return new Op.StoreLocal(firstLocal + index);
        return op;
    }
}
