package dev.nts.optimiser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;
import dev.nts.ir.transform.CleanControlFlow;
import dev.nts.ir.transform.PromoteLocals;
import dev.nts.optimiser.assume.Assumptions;
import dev.nts.optimiser.pass.CallGraph;
import dev.nts.optimiser.pass.ConstantPool;
import dev.nts.optimiser.pass.Coroutines;
import dev.nts.optimiser.pass.DeadCode;
import dev.nts.optimiser.pass.Inliner;
import dev.nts.optimiser.pass.KnownStrings;
import dev.nts.optimiser.pass.MergeSplitter;
import dev.nts.optimiser.pass.ObjectSplitter;
import dev.nts.optimiser.pass.Outliner;
import dev.nts.optimiser.pass.Simplifier;
import dev.nts.optimiser.pass.StackChecks;
import dev.nts.optimiser.pass.Threading;
import dev.nts.optimiser.pass.Throwing;
import dev.nts.optimiser.pass.UnreadGlobals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the files in {@code src/test/passes}. Each is IR text with a line {@code // run: PASS…} and lines
 * {@code // FUNCTION has N: TEXT}, which count the printed lines of that function that hold the text.
 */
class PassesTest {
    private static final String RUN = "// run: ";

    @TestFactory
    List<DynamicTest> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/passes"))) {
            return files.sorted()
                    .map(file ->
                            DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(Files.readString(file))))
                    .toList();
        }
    }

    private static void check(String text) {
        Program program = IrText.parseProgram(text);
        text.lines()
                .filter(line -> line.startsWith(RUN))
                .flatMap(line -> Stream.of(line.substring(RUN.length()).split(" ")))
                .forEach(pass -> run(pass, program));
        List<String[]> claims = text.lines()
                .filter(line -> line.matches("// \\S+ has \\d+: .*"))
                .map(line -> line.split(" has |: |// ", 4))
                .toList();
        assertFalse(claims.isEmpty());
        for (String[] claim : claims) {
            String printed = IrText.print(program.functions().get(claim[1]));
            assertEquals(
                    Long.parseLong(claim[2]),
                    printed.lines().filter(line -> line.contains(claim[3])).count(),
                    claim[3] + " in\n" + printed);
        }
    }

    private static void run(String pass, Program program) {
        switch (pass) {
            case "check-stack" -> StackChecks.run(program);
            case "outline" -> Outliner.run(program);
            case "find-throws" -> Throwing.run(program);
            case "drop-unread-globals" -> UnreadGlobals.run(program, List.of());
            case "fuse-constructors" -> new Assumptions().rewrite(program.functions(), program.definitions());
            default -> {
                Inliner inliner = new Inliner(program);
                for (IrFunction function : CallGraph.calleesFirst(program)) {
                    runOn(pass, program, inliner, function);
                    inliner.offer(function);
                }
            }
        }
        program.functions()
                .values()
                .forEach(pass.equals("fuse-constructors") ? Verifier::verifyHir : Verifier::verifyMir);
    }

    private static void runOn(String pass, Program program, Inliner inliner, IrFunction function) {
        KnownStrings strings = new KnownStrings(program, _ -> null);
        switch (pass) {
            case "promote-locals" -> PromoteLocals.run(function);
            case "clean-control-flow" -> CleanControlFlow.run(function);
            case "simplify" -> new Simplifier(program.definitions(), _ -> null, strings).run(function);
            case "split-merges" -> MergeSplitter.run(function, strings);
            case "pool-constants" -> ConstantPool.run(function);
            case "thread-edges" -> Threading.run(function);
            case "remove-dead-code" -> DeadCode.run(program, function);
            case "split-objects" -> ObjectSplitter.run(program.definitions(), function);
            case "split-coroutine" -> Coroutines.split(program, function);
            case "inline" -> inliner.run(function);
            default -> throw new IllegalArgumentException(pass);
        }
    }
}
