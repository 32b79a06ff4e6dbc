package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Descriptors that are full, closed or left over, which only a shell can set up. The answers are Node's. */
class StandardStreamsTest extends Shell {
    private static final String PROGRAM = """
            import { execSync } from "node:child_process";
            import { openSync, readFileSync } from "node:fs";
            const tell = (error: any) => console.error(error?.message);
            process.stdout.on("error", () => {});
            const job = process.argv[2];
            if (job === "write") process.stdout.write("x", tell);
            if (job === "end") process.stdout.on("finish", () => console.error("finished")).end("x");
            if (job === "open") console.error(openSync("data", "w") > 2);
            if (job === "read") console.error(readFileSync(0).length);
            if (job === "spawn") console.error(`${execSync("test -e /dev/fd/7 || echo closed")}`.trim());
            """;

    @ParameterizedTest
    @ValueSource(strings = {"c", "jvm"})
    void failuresAreToldAndNothingTakesAStreamsPlace(String backend) throws Exception {
        write("app.ts", PROGRAM);
        assertPrints("", nts("build", "app.ts", "--backend", backend, "-o", "app"));
        String app = backend.equals("jvm") ? "\"$0\" -jar app" : "./app";
        Map<String, String> answers = Map.of(
                "write >/dev/full", "ENOSPC: no space left on device, write\n",
                "end >/dev/full", "",
                "end >/dev/null", "finished\n",
                "open >&-", "true\n",
                "read <&-", "0\n",
                "spawn 7<app.ts", "closed\n");
        for (var answer : answers.entrySet()) {
            Outcome outcome = Outcome.of(command("sh", "-c", app + " " + answer.getKey(), Checkout.JAVA));
            assertEquals(answer.getValue(), outcome.err(), answer.getKey());
        }
    }
}
