package dev.nts.cli;

import dev.nts.build.JavaBindings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bind",
        description = "Write TypeScript declarations for another language's library.",
        subcommands = {BindCCommand.class, BindCommand.Java.class})
final class BindCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Command(
            name = "java",
            sortOptions = false,
            description = "Declare Java classes, for your editor. A build makes its own from the class path.")
    static final class Java implements Runnable {
        @Parameters(
                arity = "1..*",
                paramLabel = "INPUT",
                description = "A jar, a module of the JDK such as java.base, or a package.")
        List<String> inputs = new ArrayList<>();

        @Option(
                names = {"-o", "--output"},
                paramLabel = "OUT",
                description = "Where to write (default: java.d.ts).")
        Path output = Path.of("java.d.ts");

        @Option(
                names = {"--class-path", "-cp"},
                paramLabel = "JARS",
                split = ":",
                description = "More jars, for the classes that those refer to.")
        List<Path> classPath = new ArrayList<>();

        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help and exit.")
        boolean help;

        @Override
        public void run() {
            int packages = JavaBindings.write(inputs, classPath, output);
            System.out.println("declared " + packages + (packages == 1 ? " package in " : " packages in ") + output);
        }
    }
}
