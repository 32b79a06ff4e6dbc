package dev.nts.backend.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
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

class BuildTest {
    private static final String HELLO = "fn main() {\nstart:\ncall print <i64 7>\nreturn\n}\n";
    private static final NativeBuilder.Options PLAIN = new NativeBuilder.Options(NativeBuilder.Collector.TRACING, false);

    @TempDir
    Path folder;

    @Test
    void givesTheSameSmallExecutableFromAnotherFolder() throws Exception {
        Path kernel = Files.createDirectory(folder.resolve("another kernel"));
        try (Stream<Path> files = Files.list(Mir.KERNEL)) {
            for (Path file : files.toList()) Files.copy(file, kernel.resolve(file.getFileName()));
        }
        Path second = folder.resolve("-second one");
        new NativeBuilder(Mir.toolchain(Mir.anyCompiler()).orElseThrow(), kernel, folder.resolve("cache"), PLAIN)
                .build(CBackend.emit(Mir.parse(HELLO), true), second, (_, _) -> {});
        assertEquals(-1, Files.mismatch(Mir.build(HELLO, Mir.anyCompiler(), folder), second));
        assertEquals(List.of("7"), Mir.lines(second));
        assertTrue(Files.size(second) < 32_000, "bytes: " + Files.size(second));
    }

    private static Set<String> libraryUnits(String programPart) throws Exception {
        StringBuilder text = new StringBuilder(programPart + "struct Shared { next: any }\n" + HELLO);
        for (int i = 0; i < 600; i++) {
            text.append("fn library" + i + "(x) traits(library) {\nstart:\nfresh = new Shared\n");
            text.append("call print <i64 1>\n".repeat(50)).append("return\n}\n");
        }
        return CBackend.emit(Mir.parse(text.toString()), false).stream()
                .filter(unit -> unit.effort() == Unit.Effort.SOME)
                .map(Unit::source)
                .collect(Collectors.toSet());
    }

    @Test
    void theUnoptimisedLibraryIsTheSameInEveryProgram() throws Exception {
        Set<String> units = libraryUnits("");
        assertTrue(units.size() > 2);
        assertEquals(units, libraryUnits("struct Mine { a: i32 }\nfn mine() {\nstart:\nx = new Mine\nreturn\n}\n"));
    }

    @Test
    void aNewFunctionLeavesMostUnitsAlone() throws Exception {
        Set<String> changed = new HashSet<>(libraryUnits("fn library30a() traits(library) {\nstart:\nreturn\n}\n"));
        changed.removeAll(libraryUnits(""));
        assertEquals(1, changed.size());
    }

    @Test
    void buildsAHugeFunctionAndHugeData() throws Exception {
        String elements = IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        StringBuilder text = new StringBuilder("buffer big = Slots [" + elements + "]\nfn main() {\nstart:\n");
        text.append("last = load.element Slots <value data(big)>, <i32 99999>\nsum0: i32 = unbox last\n");
        for (int i = 1; i <= 30_000; i++) text.append("sum" + i + ": i32 = add sum" + (i - 1) + ", sum0\n");
        text.append("wide: i64 = zero_extend sum30000\ncall print wide\nreturn\n}\n");
        assertEquals(List.of("" + 99_999L * 30_001), Mir.lines(Mir.build(text.toString(), Mir.anyCompiler(), folder)));
    }

    @Test
    void blamesBadCOnUsAndABrokenCompilerOnTheMachine() throws Exception {
        List<Unit> bad = List.of(new Unit("bad.c", "this is not C", Unit.Effort.NONE));
        Path cache = folder.resolve("cache");
        NativeBuilder working = new NativeBuilder(Mir.toolchain(Mir.anyCompiler()).orElseThrow(), Mir.KERNEL, cache, PLAIN);
        assertThrows(NativeBuilder.Rejected.class, () -> working.build(bad, folder.resolve("out"), (_, _) -> {}));
        NativeBuilder broken = new NativeBuilder(Mir.toolchain("false").orElseThrow(), Mir.KERNEL, cache, PLAIN);
        assertThrows(DiagnosticException.class, () -> broken.build(bad, folder.resolve("out"), (_, _) -> {}));
        assertThrows(DiagnosticException.class, () -> Toolchain.require(Map.of("PATH", folder.toString())));
    }
}
