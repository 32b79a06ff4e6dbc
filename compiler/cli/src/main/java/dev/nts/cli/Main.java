package dev.nts.cli;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.build.BackendChoice;
import dev.nts.build.DebugProfile;
import dev.nts.build.Form;
import dev.nts.build.NewProject;
import dev.nts.build.Words;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.memory.MemoryProvider;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "nts",
        version = Main.VERSION,
        header = "Compiles TypeScript ahead of time to a native executable or library, a jar or an Android app.",
        mixinStandardHelpOptions = true,
        footer = {
            "%nExamples:",
            "  nts init my-tool",
            "  nts run app.ts --port 80",
            "  nts build app.ts -o app",
            "%nEnvironment:",
            "  NTS_CACHE_DIR      Where builds are cached (default: ~/.cache/nts).",
            "  NTS_JAVA_OPTIONS   Options for the compiler's JVM, such as -Xmx8g.",
            "%nExit codes: 0 success, 1 an error in the program or its surroundings, 2 wrong",
            "usage, 70 a fault in nts. `nts run` exits as the program does."
        })
public final class Main {
    static final String VERSION = "nts 0.1.0";
    static final int ERROR = 1;
    static final int INTERNAL_FAULT = 70;

    private static final List<String> BUILDERS = List.of("build", "run", "dev", "check", "explain", "c", "java");

    private Main() {}

    public static void main(String[] arguments) {
        Shutdown.install();
        var commandLine = withCommands(arguments)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::reportMisuse)
                .setExecutionExceptionHandler(Main::reportFailure);
        readAsWords(commandLine, Target.class);
        readAsWords(commandLine, ProductKind.class);
        readAsWords(commandLine, BackendChoice.class);
        readAsWords(commandLine, MemoryProvider.class);
        readAsWords(commandLine, DebugProfile.class);
        readAsWords(commandLine, Variant.Probe.class);
        readAsWords(commandLine, Form.class);
        readAsWords(commandLine, NewProject.Kind.class);
        for (String runner : List.of("run", "dev")) {
            if (commandLine.getSubcommands().get(runner) instanceof CommandLine run) run.setStopAtPositional(true);
        }
        System.exit(commandLine.execute(arguments));
    }

    private static <T extends Enum<T>> void readAsWords(CommandLine commandLine, Class<T> type) {
        commandLine.registerConverter(
                type,
                word -> Words.parse(type, word)
                        .orElseThrow(() -> new TypeConversionException(
                                "expected " + Words.anyOf(Words.choices(type)) + ", but was '" + word + "'")));
    }

    /** Reading a command's annotations takes time, so a command that builds is set up alone. */
    private static CommandLine withCommands(String[] arguments) {
        var commandLine = new CommandLine(new Main());
        String first = arguments.length == 0 ? "" : arguments[0];
        if (first.equals("run")) return commandLine.addSubcommand(RunCommand.class);
        if (first.equals("build")) return commandLine.addSubcommand(BuildCommand.class);
        if (first.equals("metadata")) return commandLine.addSubcommand(MetadataCommand.class);
        List.of(
                        InitCommand.class,
                        RunCommand.class,
                        DevCommand.class,
                        BuildCommand.class,
                        CheckCommand.class,
                        ExplainCommand.class,
                        BindCommand.class,
                        MetadataCommand.class,
                        DoctorCommand.class,
                        ReportCommand.class,
                        LibraryCommand.class,
                        HelpCommand.class)
                .forEach(commandLine::addSubcommand);
        return commandLine;
    }

    private static int reportMisuse(ParameterException misuse, String[] arguments) {
        CommandLine command = misuse.getCommandLine();
        PrintWriter err = command.getErr();
        if (arguments.length == 0) {
            command.usage(err);
        } else if (command.getParent() == null && arguments[0].matches(".*\\.[cm]?[jt]sx?")) {
            err.println("error: a command must come before the file");
            err.println("  help: try `nts run " + arguments[0] + "`");
        } else {
            err.println("error: " + misuse.getMessage());
            UnmatchedArgumentException.printSuggestions(misuse, err);
            err.println("  help: see `" + command.getCommandSpec().qualifiedName() + " --help`");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private static int reportFailure(Exception failure, CommandLine command, ParseResult parsed) {
        Failures.report(failure, BUILDERS.contains(command.getCommandName()) ? wordsOf(command) : List.of());
        return failure instanceof DiagnosticException ? ERROR : INTERNAL_FAULT;
    }

    /** The command and its options, with only the values that are one of a fixed few. Others may be paths or passwords. */
    private static List<String> wordsOf(CommandLine command) {
        Stream<String> options = command.getParseResult().matchedOptions().stream()
                .map(option -> option.longestName()
                        + (option.getValue() instanceof Enum<?> choice ? " " + Words.of(choice) : ""));
        return Stream.concat(Stream.of(command.getCommandName()), options).toList();
    }
}
