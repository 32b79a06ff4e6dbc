package dev.nts.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import dev.nts.build.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ModuleTableTest {
    @Test
    void theCompatibilityPageIsCurrent() throws Exception {
        Installation installation = Installation.current();
        String table = ModuleTable.render(new Compiler(installation, Cache.forUser(), Progress.SILENT).library());
        Path page = installation.home().resolve("docs/compatibility.md");
        String before = Files.readString(page).split(ModuleTable.HEADING, -1)[0];
        if (System.getProperty("update") != null) Files.writeString(page, before + table);
        assertEquals(before + table, Files.readString(page), "run this test with -Dupdate");
    }
}
