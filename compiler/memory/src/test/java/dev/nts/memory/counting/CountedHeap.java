package dev.nts.memory.counting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Interprets the few operations of {@link Subject}. Branches and throws are decided at random. */
final class CountedHeap {
    private static final class Pair {
        final Map<String, Pair> fields = new HashMap<>();
        int count = 1;
    }

    private static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Thrown() {
            super(null, null, false, false);
        }
    }

    private final Program program;
    private final Random random;
    private final List<Pair> all = new ArrayList<>();
    private final Pair globals = new Pair();

    CountedHeap(Program program, Random random) {
        this.program = program;
        this.random = random;
    }

    void runSubject() {
        Pair lent = allocate();
        lent.fields.put("left", allocate());
        lent.fields.put("right", allocate());
        try {
            call("subject", Arrays.asList(lent, null));
        } catch (Thrown leftTheFunction) {
            // The counts must be as right as after a return.
        }
        release(lent);
        Map<Pair, Integer> references = new HashMap<>();
        Stream.concat(Stream.of(globals), all.stream().filter(pair -> pair.count > 0))
                .flatMap(pair -> pair.fields.values().stream())
                .forEach(pair -> references.merge(pair, 1, Integer::sum));
        for (Pair pair : all) assertEquals(references.getOrDefault(pair, 0), pair.count, "a count at the end");
    }

    private Pair allocate() {
        all.add(new Pair());
        return all.getLast();
    }

    private static Pair alive(Pair pair) {
        assertTrue(pair == null || pair.count > 0, "an object is used after it was freed");
        return pair;
    }

    private static void release(Pair pair) {
        if (alive(pair) != null && --pair.count == 0) pair.fields.values().forEach(CountedHeap::release);
    }

    private void call(String name, List<Pair> arguments) {
        if (name.equals("throwing") && random.nextInt(3) > 0) return;
        Map<Instr, Pair> values = new HashMap<>();
        Block block = program.functions().get(name).entry();
        List<Pair> passed = arguments;
        while (block != null) {
            for (int i = 0; i < passed.size(); i++)
                values.put(block.parameters().get(i), passed.get(i));
            Edge edge = run(block, values);
            block = edge == null ? null : edge.target();
            if (edge != null)
                passed = edge.arguments().stream().map(values::get).toList();
        }
    }

    /** Null for a return. */
    private Edge run(Block block, Map<Instr, Pair> values) {
        try {
            for (Instr instr : block.instrs()) {
                List<Pair> operands = instr.operands().stream()
                        .map(operand -> alive(values.get(operand)))
                        .toList();
                values.put(instr, evaluate(instr.op(), operands));
            }
        } catch (Thrown thrown) {
            if (block.handler() == null) throw thrown;
            return Edge.to(block.handler());
        }
        return block.edges().isEmpty()
                ? null
                : block.edges().get(random.nextInt(block.edges().size()));
    }

    private Pair evaluate(Op op, List<Pair> operands) {
        switch (op) {
            case Op.New _ -> {
                return allocate();
            }
            case Op.LoadField load -> {
                return operands.getFirst() == null
                        ? null
                        : operands.getFirst().fields.get(load.field());
            }
            case Op.LoadGlobal(String name) -> {
                return globals.fields.get(name);
            }
            // No real program stores into null. Here the value is put where it stays alive.
            case Op.StoreField _
            when operands.getFirst() == null -> globals.fields.put("lost" + globals.fields.size(), operands.getLast());
            case Op.StoreField store -> operands.getFirst().fields.put(store.field(), operands.getLast());
            case Op.StoreGlobal(String name) -> globals.fields.put(name, operands.getFirst());
            case Op.CallDirect(String name) -> call(name, operands);
            case Op.Retain _ when operands.getFirst() != null -> operands.getFirst().count++;
            case Op.Release _ -> release(operands.getFirst());
            case Op.Throw _ -> throw new Thrown();
            default -> {}
        }
        return null;
    }
}
