package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SourceTextTest extends Shell {
    @Test
    void onlyAFileWhoseFunctionsAreShownIsInTheExecutable() throws Exception {
        write("called.ts", "export const twice = (n: number) => /* never shown */ 2 * n;");
        write("main.ts", """
                import { twice } from "./called.ts"; // never shown
                console.log(twice, twice(2), String((n: number) => /* shown */ n));
                """);
        assertPrints("", nts("build", "main.ts"));
        assertPrints("[Function: twice] 4 (n        ) => /* shown */ n\n", execute("main"));
        assertFalse(Files.readString(folder.resolve("main"), StandardCharsets.ISO_8859_1)
                .contains("never shown"));
    }
}
