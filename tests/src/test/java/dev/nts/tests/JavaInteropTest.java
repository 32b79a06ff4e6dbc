package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that call Java, and libraries that Java calls. */
class JavaInteropTest extends JavaShell {
    private static final Path SOURCES = Checkout.HOME.resolve("tests/java");

    private void makeFixtureJar() {
        String classes = folder.resolve("classes").toString();
        runTool(
                "javac",
                "--release",
                "17",
                "-parameters",
                "-d",
                classes,
                SOURCES.resolve("fixtures/com/example/Fixture.java").toString());
        runTool("jar", "--create", "--file", folder.resolve("my fixture.jar").toString(), "-C", classes, ".");
    }

    private Outcome check(String source, String... more) throws Exception {
        write("app.ts", source);
        return nts(Stream.concat(Stream.of("check", "app.ts", "--backend", "jvm"), Stream.of(more))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "calls, --validate",
        "callbacks, --validate",
        "subclasses, --validate",
        "threads, --validate",
        "subclasses, -O0"
    })
    void aProgramFollowsTheRules(String name, String mode) throws Exception {
        makeFixtureJar();
        Path source = SOURCES.resolve(name + ".ts");
        assertPrints(
                "",
                nts("build", source.toString(), "--backend", "jvm", "-cp", "my fixture.jar", mode, "-o", "app.jar"));
        assertPrints(promisedBy(source), java("-jar", "app.jar"));
    }

    @Test
    void aLibraryIsAnOrdinaryJavaApi() throws Exception {
        copy("tests/java/library");
        assertPrints("kit: build/kit.jar\nkit: build/kit-sources.jar\n", nts("build"));
        assertPrints(promisedBy(folder.resolve("KitUser.java")), java("-cp", "build/kit.jar", "KitUser.java"));
    }

    @Test
    void theExampleLibraryWorks() throws Exception {
        copy("examples/jvm-library");
        assertEquals(0, nts("build").status());
        assertPrints(
                "RangeError: air has a negative price\npaid 16.50\n", java("-cp", "build/basket.jar", "Customer.java"));
    }

    @Test
    void theExampleProgramCarriesGson() throws Exception {
        copy("examples/jvm-program");
        Path gson = Path.of(
                Gson.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Files.copy(gson, Files.createDirectories(folder.resolve("target")).resolve(gson.getFileName()));
        assertPrints("report: build/report.jar\n", nts("build"));
        assertPrints("""
                {
                  "9007199254740993": "2024-03-01, a FRIDAY",
                  "9007199254740995": "2025-01-02, a THURSDAY"
                }
                """, java("-jar", "build/report.jar"));
    }

    @Test
    void bindDeclaresGenericsAndOverloads() throws Exception {
        makeFixtureJar();
        assertEquals(0, nts("bind", "java", "my fixture.jar").status());
        String declarations = Files.readString(folder.resolve("java.d.ts"));
        for (String piece : List.of(
                "declare module \"java:com.example\"",
                "static which(value: number): string",
                "static which(value: bigint | number): string",
                "class List<E = any>")) {
            assertTrue(declarations.contains(piece), piece);
        }
    }

    @Test
    void aMissingClassOrPackageIsNamed() throws Exception {
        assertFails(1, "Lisp", check("import { Lisp } from 'java:java.util'; new Lisp();"));
        assertFails(1, "com.nowhere", check("import { A } from 'java:com.nowhere'; new A();"));
    }

    @Test
    void aBadJarIsNamed() throws Exception {
        write("torn.jar", "PK");
        String source = "import { List } from 'java:java.util'; List.of();";
        assertFails(1, "torn.jar", check(source, "-cp", "torn.jar"));
        assertFails(1, "absent.jar", check(source, "-cp", "absent.jar"));
        assertFails(1, "torn.jar", nts("bind", "java", "torn.jar"));
    }

    @Test
    void aNativeProgramCannotImportJava() throws Exception {
        write("app.ts", "import { List } from 'java:java.util'; List.of();");
        assertFails(1, "--backend jvm", nts("check", "app.ts"));
    }
}
