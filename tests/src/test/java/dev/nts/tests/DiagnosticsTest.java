package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.build.BuildOptions;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each program in tests/diagnostics is refused with just the errors that its comments name. */
class DiagnosticsTest {
    private static final Pattern EXPECTATION = Pattern.compile("(?m)^// error at (\\S+): (.*)$");

    @TestFactory
    Stream<DynamicTest> refusals() throws IOException {
        return TestProgram.in(Checkout.HOME.resolve("tests/diagnostics")).stream()
                .map(program -> DynamicTest.dynamicTest(program.name(), () -> check(program.entry())));
    }

    private static void check(Path entry) throws IOException {
        List<MatchResult> expected =
                EXPECTATION.matcher(Files.readString(entry)).results().toList();
        var failure = assertThrows(
                DiagnosticException.class,
                () -> Checkout.COMPILER.check(entry, BuildOptions.DEFAULTS),
                entry::toString);
        assertEquals(expected.size(), failure.diagnostics().size(), failure.getMessage());
        for (int i = 0; i < expected.size(); i++) {
            Diagnostic diagnostic = failure.diagnostics().get(i);
            String text = Renderer.render(diagnostic);
            Place place = diagnostic.place();
            assertTrue(String.valueOf(place).endsWith(expected.get(i).group(1)), text);
            assertTrue(diagnostic.cause().contains(expected.get(i).group(2)), text);
            assertFalse(place.sourceLine().isEmpty() || diagnostic.help().isEmpty(), text);
        }
    }
}
