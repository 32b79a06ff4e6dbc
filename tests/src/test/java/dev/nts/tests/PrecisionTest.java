package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.nts.build.BuildOptions;
import dev.nts.build.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Lost precision still prints the right answer, so the programs in tests/precision say what their MIR has or lacks. */
class PrecisionTest {
    private static final Pattern CLAIM = Pattern.compile("// (?:the program|in (\\S+)) (lacks|has): (.+)");

    @TestFactory
    List<DynamicTest> programs() throws IOException {
        return TestProgram.in(Checkout.HOME.resolve("tests/precision")).stream()
                .map(program -> DynamicTest.dynamicTest(program.name(), () -> check(program.entry())))
                .toList();
    }

    private static void check(Path program) throws IOException {
        String mir = Checkout.COMPILER.emit(program, BuildOptions.DEFAULTS, Form.MIR);
        List<String> functions = Stream.of(mir.split("\nfn ")).skip(1).toList();
        List<MatchResult> claims =
                CLAIM.matcher(Files.readString(program)).results().toList();
        assertFalse(claims.isEmpty());
        for (MatchResult claim : claims) {
            List<String> searched = claim.group(1) == null
                    ? functions.stream()
                            .map(function -> function.lines().findFirst().orElseThrow())
                            .toList()
                    : functions.stream()
                            .filter(function -> function.matches("(?s)\\S*#" + claim.group(1) + "#\\d.*"))
                            .toList();
            assertFalse(searched.isEmpty(), "no function for " + claim.group());
            for (String text : searched)
                assertEquals(claim.group(2).equals("has"), text.contains(claim.group(3)), claim.group() + "\n" + text);
        }
    }
}
