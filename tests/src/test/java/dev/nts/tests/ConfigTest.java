package dev.nts.tests;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes in an nts.config.ts are reported at their line. */
class ConfigTest extends Shell {
    private void configure(String product) throws IOException {
        write("main.ts", "console.log('hello');");
        write("nts.config.ts", """
                import { app, defineConfig, library } from "@nts/config";
                export default defineConfig({ products: {
                  one: %s,
                } });
                """.formatted(product));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            app.jvm({ entry: "main.ts", clasPath: [] })                    | clasPath
            app.jvm({ entry: "absent.ts" })                                | absent.ts
            app.jvm({ entry: String(Math.random()) })                      | nts.config.ts
            app.android({ entry: "main.ts", id: "nodots" })                | nodots
            app.android({ entry: "main.ts", id: "a.b", minSdk: 21 })       | 26
            app.android({ entry: "main.ts", id: "a.b", arch: ["mips"] })   | mips
            library.jvm({ entry: "main.ts", package: "com.class" })        | com.class
            """)
    void aMistakeIsShown(String product, String piece) throws Exception {
        configure(product);
        Outcome outcome = ntsWith("HOME", folder.toString(), "build");
        assertFails(1, "nts.config.ts:3:", outcome);
        assertFails(1, piece, outcome);
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() throws Exception {
        configure("app.jvm({ entry: 'main.ts' })");
        write(
                "nts.config.ts",
                "\uFEFF" + Files.readString(folder.resolve("nts.config.ts")).replace("\n", "\r\n"));
        assertPrints("one: build/one.jar\n", nts("build"));
        assertPrints("hello\n", Outcome.of(command(Checkout.JAVA, "-jar", "build/one.jar")));
    }

    @Test
    void anUnknownProductListsTheKnown() throws Exception {
        configure("app.jvm({ entry: 'main.ts' })");
        assertFails(1, "the products are one", nts("build", "two"));
    }
}
