package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.build.BuildRequest;
import dev.nts.build.Job;
import dev.nts.build.Packaging;
import dev.nts.build.Products;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Plans the builds of a configuration in this process, which is far quicker than the launcher. */
abstract class Configured extends Shell {
    /** The members start on line 3. */
    void writeConfig(String name, String members) throws IOException {
        write(name, """
                import { app, defineConfig, library } from "@nts/config";
                export default defineConfig({
                %s
                });
                """.formatted(members));
    }

    List<Job> plan(String name, BuildRequest flags) {
        return new Products(Checkout.COMPILER, folder.resolve("nts.config.ts"))
                .choose(name, flags)
                .toBuild(Packaging.DEFAULTS, null);
    }

    List<Job> plan() {
        return plan(null, new BuildRequest());
    }

    List<String> outputsOf(List<Job> jobs) {
        return jobs.stream()
                .map(job -> folder.relativize(job.output().toAbsolutePath().normalize())
                        .toString())
                .toList();
    }

    static void assertRefused(Executable work, String... pieces) {
        String message = assertThrows(DiagnosticException.class, work).getMessage();
        for (String piece : pieces) assertTrue(message.contains(piece), message);
    }
}
