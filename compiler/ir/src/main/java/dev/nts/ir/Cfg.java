package dev.nts.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * The order, predecessors and dominators of a function's reachable blocks, as they were when this was
 * made. Edges to handlers count, and leave before anything of their block exists: a block never
 * dominates its own handler. Dominators are found by the iteration of Cooper, Harvey and Kennedy.
 */
public final class Cfg {
    private final List<Block> order = new ArrayList<>();
    private final int[] position;
    private final List<List<Block>> predecessors = new ArrayList<>();
    private final List<List<Block>> children = new ArrayList<>();
    private final int[] dominator;
    private final int[] entered;
    private final int[] left;

    public Cfg(IrFunction function) {
        position = new int[function.blockCount()];
        Arrays.fill(position, -1);
        order.addAll(reversePostorder(function));
        for (int i = 0; i < order.size(); i++) {
            position[order.get(i).id()] = i;
            predecessors.add(new ArrayList<>(2));
            children.add(new ArrayList<>(2));
        }
        for (Block block : order) {
            for (Block successor : block.successors()) predecessors(successor).add(block);
        }
        dominator = new int[order.size()];
        entered = new int[order.size()];
        left = new int[order.size()];
        findDominators();
        numberTree();
    }

    /** The reachable blocks, each before its successors except along the back edges of loops. */
    public static List<Block> reversePostorder(IrFunction function) {
        List<Block> postorder = new ArrayList<>(function.blocks().size());
        // For each block, one more than the successors that it has yet to visit; 0 until it is seen.
        int[] pending = new int[function.blockCount()];
        Deque<Block> path = new ArrayDeque<>();
        pending[function.entry().id()] = function.entry().successorCount() + 1;
        path.push(function.entry());
        while (!path.isEmpty()) {
            Block block = path.element();
            if (pending[block.id()] == 1) {
                postorder.add(path.pop());
                continue;
            }
            Block next = block.successor(--pending[block.id()] - 1);
            if (pending[next.id()] != 0) continue;
            pending[next.id()] = next.successorCount() + 1;
            path.push(next);
        }
        Collections.reverse(postorder);
        return postorder;
    }

    /** Drops the blocks that cannot be reached, and puts the rest in reverse postorder. */
    public static void tidy(IrFunction function) {
        List<Block> reachable = reversePostorder(function);
        function.blocks().clear();
        function.blocks().addAll(reachable);
    }

    /** The reachable blocks in reverse postorder. */
    public List<Block> order() {
        return order;
    }

    /** The block's index in {@link #order}, or -1 if it cannot be reached. */
    public int position(Block block) {
        return block.id() < position.length ? position[block.id()] : -1;
    }

    /** Has a block once for each of its edges to this one. */
    public List<Block> predecessors(Block block) {
        return predecessors.get(position(block));
    }

    /** The entry is its own immediate dominator. */
    public Block immediateDominator(Block block) {
        return order.get(dominator[position(block)]);
    }

    /** The blocks that this one immediately dominates, in reverse postorder. */
    public List<Block> children(Block block) {
        return children.get(position(block));
    }

    /** A block dominates itself. */
    public boolean dominates(Block first, Block second) {
        int a = position(first);
        int b = position(second);
        return entered[a] <= entered[b] && entered[b] < left[a];
    }

    /** Whether a back edge leads to the block. */
    public boolean isLoopHeader(Block block) {
        for (Block predecessor : predecessors(block)) {
            if (position(predecessor) >= position(block)) return true;
        }
        return false;
    }

    /** Whether every loop is entered through its header alone. */
    public boolean isReducible() {
        return order.stream()
                .allMatch(block -> predecessors(block).stream()
                        .allMatch(from -> position(from) < position(block) || dominates(block, from)));
    }

    /** The blocks that are inside some loop, by id. */
    public BitSet blocksInLoops() {
        BitSet inLoops = new BitSet();
        for (Block header : order) {
            if (!inLoops.get(header.id()) && isLoopHeader(header)) inLoops.or(loopOf(header));
        }
        return inLoops;
    }

    /** The blocks of the loop that starts at this header, by id. */
    public BitSet loopOf(Block header) {
        BitSet body = new BitSet();
        body.set(header.id());
        Deque<Block> pending = new ArrayDeque<>(predecessors(header));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (position(block) < position(header) || body.get(block.id())) continue;
            body.set(block.id());
            pending.addAll(predecessors(block));
        }
        return body;
    }

    private void findDominators() {
        Arrays.fill(dominator, -1);
        dominator[0] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = 1; i < order.size(); i++) {
                int found = commonDominator(order.get(i));
                changed |= found != dominator[i];
                dominator[i] = found;
            }
        }
    }

    private int commonDominator(Block target) {
        int common = -1;
        // Latest first, so that a long chain of predecessors is climbed once rather than once each.
        for (Block block : predecessors(target).reversed()) {
            int other = position(block);
            if (dominator[other] < 0) continue;
            if (target.equals(block.handler())) other = dominator[other];
            if (common < 0) common = other;
            while (common != other) {
                if (common > other) common = dominator[common];
                else other = dominator[other];
            }
        }
        return common;
    }

    /** Gives each subtree of the dominator tree an interval of numbers. */
    private void numberTree() {
        int[] size = new int[order.size()];
        Arrays.fill(size, 1);
        for (int i = order.size() - 1; i > 0; i--) size[dominator[i]] += size[i];
        left[0] = 1;
        for (int i = 1; i < order.size(); i++) {
            children.get(dominator[i]).add(order.get(i));
            entered[i] = left[dominator[i]];
            left[dominator[i]] += size[i];
            left[i] = entered[i] + 1;
        }
    }
}
