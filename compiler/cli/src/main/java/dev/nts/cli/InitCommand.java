package dev.nts.cli;

import dev.nts.build.Installation;
import dev.nts.build.NewProject;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", sortOptions = false, description = "Start a project. No file is overwritten.")
final class InitCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "Its folder, made if need be (default: this one).")
    Path folder = Path.of("");

    @Option(
            names = "--product",
            paramLabel = "KIND",
            description = "executable (the default), shared-library, static-library, jvm-app, jvm-library,"
                    + " android-app or android-library.")
    NewProject.Kind kind = NewProject.Kind.EXECUTABLE;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Override
    public void run() {
        List<NewProject.File> files = new NewProject(Installation.current(), folder, kind).write();
        files.forEach(file -> System.out.println((file.isNew() ? "wrote " : "kept  ") + file.path()));
        if (files.size() == 1) return;
        System.out.println("\nNext" + (folder.normalize().toString().isEmpty() ? "" : ", in " + folder) + ":");
        if (kind.canBeRun()) System.out.println("  nts run        builds and runs it");
        System.out.println("  nts build      writes it to build/");
        if (!isKept(files, "package.json")) System.out.println("  npm install    gives your editor Node's types");
        if (isKept(files, "tsconfig.json"))
            System.out.println(
                    "For your editor, let tsconfig.json include nts.config.ts and " + NewProject.EDITOR_TYPES);
    }

    private static boolean isKept(List<NewProject.File> files, String name) {
        return files.stream().anyMatch(file -> !file.isNew() && file.path().endsWith(name));
    }
}
