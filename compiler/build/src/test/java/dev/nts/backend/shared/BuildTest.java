package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuildTest {
    private static final String HELLO = "fn main() {\nstart:\ncall print <i64 7>\nreturn\n}\n";
    private static final Variant PLAIN = Variant.PLAIN;

    @TempDir
    Path folder;

    @Test
    void givesTheSameSmallExecutableFromAnotherFolder() throws Exception {
        Path kernel = folder.resolve("another kernel");
        try (Stream<Path> files = Files.walk(Mir.KERNEL)) {
            for (Path file : files.toList()) Files.copy(file, kernel.resolve(Mir.KERNEL.relativize(file)));
        }
        Path second = folder.resolve("-second one");
        new NativeBuilder(Mir.toolchain(Mir.anyCompiler()).orElseThrow(), kernel, folder.resolve("cache"), PLAIN)
                .build(Mir.unitsOfC(HELLO, Plan.TOGETHER), List.of(), Companions.NONE, second, (_, _) -> {});
        assertEquals(-1, Files.mismatch(Mir.build(HELLO, Mir.anyCompiler(), folder), second));
        assertEquals(List.of("7"), Mir.lines(second));
        assertTrue(Files.size(second) < 32_000, "bytes: " + Files.size(second));
    }

    @Test
    void makesDamagedObjectsAgain() throws Exception {
        Path cache = folder.resolve("cache");
        NativeBuilder builder =
                new NativeBuilder(Mir.toolchain(Mir.anyCompiler()).orElseThrow(), Mir.KERNEL, cache, PLAIN);
        List<Unit> units = Mir.unitsOfC(HELLO, Plan.TOGETHER);
        builder.build(units, List.of(), Companions.NONE, folder.resolve("first"), (_, _) -> {});
        try (Stream<Path> objects = Files.list(cache)) {
            for (Path object : objects.limit(3).toList()) Files.write(object, new byte[(int) Files.size(object)]);
        }
        builder.build(units, List.of(), Companions.NONE, folder.resolve("second"), (_, _) -> {});
        assertEquals(-1, Files.mismatch(folder.resolve("first"), folder.resolve("second")));
    }

    private static Set<String> libraryUnits(String programPart) throws Exception {
        StringBuilder text = new StringBuilder("struct Shared { next: any }\n" + programPart + HELLO);
        for (int i = 0; i < 600; i++) {
            text.append("fn library" + i + "(x) traits(library) {\nstart:\nfresh = new Shared\n");
            text.append("call print <i64 1>\n".repeat(50)).append("return\n}\n");
        }
        return Mir.unitsOfC(text.toString(), Plan.UNOPTIMISED).stream()
                .filter(unit -> unit.effort() == Unit.Effort.SOME)
                .map(Unit::source)
                .collect(Collectors.toSet());
    }

    @Test
    void theUnoptimisedLibraryIsTheSameInEveryProgram() throws Exception {
        Set<String> units = libraryUnits("");
        assertTrue(units.size() > 2);
        assertEquals(
                units,
                libraryUnits(
                        "struct Mine scope { a: i32 }\nfn mine @\"mine.ts\":1:1() {\nstart:\nx = new Mine\nreturn\n}\n"));
    }

    @Test
    void aNewFunctionLeavesMostUnitsAlone() throws Exception {
        Set<String> changed = new HashSet<>(libraryUnits("fn library30a() traits(library) {\nstart:\nreturn\n}\n"));
        changed.removeAll(libraryUnits(""));
        assertEquals(1, changed.size());
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void buildsAHugeFunctionAndHugeData(String target) throws Exception {
        String elements =
                IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        StringBuilder text = new StringBuilder("buffer big = Slots [" + elements + "]\nfn main() {\nstart:\n");
        text.append("last = load.element Slots <value data(big)>, <i32 99999>\nsum0: i32 = unbox last\n");
        for (int i = 1; i <= 30_000; i++) text.append("sum" + i + ": i32 = add sum" + (i - 1) + ", sum0\n");
        text.append("wide: i64 = zero_extend sum30000\ncall print wide\nreturn\n}\n");
        assertEquals(List.of("" + 99_999L * 30_001), Mir.lines(Mir.build(text.toString(), target, folder)));
    }

    /** Each round is too long for one piece, throws to a handler in another, and swaps its two counters. */
    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void aSplitFunctionKeepsItsLoopsHandlersAndLocals(String target) throws Exception {
        String steps = IntStream.range(0, 10_100)
                .mapToObj(i -> "s" + (i + 1) + ": i32 = add s" + i + ", <i32 1>\n")
                .collect(Collectors.joining());
        String text = """
                fn huge(rounds: i32, half: f64): f64 locals(i32) {
                start:
                  bytes = @newBytes rounds
                  store.local 0 <i32 0>
                  jump round(<i32 0>, <i32 5>, <i32 7>)
                round(n: i32, a: i32, b: i32):
                  next: i32 = add n, <i32 1>
                  more: bool = less n, rounds
                  branch more, body, done
                body: catch failed
                  before: i32 = load.local 0
                  s0: i32 = add before, a
                  %s
                  store.local 0 s10100
                  garbage = @newBytes rounds
                  throw bytes
                failed:
                  thrown = caught
                  size: i32 = length Bytes thrown
                  call printI32 size
                  jump round(next, b, a)
                done:
                  total: i32 = load.local 0
                  wide: f64 = convert total
                  result: f64 = multiply wide, half
                  return result
                }
                fn main() {
                start:
                  result: f64 = call huge <i32 4>, <f64 0.5>
                  narrow: i32 = convert result
                  call printI32 narrow
                  return
                }
                """.formatted(steps);
        Program split = FunctionSplitter.run(Mir.parse(text)).program();
        Verifier.verifyMir(split);
        assertTrue(split.functions().values().stream().allMatch(function -> function.size() < 5000));
        Path executable =
                Mir.build(text, target, true, Variant.PLAIN.collecting(Variant.Collector.TRACING, true), folder);
        assertEquals(List.of("4", "4", "4", "4", "" + (4 * 10_100 + 2 * (5 + 7)) / 2), Mir.lines(executable));
    }

    @Test
    void blamesBadCOnUsAndABrokenCompilerOnTheMachine() throws Exception {
        List<Unit> bad = List.of(new Unit("bad.c", Unit.Language.C, "this is not C", Unit.Effort.NONE));
        Path cache = folder.resolve("cache");
        NativeBuilder working =
                new NativeBuilder(Mir.toolchain(Mir.anyCompiler()).orElseThrow(), Mir.KERNEL, cache, PLAIN);
        assertThrows(
                NativeBuilder.Rejected.class,
                () -> working.build(bad, List.of(), Companions.NONE, folder.resolve("out"), (_, _) -> {}));
        NativeBuilder broken = new NativeBuilder(Mir.toolchain("false").orElseThrow(), Mir.KERNEL, cache, PLAIN);
        assertThrows(
                DiagnosticException.class,
                () -> broken.build(bad, List.of(), Companions.NONE, folder.resolve("out"), (_, _) -> {}));
        assertThrows(DiagnosticException.class, () -> Toolchain.require(Map.of("PATH", folder.toString())));
    }
}
