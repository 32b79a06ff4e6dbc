package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.build.Installation;
import dev.nts.build.NewProject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitTest extends Configured {
    @Test
    void aNewProjectRunsAndPassesTypeScriptsOwnCheck() throws Exception {
        assertEquals(0, nts("init").status());
        assertPrints("Hello, world!\n", nts("run"));
        Files.createSymbolicLink(folder.resolve("node_modules"), Checkout.HOME.resolve("node_modules"));
        String tsc = Installation.current().typescript().executable().toString();
        assertPrints("", Outcome.of(command(tsc, "--project", ".")));
    }

    /** Android's kinds need its tools to go further than a plan. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            SHARED_LIBRARY,  My Geometry,  build/libmy_geometry.so , true
            STATIC_LIBRARY,  t,            build/libt_api.a,         true
            JVM_APP,         a"b,          build/a-b.jar,            true
            JVM_LIBRARY,     class,        build/class.jar,          true
            ANDROID_APP,     42,           build/app-42.apk,         false
            ANDROID_LIBRARY, new,          build/new.aar,            false
            """)
    void eachKindIsValidWhateverItsFolderIsCalled(NewProject.Kind kind, String name, String output, boolean isChecked) {
        folder = folder.resolve(name);
        new NewProject(Installation.current(), folder, kind).write();
        var jobs = plan();
        assertEquals(output, outputsOf(jobs).getFirst());
        if (isChecked) assertEquals(1, jobs.getFirst().check(Checkout.COMPILER).modules());
    }

    @Test
    void noFileIsOverwritten() throws Exception {
        Path manifest = write("package.json", "{}");
        Path entry = write("src/main.ts", "console.log('mine');");
        assertTrue(nts("init").out().contains("kept  src/main.ts"));
        assertEquals("{}", Files.readString(manifest));
        assertEquals("console.log('mine');", Files.readString(entry));
        assertFails(1, "a project already", nts("init"));
        Files.delete(folder.resolve("nts-env.d.ts"));
        assertPrints("wrote nts-env.d.ts\n", nts("init"));
    }
}
