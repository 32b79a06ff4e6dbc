package dev.nts.memory.counting;

import dev.nts.ir.Program;
import dev.nts.ir.text.IrText;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Runs random functions, once they have their counts, on a heap that notices each leak and each use of the dead. */
class RandomFunctionsTest {
    private static final int FUNCTIONS = 1500;
    private static final int RUNS = 6;

    @Test
    void nothingIsUsedAfterItIsFreedAndNothingIsLeft() {
        for (int seed = 0; seed < FUNCTIONS; seed++) {
            String body = new Writer(new Random(seed)).body();
            Program program = Subject.lowered(body);
            for (int run = 0; run < RUNS; run++) {
                try {
                    new CountedHeap(program, new Random(run)).runSubject();
                } catch (AssertionError failure) {
                    throw new AssertionError("seed " + seed + "\n" + IrText.print(Subject.in(program)), failure);
                }
            }
        }
    }

    /** Writes nested branches, loops and handlers, in which any value that is in scope may be used. */
    private static final class Writer {
        private final Random random;
        private final StringBuilder out = new StringBuilder();
        private int names;
        private String handler = "";

        Writer(Random random) {
            this.random = random;
        }

        String body() {
            statements(new ArrayList<>(List.of("lent")), 3);
            return out + "return";
        }

        private void line(String text) {
            out.append(text).append('\n');
        }

        private void label(String head) {
            line(head + ":" + handler);
        }

        private String any(List<String> values) {
            return values.get(random.nextInt(values.size()));
        }

        private void define(List<String> values, String text) {
            values.add("x" + names++);
            line(values.getLast() + " = " + text);
        }

        private void statements(List<String> values, int depth) {
            for (int i = 2 + random.nextInt(6); i > 0; i--) statement(values, depth);
        }

        private void statement(List<String> values, int depth) {
            String field = random.nextBoolean() ? "Pair:left " : "Pair:right ";
            switch (random.nextInt(depth > 0 ? 14 : 11)) {
                case 0, 1 -> define(values, "new Pair");
                case 2, 3 -> define(values, "load.field " + field + any(values));
                case 4 -> define(values, "load.global root");
                case 5, 6 -> line("store.field " + field + any(values) + ", " + any(values));
                case 7 -> line("call reading " + any(values));
                case 8 -> line("call clearingLeft " + any(values));
                case 9 -> line("call keeping " + any(values));
                case 10 -> line("call throwing");
                case 11 -> branch(values, depth - 1, "n" + names++);
                case 12 -> loop(values, depth - 1, "n" + names++);
                default -> attempt(values, depth - 1, "n" + names++);
            }
        }

        private void arm(List<String> outer, int depth, String join) {
            List<String> values = new ArrayList<>(outer);
            statements(values, depth);
            line("jump %s(%s)".formatted(join, any(values)));
        }

        private void join(List<String> values, String name) {
            values.add("x" + names++);
            label("%s(%s)".formatted(name, values.getLast()));
        }

        private void branch(List<String> values, int depth, String name) {
            line("branch flag, %sthen, %send(%s)".formatted(name, name, any(values)));
            label(name + "then");
            arm(values, depth, name + "end");
            join(values, name + "end");
        }

        private void loop(List<String> values, int depth, String name) {
            line("jump %shead(%s)".formatted(name, any(values)));
            join(values, name + "head");
            line("branch flag, %sbody, %send".formatted(name, name));
            label(name + "body");
            arm(values, depth, name + "head");
            label(name + "end");
        }

        private void attempt(List<String> values, int depth, String name) {
            String outer = handler;
            line("jump " + name + "try");
            handler = " catch " + name + "catch";
            label(name + "try");
            arm(values, depth, name + "end");
            handler = outer;
            label(name + "catch");
            arm(values, depth, name + "end");
            join(values, name + "end");
        }
    }
}
