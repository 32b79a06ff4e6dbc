package dev.nts.analysis.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class FlowTest {
    private static final int ROUNDS = 20_000;

    private final Samples samples = new Samples(1);

    @Test
    void joinIsALeastUpperBound() {
        for (int round = 0; round < ROUNDS; round++) {
            Flow a = samples.flow();
            Flow b = samples.flow();
            Flow c = samples.flow();
            assertEquals(a, a.join(a));
            assertEquals(a.join(b), b.join(a));
            assertEquals(a.join(b).join(c), a.join(b.join(c)));
            assertTrue(a.join(b).covers(a), () -> a + " and " + b);
            assertEquals(a.covers(b), a.join(b).equals(a), () -> a + " and " + b);
        }
    }

    @Test
    void aMaskSplitsAFlowInTwo() {
        for (int round = 0; round < ROUNDS; round++) {
            Flow flow = samples.flow();
            for (int mask : List.of(Flow.NUMBER, Flow.STRING, Flow.NULLISH, Flow.PRIMITIVE)) {
                assertEquals(flow, flow.only(mask).join(flow.without(mask)));
            }
        }
    }

    @Test
    void wideningLosesNothingAndStops() {
        Flow flow = Flow.number(0);
        int steps = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Flow joined = flow.join(Flow.number(samples.number()));
            if (Widening.rangeGrew(flow, joined)) steps++;
            flow = Widening.range(flow, joined);
            assertTrue(flow.covers(joined));
        }
        assertTrue(steps <= 12, steps + " steps");
    }
}
