package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds one function's retains and releases: it finds the holdings of every block, and then rewrites each. */
final class CountInserter {
    private final IrFunction function;
    private final Cfg cfg;
    private final BlockWalk.Context context;
    private final Crossings crossings;

    CountInserter(IrFunction function, Conventions conventions, Overwrites overwrites) {
        this.function = function;
        cfg = new Cfg(function);
        CountedValues values = new CountedValues(function);
        Liveness liveness = new Liveness(function, cfg, values::includes);
        context = new BlockWalk.Context(function, conventions, overwrites, values, liveness);
        Holdings atEntry = Holdings.none();
        List<Instr> parameters = function.entry().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (conventions.ownsParameter(function.name(), i)) atEntry.owned().add(parameters.get(i));
        }
        crossings = new Crossings(cfg, liveness, values, atEntry);
    }

    /** Gives the parameters, of the function and of its blocks, that come with a count. */
    Set<Instr> run() {
        do {
            for (Block block : cfg.order()) walk(block, new Search(block));
        } while (crossings.takeChanged());
        Cleanups cleanups = new Cleanups(function);
        Set<Instr> ownedParameters = new HashSet<>();
        for (Block block : cfg.order()) {
            block.parameters().stream()
                    .filter(crossings.atStart(block).owned()::contains)
                    .forEach(ownedParameters::add);
            BlockRewriter rewriter = new BlockRewriter(function, block, crossings, cleanups);
            BlockWalk walk = new BlockWalk(context, block, crossings.atStart(block), rewriter);
            rewriter.begin();
            walk.run();
        }
        ownedParameters.addAll(cleanups.exceptions());
        Cfg.tidy(function);
        return ownedParameters;
    }

    private void walk(Block block, BlockWalk.Listener listener) {
        new BlockWalk(context, block, crossings.atStart(block), listener).run();
    }

    private final class Search implements BlockWalk.Listener {
        private final Block block;

        Search(Block block) {
            this.block = block;
        }

        @Override
        public void mayThrow(Instr instr, Holdings holdings) {
            if (block.handler() instanceof Block handler) crossings.offer(block, holdings, Edge.to(handler));
        }

        @Override
        public void end(Instr terminator, Holdings holdings) {
            if (terminator.op() instanceof Op.Throw) mayThrow(terminator, holdings);
            block.edges().forEach(edge -> crossings.offer(block, holdings, edge));
        }
    }
}
