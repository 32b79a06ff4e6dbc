package dev.nts.optimiser.explain;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import dev.nts.optimiser.link.StaticValues;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sizes the folders of the library that a program links, and finds the shortest way from the program to each. */
public final class LibraryParts {
    /** The mean over the benchmarks on x86-64. */
    private static final int BYTES_PER_INSTRUCTION = 4;

    private static final int SMALLEST_REPORTED = 2048;

    /** How a function or datum was first reached: from a place in the program, or from another. */
    private record Way(@Nullable Origin place, @Nullable Way previous, String label, String part) {}

    private final Program program;
    private final Set<Constant> reached = new HashSet<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Map<String, Way> firstWays = new HashMap<>();
    private final Map<String, Long> sizes = new TreeMap<>();

    private LibraryParts(Program program) {
        this.program = program;
    }

    /** The largest first. */
    public static List<Explanation.Part> of(Program mir) {
        LibraryParts parts = new LibraryParts(mir);
        for (IrFunction function : mir.functions().values()) {
            function.forEachInstr(instr -> {
                Origin place = instr.origin().userFrame();
                if (place != null) parts.follow(instr, new Way(place, null, "", ""));
            });
        }
        parts.drain();
        parts.reach(new Constant.CodeRef(mir.entry()), new Way(null, null, "", ""));
        parts.drain();
        return parts.sizes.keySet().stream()
                .map(parts::part)
                .filter(part -> part.bytes() >= SMALLEST_REPORTED)
                .sorted(Comparator.comparingLong(part -> -part.bytes()))
                .toList();
    }

    private void drain() {
        while (!pending.isEmpty()) pending.remove().run();
    }

    private void follow(Instr instr, Way way) {
        if (instr.op() instanceof Op.CallDirect(String callee)) reach(new Constant.CodeRef(callee), way);
        if (instr.constant() instanceof Constant constant) reach(constant, way);
    }

    private void reach(Constant target, Way from) {
        if (target instanceof Constant.CodeRef(String name) && reached.add(target))
            pending.add(() -> visit(Objects.requireNonNull(program.functions().get(name)), from));
        if (target instanceof Constant.DataRef(String name) && reached.add(target))
            pending.add(() ->
                    visit(Objects.requireNonNull(program.definitions().data().get(name)), from));
    }

    private void visit(IrFunction function, Way from) {
        function.forEachInstr(instr -> {
            String part = partOf(instr.origin());
            Way way = new Way(from.place(), from, function.header().displayName(), part.isEmpty() ? from.part() : part);
            if (instr.constant() == null) count(part, BYTES_PER_INSTRUCTION, way);
            follow(instr, way);
        });
    }

    /** A table counts towards the code that uses it. */
    private void visit(StaticData data, Way from) {
        switch (data) {
            case StaticData.Instance instance -> instance.values().forEach(value -> reach(value, from));
            case StaticData.Buffer buffer -> {
                count(from.part(), (long) buffer.elements().size() * widthOf(buffer.kind()), from);
                // The list of all strings would otherwise claim each of them.
                if (!data.name().equals(StaticValues.PROGRAM_STRINGS))
                    buffer.elements().forEach(value -> reach(value, from));
            }
            case StaticData.ByteString string ->
                count(from.part(), string.bytes().length(), from);
            case StaticData.External _ -> {}
        }
    }

    private static int widthOf(BufferKind kind) {
        return switch (kind) {
            case BYTES -> Byte.BYTES;
            case UINT16S -> Short.BYTES;
            case INT32S -> Integer.BYTES;
            case FLOAT64S, WORDS, SLOTS -> Long.BYTES;
        };
    }

    private void count(String part, long bytes, Way way) {
        if (part.isEmpty()) return;
        sizes.merge(part, bytes, Long::sum);
        firstWays.putIfAbsent(part, way);
    }

    /** Such as {@code es/regexp}; empty for the program's own code, and what has been inlined into it. */
    private static String partOf(Origin origin) {
        if (origin.userFrame() != null || origin.file().equals(Origin.GENERATED.file())) return "";
        List<String> path =
                List.of(origin.file().substring(Origin.LIBRARY_PREFIX.length()).split("/", -1));
        return String.join("/", path.subList(0, Math.max(1, Math.min(2, path.size() - 1))));
    }

    private Explanation.Part part(String name) {
        Way first = Objects.requireNonNull(firstWays.get(name));
        List<String> through = Stream.iterate(first, Objects::nonNull, Way::previous)
                .map(Way::label)
                .filter(label -> !label.isEmpty())
                .distinct()
                .toList();
        return new Explanation.Part(name, sizes.getOrDefault(name, 0L), first.place(), through.reversed());
    }
}
