package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DevTest extends Shell {
    /** Not a measure of speed: it only keeps a test that hangs from hanging the whole run. */
    private static final int PATIENCE_MINUTES = 2;

    private static final String SERVER = """
            import { word } from "./lib/word.ts";
            process.on("SIGTERM", () => console.log("told to stop"));
            console.log("running", word, process.argv[2], process.env.LC_ALL, process.pid);
            setInterval(() => {}, 1000);
            """;

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final List<String> seen = new ArrayList<>();
    private Process dev;

    private void start(String... arguments) throws IOException {
        ProcessBuilder command = command(LAUNCHER, arguments).redirectErrorStream(true);
        command.environment().remove("LC_ALL");
        dev = command.start();
        Thread.ofVirtual().start(() -> dev.inputReader().lines().forEach(lines::add));
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (dev == null) return;
        dev.toHandle().destroy();
        dev.waitFor();
    }

    private String await(String text) throws InterruptedException {
        while (true) {
            String line = lines.poll(PATIENCE_MINUTES, TimeUnit.MINUTES);
            assertTrue(line != null, "no '" + text + "' after " + seen);
            seen.add(line);
            if (line.contains(text)) return line;
        }
    }

    private static ProcessHandle processOf(String line) {
        return ProcessHandle.of(Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .orElseThrow();
    }

    private static String word(String value) {
        return "export const word: string = " + value + ";\n";
    }

    @Test
    void theLastGoodBuildRunsUntilThereIsABetterOneAndNothingOutlivesTheCommand() throws Exception {
        write("app.ts", SERVER);
        Path module = write("lib/word.ts", word("'one'"));
        start("dev", "app.ts", "--port");
        ProcessHandle first = processOf(await("running one --port undefined"));

        write("lib/word.ts", word("1"));
        await("TS2322");
        await("lib/word.ts changed; the build failed, and the last good build is still running");
        Files.delete(module);
        await("lib/word.ts is gone");
        assertTrue(first.isAlive());

        Files.move(write("lib/.word.ts.swp", word("'two'")), module, StandardCopyOption.ATOMIC_MOVE);
        await("told to stop");
        ProcessHandle second = processOf(await("running two"));
        assertFalse(first.isAlive());

        List<ProcessHandle> all = dev.descendants().toList();
        assertTrue(all.contains(second));
        stop();
        for (ProcessHandle each : all) each.onExit().get(PATIENCE_MINUTES, TimeUnit.MINUTES);
    }

    @Test
    void itStartsWithoutAGoodBuildAndFollowsBurstsAndNewFolders() throws Exception {
        write("app.ts", "import { word } from './lib/word.ts';\nconsole.log('said', word);\nprocess.exitCode = 3;\n");
        start("dev", "app.ts");
        await("the build failed, and waiting for changes");
        write("lib/word.ts", word("'first'"));
        await("said first");
        await("exited with 3");

        for (int i = 0; i <= 50; i++) write("lib/word.ts", word("'burst " + i + "'"));
        await("said burst 50");

        Files.move(folder.resolve("lib"), folder.resolve("away"));
        await("the build failed");
        write("lib/word.ts", word("'back'"));
        await("said back");
    }

    @Test
    void aNewFileIsSeenInAFolderThatHeldNoInputAndAChildOfAProgramThatEndedIsStopped() throws Exception {
        write("app.ts", "import './lib/start.ts';");
        Files.createDirectory(folder.resolve("lib"));
        start("dev", "app.ts");
        await("the build failed");
        write("lib/start.ts", """
                import { spawn } from "node:child_process";
                console.log("child", spawn("sleep", ["600"]).pid);
                setTimeout(() => process.exit(1), 2000);
                """);
        ProcessHandle child = processOf(await("child "));
        await("exited with 1");
        stop();
        child.onExit().get(PATIENCE_MINUTES, TimeUnit.MINUTES);
    }

    @Test
    void aMistypedEntryIsAnError() throws Exception {
        assertFails(1, "cannot find the file", nts("dev", "absent.ts"));
    }
}
