package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CollectorTest {
    /** What graph.mir does, on Java's heap. */
    private static final class Graph {
        private static final class Node {
            int weight;
            Node left;
            Node right;
        }

        private final Node anchor = new Node();
        private final Node[] table;
        private long seed;

        Graph(long seed, int size) {
            this.seed = seed;
            table = new Node[size];
            anchor.weight = 1 + '\n';
        }

        int random(int bound) {
            seed = seed * 0x5851f42d4c957f2dL + 1;
            return (int) (seed >>> 33) % bound;
        }

        Node pick() {
            return Objects.requireNonNullElse(table[random(table.length)], anchor);
        }

        Node make(int weight) {
            random(random(1 << random(15)) + 1);
            Node node = new Node();
            node.weight = weight + (weight & 0xff);
            return node;
        }

        long run(int steps) {
            long sum = 0;
            for (int i = 0; i < steps; i++) {
                Node held = make(i);
                Node leaf = make(i);
                Node parent = pick();
                held.right = parent.left;
                parent.left = leaf;
                table[random(table.length)] = held;
                Node copied = table[random(table.length)];
                table[random(table.length)] = copied;
                Node probe = pick();
                sum = sum * 31 + weigh(probe) + weigh(probe.left) + weigh(probe.right);
            }
            return sum;
        }

        static int weigh(Node node) {
            return node == null ? 0 : node.weight;
        }
    }

    @TempDir
    Path folder;

    private void assertKeepsGraph(String target, Variant variant, int seed, int size, int steps) throws Exception {
        String text = Mir.resource("graph.mir")
                .replace("SEED", "word(%x)".formatted(seed))
                .replace("SIZE", "" + size)
                .replace("STEPS", "" + steps);
        Path executable = Mir.build(text, target, seed % 2 == 0, variant, folder);
        // Only the build that never frees may need all that was ever allocated.
        String limit = variant.collector() == Variant.Collector.NONE ? "" : "ulimit -v 200000; ";
        Mir.Result expected = new Mir.Result(0, Long.toUnsignedString(new Graph(seed, size).run(steps)) + "\n");
        assertEquals(expected, Mir.shell(limit + "\"$0\"", executable));
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void keepsWhatIsReachableAndFreesTheRest(String target) throws Exception {
        assertKeepsGraph(target, Variant.PLAIN, 2, 20_000, 600_000);
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void survivesACollectionAtEveryAllocation(String target) throws Exception {
        assertKeepsGraph(target, Variant.PLAIN.collecting(Variant.Collector.TRACING, true), 3, 50, 5000);
        assertKeepsGraph(target, Variant.PLAIN.collecting(Variant.Collector.TRACING, true), 4, 1500, 20_000);
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void countsWhatIsReachableAndCollectsCycles(String target) throws Exception {
        assertKeepsGraph(target, Variant.PLAIN.collecting(Variant.Collector.COUNTING, false), 2, 20_000, 600_000);
        assertKeepsGraph(target, Variant.PLAIN.collecting(Variant.Collector.COUNTING, true), 4, 1500, 20_000);
    }

    @Test
    void runsWithNoCollector() throws Exception {
        assertKeepsGraph(Mir.anyCompiler(), Variant.PLAIN.collecting(Variant.Collector.NONE, false), 6, 100, 20_000);
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void clearsOnlyTheWeakReferencesToDeadObjects(String target) throws Exception {
        assertEquals(List.of("60000", "60000"), Mir.lines(Mir.build(Mir.resource("weak.mir"), target, folder)));
    }

    @Test
    void marksALongListOfWideStructs() throws Exception {
        String fields = IntStream.range(0, 130)
                .mapToObj(i -> "f" + i + (i == 129 ? ": any" : ": word"))
                .collect(Collectors.joining(", "));
        Path executable = Mir.build("struct Wide { " + fields + " }\n" + """
                fn main() {
                start:
                  jump grow(<i32 0>, <value null>)
                grow(i: i32, rest):
                  node = new Wide
                  store.field Wide:f0 node, <i64 4096>
                  store.field Wide:f129 node, rest
                  next: i32 = add i, <i32 1>
                  more: bool = less next, <i32 50000>
                  branch more, grow(next, node), walk(<i32 1>, node)
                walk(count: i32, at):
                  onward = load.field Wide:f129 at
                  longer: i32 = add count, <i32 1>
                  ended: bool = is_nullish onward
                  branch ended, done, walk(longer, onward)
                done:
                  call printI32 count
                  return
                }
                """, Mir.anyCompiler(), folder);
        assertEquals(List.of("50000"), Mir.lines(executable));
    }

    @Test
    void runningOutOfMemoryIsAMessage() throws Exception {
        for (int slots : List.of(2, 100_000)) {
            Path executable = Mir.build("""
                    fn main() {
                    start:
                      jump grow(<value null>)
                    grow(rest):
                      node = @newSlots <i32 %d>
                      store.element Slots node, <i32 0>, rest
                      jump grow(node)
                    }
                    """.formatted(slots), Mir.anyCompiler(), folder);
            Mir.Result result = Mir.shell("ulimit -v 100000; \"$0\"", executable);
            assertEquals(1, result.status());
            assertTrue(result.output().startsWith("fatal error: out of memory"), result.output());
        }
    }
}
