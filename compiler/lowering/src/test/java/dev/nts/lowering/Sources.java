package dev.nts.lowering;

import dev.nts.frontend.Frontend;
import dev.nts.frontend.Project;
import dev.nts.frontend.TypeScriptInstallation;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.lowering.modules.HostModules;
import dev.nts.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Takes sources through the real frontend and the lowering. */
final class Sources {
    static final Path HOME = Path.of(System.getProperty("nts.home"));
    static final Path LIBRARY = HOME.resolve("runtime/library");

    private Sources() {}

    static Frontend frontend() {
        return new Frontend(TypeScriptInstallation.find(HOME));
    }

    /** Writes names and texts in turn. The first file is the entry. */
    static Snapshot program(Path folder, String... files) throws IOException {
        Files.writeString(folder.resolve("package.json"), "{ \"type\": \"module\" }");
        for (int i = 0; i < files.length; i += 2) Files.writeString(folder.resolve(files[i]), files[i + 1]);
        return frontend()
                .readProgram(Project.of(folder.resolve(files[0])), false)
                .snapshot();
    }

    static Program lower(Path folder, String... files) throws IOException {
        Program program = Lowering.lowerProgram(program(folder, files), HostModules.NONE);
        program.functions().values().forEach(Verifier::verifyHir);
        return program;
    }

    /** A library of the two declaration files and one more, named sample.ts. */
    static Snapshot library(Path folder, String text) throws IOException {
        for (String name : new String[] {"tsconfig.json", "language.d.ts", "kernel.d.ts"}) {
            Files.copy(LIBRARY.resolve(name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("sample.ts"), text);
        return frontend().readLibrary(folder, false);
    }

    static Stream<Op> ops(Program program, String function) {
        return program.functions().get(function).blocks().stream()
                .flatMap(block -> block.instrs().stream())
                .map(instr -> instr.op());
    }
}
