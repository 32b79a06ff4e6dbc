package dev.nts.analysis.flow;

import dev.nts.ir.Constant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded numbers that crowd around the edges, and flows that are known to hold them. */
final class Samples {
    private static final double[] EDGES = {
        0,
        -0.0,
        1,
        -1,
        2,
        0.5,
        -0.5,
        0.49999999999999994,
        31,
        32,
        255,
        0x1p31 - 1,
        0x1p31,
        -0x1p31,
        0x1p32 - 1,
        0x1p32,
        0x1p53 - 1,
        0x1p53,
        -0x1p53,
        1e300,
        -1e300,
        Double.MIN_VALUE,
        -Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private final Random random;
    private final List<Atom> atoms = IntStream.range(0, 6)
            .mapToObj(id -> new Atom(id, id % 2 == 0 ? Flow.STRING : Flow.SYMBOL, "a" + id, Constant.of("a" + id)))
            .toList();

    Samples(long seed) {
        random = new Random(seed);
    }

    double number() {
        return switch (random.nextInt(4)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> random.nextInt(-40, 40);
            case 2 -> random.nextInt(0, 1 << random.nextInt(1, 31));
            default -> random.nextGaussian() * Math.pow(10, random.nextInt(-3, 12));
        };
    }

    Flow around(double member) {
        Flow flow = Flow.number(member);
        for (int i = random.nextInt(3); i > 0; i--) flow = flow.join(Flow.number(number()));
        return flow;
    }

    Flow flow() {
        int mask = random.nextInt(1 << 17) & ~Flow.NUMBER;
        Flow flow = Flow.of(random.nextInt(1 << 17) & mask);
        if (random.nextBoolean()) flow = flow.join(around(number()));
        for (int i = random.nextInt(4); i > 0; i--) flow = flow.join(Flow.of(atoms.get(random.nextInt(atoms.size()))));
        return flow;
    }
}
