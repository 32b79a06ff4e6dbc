package dev.nts.cli;

import dev.nts.backend.shared.Target;
import dev.nts.bind.c.Setting;
import dev.nts.bind.c.Setting.Key;
import dev.nts.build.CBindings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "c",
        sortOptions = false,
        description =
                "Write a module through which a program calls C. It records these options, so a build needs none.")
final class BindCCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "HEADER",
            description = "A header's path, or the name of an installed one. Or a file of bindings, to write it again.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Where to write (default: the header's name, with .ts).")
    @Nullable
    Path output;

    @Option(names = "--source", paramLabel = "FILE", description = "A C file to compile with the program.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = {"-l", "--library"},
            paramLabel = "LIBRARY",
            description = "A library to link: a name such as sqlite3, or the path of a .so, .a or .o file.")
    List<String> libraries = new ArrayList<>();

    @Option(
            names = {"-L", "--library-folder"},
            paramLabel = "FOLDER",
            description = "Where else to look for libraries.")
    List<String> libraryFolders = new ArrayList<>();

    @Option(
            names = {"-I", "--include"},
            paramLabel = "FOLDER",
            description = "Where else to look for headers.")
    List<String> includes = new ArrayList<>();

    @Option(
            names = {"-D", "--define"},
            paramLabel = "NAME[=VALUE]",
            description = "A macro, for the headers and the sources.")
    List<String> definitions = new ArrayList<>();

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "Bind only these. * stands for any text.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--release",
            paramLabel = "FUNCTION",
            split = ",",
            description = "A function that frees its first argument, and that `using` is to call.")
    List<String> releases = new ArrayList<>();

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = "What the header does not say, such as 'strdup.return string, owned free'.")
    List<String> rules = new ArrayList<>();

    @Option(
            names = "--target",
            paramLabel = "TRIPLE",
            description = "The machine whose headers to read (default: host). A build reads its own target's.")
    @Nullable
    Target target;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Override
    public void run() {
        List<Setting> settings = Stream.of(
                        settings(Key.INCLUDE, includes),
                        settings(Key.DEFINE, definitions),
                        settings(Key.SOURCE, sources),
                        settings(Key.LIBRARY, libraries),
                        settings(Key.LIBRARY_FOLDER, libraryFolders),
                        settings(Key.ONLY, only),
                        settings(Key.RELEASE, releases),
                        settings(Key.RULE, rules))
                .flatMap(each -> each)
                .toList();
        CBindings.write(inputs, settings, output, target).forEach(System.out::println);
    }

    private static Stream<Setting> settings(Key key, List<String> values) {
        return values.stream().map(value -> new Setting(key, value));
    }
}
