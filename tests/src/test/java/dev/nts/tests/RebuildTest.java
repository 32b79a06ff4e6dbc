package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.build.BuildOptions;
import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the cache may skip, and what it must notice. */
class RebuildTest extends Shell {
    private List<String> stagesOf(Path entry) {
        List<String> stages = new ArrayList<>();
        new Compiler(Installation.current(), new Cache(Checkout.CACHE, Cache.DEFAULT_LIMIT_BYTES), stages::add)
                .cachedExecutable(entry, BuildOptions.DEFAULTS);
        return stages;
    }

    @Test
    void anUnchangedProgramIsNotCompiledAgain() throws Exception {
        Path entry = write("app.ts", "console.log(1); // " + folder);
        assertTrue(stagesOf(entry).contains("lowering"));
        assertFalse(stagesOf(entry).contains("lowering"));
    }

    @Test
    void anEditAndANewFileThatWinsTheResolutionAreNoticed() throws Exception {
        write("app.ts", "import { word } from './word';\nconsole.log(word);");
        write("word/index.ts", "export const word = 'one';");
        assertPrints("one\n", nts("run", "app.ts"));
        write("word/index.ts", "export const word = 'two';");
        assertPrints("two\n", nts("run", "app.ts"));
        write("word.ts", "export const word = 'three';");
        assertPrints("three\n", nts("run", "app.ts"));
    }

    @Test
    void concurrentBuildsInAnEmptyCacheMatchABuildMadeElsewhere() throws Exception {
        String program = "console.log([3, 1, 2].sort().join());";
        List<Process> builds = new ArrayList<>();
        for (String name : List.of("a", "b")) {
            write(name + "/app.ts", program);
            ProcessBuilder command = command(LAUNCHER, "build", name + "/app.ts", "-o", name + "/app")
                    .redirectErrorStream(true);
            command.environment().put("NTS_CACHE_DIR", folder.resolve("cache").toString());
            builds.add(command.start());
        }
        Path elsewhere = Checkout.COMPILER.cachedExecutable(write("c/app.ts", program), BuildOptions.DEFAULTS);
        for (Process build : builds) {
            String said = new String(build.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, build.waitFor(), said);
        }
        assertEquals(-1, Files.mismatch(folder.resolve("a/app"), elsewhere));
        assertEquals(-1, Files.mismatch(folder.resolve("b/app"), elsewhere));
    }

    @Test
    void aBuildThatIsKilledWhileLinkingLosesNothing() throws Exception {
        write("app.ts", "console.log('new');");
        Path output = write("app", "previous");
        Path compiler = write("fatal-cc", """
                #!/bin/sh
                case "$*" in *' -c '*) exec cc "$@";; esac
                [ -e "$0.spent" ] && exec cc "$@"
                touch "$0.spent"
                for last; do :; done
                echo half >"$last"
                kill -KILL $PPID
                """);
        Files.setPosixFilePermissions(compiler, PosixFilePermissions.fromString("rwx------"));
        assertNotEquals(
                0, ntsWith("NTS_CC", compiler.toString(), "build", "app.ts").status());
        assertEquals("previous", Files.readString(output));
        assertPrints("", ntsWith("NTS_CC", compiler.toString(), "build", "app.ts"));
        assertPrints("new\n", execute("app"));
    }
}
