package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What can be tested of the other targets without linking. scripts/test-targets.sh does the rest. */
class TargetsTest {
    @TempDir
    Path folder;

    private Path program(String name, String script) throws Exception {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private static String causeOf(Map<String, String> environment) {
        return assertThrows(DiagnosticException.class, () -> Toolchain.require(environment, Target.WASM32_WASI))
                .diagnostics()
                .getFirst()
                .cause();
    }

    @Test
    void findsZigOrSaysWhyNot() throws Exception {
        String path = folder.toString();
        assertTrue(causeOf(Map.of("PATH", path)).contains("wasm32-wasi needs zig"));
        Path usual = program("zig", "exit 1");
        Path chosen = program("other zig", "exit 1");
        assertTrue(causeOf(Map.of("PATH", path, "NTS_ZIG", "absent")).contains("NTS_ZIG is 'absent'"));
        Toolchain windows = Toolchain.require(Map.of("PATH", path), Target.X86_64_WINDOWS);
        assertEquals(usual, windows.compiler());
        var environment = Map.of("PATH", path, "NTS_ZIG", chosen.toString());
        assertEquals(
                chosen, Toolchain.require(environment, Target.X86_64_WINDOWS).compiler());
        assertNotEquals(
                windows.fingerprint(),
                Toolchain.require(Map.of("PATH", path), Target.X86_64_MACOS).fingerprint());
    }

    @Test
    void blamesABrokenZigOnTheMachine() throws Exception {
        Target target = Target.AARCH64_MACOS;
        Toolchain zig = Toolchain.require(
                Map.of("NTS_ZIG", program("zig", "echo no lib; exit 1").toString()), target);
        var builder = new NativeBuilder(zig, Mir.KERNEL, folder.resolve("cache"), variantFor(target));
        var failure = assertThrows(
                DiagnosticException.class, () -> builder.compile(List.of(), Companions.NONE, (_, _) -> {}));
        assertTrue(failure.diagnostics().getFirst().cause().endsWith("does not work: no lib"));
    }

    private static Variant variantFor(Target target) {
        return new Variant(
                target, ProductKind.EXECUTABLE, Variant.Collector.COUNTING, false, Variant.Probe.NONE, false);
    }

    @ParameterizedTest
    @EnumSource
    void everySystemDefinesEachCallInOneFile(Target target) throws Exception {
        List<Unit> units = new KernelSources(Mir.KERNEL, variantFor(target)).units();
        String headers =
                Files.readString(Mir.KERNEL.resolve("system.h")) + Files.readString(Mir.KERNEL.resolve("platform.h"));
        var declared = Pattern.compile("\\b((?:kernel|nts)_\\w+)\\([^{;]*;")
                .matcher(headers)
                .results()
                .toList();
        assertTrue(declared.size() > 50);
        for (var declaration : declared) {
            Pattern definition = Pattern.compile("(?m)^\\w[^(\n]*\\b" + declaration.group(1) + "\\([^;{]*\\{");
            var files = units.stream()
                    .filter(unit -> definition.matcher(unit.source()).find())
                    .map(Unit::name)
                    .toList();
            assertEquals(1, files.size(), declaration.group(1) + " is in " + files);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "AARCH64_LINUX_MUSL, EXECUTABLE, TRACING",
        "X86_64_WINDOWS, EXECUTABLE, TRACING",
        "X86_64_WINDOWS, SHARED_LIBRARY, COUNTING",
        "AARCH64_MACOS, EXECUTABLE, TRACING",
        "X86_64_MACOS, SHARED_LIBRARY, COUNTING",
        "WASM32_WASI, EXECUTABLE, COUNTING"
    })
    void theKernelCompiles(Target target, ProductKind product, Variant.Collector collector) throws Exception {
        Map<String, String> environment = System.getenv();
        assumeTrue(
                Tool.find(Stream.of(environment.getOrDefault("NTS_ZIG", "zig")), environment)
                        .isPresent(),
                "zig is not installed");
        var variant = new Variant(target, product, collector, false, Variant.Probe.NONE, false);
        var builder = new NativeBuilder(Toolchain.require(environment, target), Mir.KERNEL, folder, variant);
        assertEquals(
                new KernelSources(Mir.KERNEL, variant).units().size(),
                builder.compile(List.of(), Companions.NONE, (_, _) -> {}).size());
    }

    @Test
    void aCallerTakesItsFrameAndGivesItBackAtEachExit() {
        // One type, (i32) -> i32, and two functions. The first has three i64 locals, and returns early or calls the
        // second.
        String start = "0061736d01000000" + "010601" + "60017f017f" + "0303020000";
        String locals = "01037e";
        String untilReturn = "2000" + "0440" + "410f";
        String afterReturn = "0b" + "2000" + "1001" + "0b";
        String leaf = "04" + "00" + "2000" + "0b";
        String before = start + "0a1702" + "10" + locals + untilReturn + "0f" + afterReturn + leaf;
        // Seven words, a parameter, an argument and the locals are 96 bytes.
        String take = "2300" + "41e000" + "6b" + "2400";
        String give = "2300" + "41e000" + "6a" + "2400";
        String body = locals + take + "027f" + untilReturn + give + "0f" + afterReturn + give + "0b";
        String after = start + "0a3202" + "2b" + body + leaf;
        assertEquals(
                after,
                HexFormat.of().formatHex(EngineFrames.mirror(HexFormat.of().parseHex(before))));
    }

    private List<String> runC(String source, String input) throws Exception {
        Path executable = folder.resolve("harness");
        var flags = List.of(
                "-O2", "-w", "-ffp-contract=off", "-iquote.", "-x", "c", "-", "-lm", "-o", executable.toString());
        Toolchain.Outcome outcome =
                Mir.toolchain(Mir.anyCompiler()).orElseThrow().run(Mir.KERNEL, flags, source);
        assertTrue(outcome.succeeded(), outcome.output());
        Files.writeString(folder.resolve("harness.in"), input);
        return Mir.shell("\"$0\" <\"$0.in\"", executable).output().lines().toList();
    }

    @Test
    void powIsThatOfGlibc() throws Exception {
        boolean fuses = Files.readString(Path.of("/proc/cpuinfo")).contains(" fma ") || !Target.HOST.isX86();
        assumeTrue(fuses, "glibc has another pow for this processor");
        assertEquals(List.of("400524"), runC(Mir.resource("powers.c"), ""));
    }

    @Test
    void theTableOfZonesAgreesWithTheJdk() throws Exception {
        Random random = new Random(1);
        StringBuilder questions =
                new StringBuilder("JST-9 0\n<-0330>3:30 0\nNowhere/Land 0\n:/a/zoneinfo/Asia/Dubai 0\n");
        List<String> answers = new ArrayList<>(List.of("32400", "-12600", "0", "14400"));
        for (String name : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
            ZoneRules rules = ZoneId.of(name).getRules();
            for (int i = 0; i < 40; i++) {
                long moment = random.nextLong(-4_000_000_000L, i == 0 ? 8_000_000_000_000L : 5_000_000_000L);
                ZoneOffsetTransition next = rules.nextTransition(Instant.ofEpochSecond(moment));
                if (next != null) moment = next.toEpochSecond() - i % 2;
                questions.append(name + " " + moment + "\n");
                answers.add("" + rules.getOffset(Instant.ofEpochSecond(moment)).getTotalSeconds());
            }
        }
        List<String> given = runC(Mir.resource("zones.c") + ZoneTable.unit().source(), questions.toString());
        assertEquals(answers.size(), given.size());
        List<String> asked = questions.toString().lines().toList();
        for (int i = 0; i < answers.size(); i++) assertEquals(answers.get(i), given.get(i), asked.get(i));
    }
}
