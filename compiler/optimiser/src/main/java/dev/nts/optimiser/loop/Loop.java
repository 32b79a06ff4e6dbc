package dev.nts.optimiser.loop;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A loop with one way in.
 *
 * @param blocks those that are in no inner loop, the header first; a mutable set
 */
record Loop(Block header, Set<Block> blocks, boolean isInnermost) {
    static List<Loop> findAll(Cfg cfg) {
        List<Loop> loops = new ArrayList<>();
        BitSet taken = new BitSet();
        // An inner loop's header comes after that of the loop around it.
        for (Block header : cfg.order().reversed()) {
            if (!cfg.isLoopHeader(header)) continue;
            BitSet body = cfg.loopOf(header);
            List<Block> members = members(cfg, header, body);
            if (members.stream().allMatch(block -> cfg.dominates(header, block))) {
                Set<Block> own = new LinkedHashSet<>(members);
                own.removeIf(block -> taken.get(block.id()));
                if (own.contains(header)) loops.add(new Loop(header, own, own.size() == members.size()));
            }
            taken.or(body);
        }
        return loops;
    }

    /** The blocks of the set that {@link Cfg#loopOf} gave, in reverse postorder. */
    static List<Block> members(Cfg cfg, Block header, BitSet body) {
        List<Block> members = new ArrayList<>();
        for (int at = cfg.position(header), count = body.cardinality(); members.size() < count; at++) {
            if (body.get(cfg.order().get(at).id())) members.add(cfg.order().get(at));
        }
        return members;
    }
}
