package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.backend.c.CBackend;
import dev.nts.backend.llvm.LlvmBackend;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;
import dev.nts.memory.MemoryProvider;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds and runs hand-written MIR, which has two shorthands: {@code <i32 5>} for an operand that is a
 * constant, and {@code @floor} for a call of the kernel with its signature from kernel.d.ts.
 */
final class Mir {
    static final Path HOME = Path.of(System.getProperty("nts.home"));
    static final Path KERNEL = HOME.resolve("runtime/kernel/c");
    private static final Path CACHE = HOME.resolve("compiler/build/target/objects");
    private static final Pattern CONSTANT = Pattern.compile("<(\\w+) ([^>]+)>");
    private static final Pattern KERNEL_CALL = Pattern.compile("@([a-z]\\w*)");
    private static final Pattern DECLARATION =
            Pattern.compile("(?s)/\\*\\*[\\s*]+@(\\w+).*?declare function (\\w+)[^(]*\\((.*?)\\): ([^;]+);");

    record Result(int status, String output) {}

    private Mir() {}

    static Stream<String> compilers() {
        return Stream.of("clang", "gcc").filter(name -> toolchain(name).isPresent());
    }

    /** C under each compiler, and the LLVM back end. */
    static Stream<String> targets() {
        return compilers().flatMap(name -> name.equals("clang") ? Stream.of(name, "llvm") : Stream.of(name));
    }

    static List<Unit> unitsOfC(String text, Plan plan) throws IOException {
        return Units.emit(parse(text), plan, new CBackend(), Variant.PLAIN);
    }

    static String anyCompiler() {
        return compilers().findFirst().orElseThrow();
    }

    static Optional<Toolchain> toolchain(String name) {
        return Toolchain.find(Map.of("NTS_CC", name, "PATH", System.getenv("PATH")));
    }

    static String resource(String name) throws IOException {
        try (var stream = Mir.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Each function of kernel.d.ts, as the text of IR spells it. */
    static Map<String, String> kernelSignatures() throws IOException {
        Map<String, String> signatures = new TreeMap<>();
        Matcher found = DECLARATION.matcher(Files.readString(HOME.resolve("runtime/library/kernel.d.ts")));
        while (found.find()) {
            String parameters = Arrays.stream(found.group(3).split(","))
                    .filter(parameter -> !parameter.isBlank())
                    .map(parameter -> type(parameter.split(":")[1].strip()))
                    .collect(Collectors.joining(", "));
            String signature =
                    "%s(%s): %s %s".formatted(found.group(2), parameters, type(found.group(4)), found.group(1));
            signatures.put(found.group(2), signature);
        }
        // The optimiser supplies these.
        signatures.remove("staticStrings");
        signatures.remove("prebuiltStrings");
        return signatures;
    }

    private static String type(String declared) {
        if (declared.contains(" is ")) return "boolean";
        boolean isRaw = declared.matches("i32|u32|i53|number|boolean|Word|Code|void|never");
        return isRaw ? declared.toLowerCase(Locale.ROOT) : "any";
    }

    static Program parse(String text) throws IOException {
        return parse(text, MemoryProvider.TRACING);
    }

    static Program parse(String text, MemoryProvider provider) throws IOException {
        Map<String, String> signatures = kernelSignatures();
        StringBuilder expanded = new StringBuilder();
        for (String line : (resource("prelude.mir") + text).lines().toList()) {
            String withCall = KERNEL_CALL.matcher(line).replaceAll(call -> "kernel " + signatures.get(call.group(1)));
            String withNames = CONSTANT.matcher(withCall).replaceAll(constant -> {
                String name = "constant" + expanded.length();
                expanded.append(name + ": " + constant.group(1) + " = const " + constant.group(2) + "\n");
                return name;
            });
            expanded.append(withNames).append('\n');
        }
        Program program = IrText.parseProgram(expanded.toString());
        provider.lower(program);
        Verifier.verifyMir(program);
        return program;
    }

    static Path build(String text, String target, boolean optimise, Variant variant, Path folder) throws IOException {
        boolean counts = variant.collector() == Variant.Collector.COUNTING;
        Program program = parse(text, counts ? MemoryProvider.RC_CYCLE : MemoryProvider.TRACING);
        return build(program, target, optimise, variant, folder);
    }

    static Path build(Program program, String target, boolean optimise, Variant variant, Path folder)
            throws IOException {
        Path executable = Files.createTempFile(folder, "program", "");
        boolean isLlvm = target.equals("llvm");
        Toolchain toolchain = toolchain(isLlvm ? "clang" : target).orElseThrow();
        var builder = new NativeBuilder(toolchain, KERNEL, CACHE, variant);
        Backend backend = isLlvm ? new LlvmBackend(builder) : new CBackend();
        List<Unit> units = Units.emit(program, optimise ? Plan.TOGETHER : Plan.UNOPTIMISED, backend, builder.variant());
        builder.build(units, List.of(), Companions.NONE, executable, (_, _) -> {});
        return executable;
    }

    static Path build(String text, String target, Path folder) throws IOException {
        return build(text, target, true, Variant.PLAIN, folder);
    }

    /** Runs a line of shell in which $0 is the executable. The output has a char for each byte. */
    static Result shell(String script, Path executable) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("bash", "-c", script, executable.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        return new Result(process.waitFor(), output);
    }

    static List<String> lines(Path executable) throws IOException, InterruptedException {
        Result result = shell("exec \"$0\"", executable);
        assertEquals(0, result.status(), result.output());
        return result.output().lines().toList();
    }
}
