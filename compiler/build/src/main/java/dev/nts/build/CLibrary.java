package dev.nts.build;

import dev.nts.backend.shared.Companions;
import dev.nts.backend.shared.Compilation;
import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Unit;
import dev.nts.c.api.CApi;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** A C library under the name of its file, with the header and the pkg-config file that go beside it. */
final class CLibrary {
    /** The runtime's own symbols start with these. */
    private static final Set<String> TAKEN_PREFIXES = Set.of("nts", "kernel", "d", "f", "g", "t");

    /** The linker would take such a library for the system's. */
    private static final Set<String> SYSTEM_LIBRARIES = Set.of("c", "m", "dl", "rt", "pthread");

    private final CApi api;
    private final BuildOptions options;
    private final Path output;
    private final String name;
    private final String prefix;

    CLibrary(CApi api, BuildOptions options, Path output) {
        this.api = api;
        this.options = options;
        this.output = output;
        checkName(output, options);
        name = nameOf(output);
        prefix = name.replaceAll("\\W", "_");
    }

    static boolean isUsableName(String name) {
        return name.matches("[A-Za-z][\\w.+-]*")
                && !SYSTEM_LIBRARIES.contains(name)
                && !TAKEN_PREFIXES.contains(name.toLowerCase(Locale.ROOT));
    }

    static void checkName(Path output, BuildOptions options) {
        String name = nameOf(output);
        if (!isUsableName(name))
            throw new DiagnosticException(Diagnostic.error(
                    "'" + name
                            + (SYSTEM_LIBRARIES.contains(name)
                                    ? "' is a library of the system's"
                                    : "' cannot start the names of a C API"),
                    "choose another with -o or a product's `name`, as for " + options.fileName("shapes")
                            + ": an ASCII letter and then letters, digits, - and _, and none of "
                            + new TreeSet<>(TAKEN_PREFIXES)));
    }

    /** A file that is called just "library" keeps its first letters. */
    static String nameOf(Path output) {
        String file = String.valueOf(output.getFileName());
        String stem = file.replaceFirst("\\.(so(\\.\\d+)*|a|dylib)$", "");
        return stem.equals(file) ? file.replaceFirst("\\.(dll|lib)$", "") : stem.replaceFirst("^lib(?=.)", "");
    }

    static List<Path> filesBeside(Path output) {
        return List.of(output.resolveSibling(nameOf(output) + ".h"), output.resolveSibling(nameOf(output) + ".pc"));
    }

    String fileName() {
        return String.valueOf(output.getFileName());
    }

    Set<String> symbols() {
        return api.symbols(prefix);
    }

    Companions companions(Program mir) {
        String source = (options.product() == ProductKind.SHARED_LIBRARY ? "#define NTS_SHARED\n" : "")
                + api.source(prefix, mir);
        var unit = new Unit("api.c", Unit.Language.C, source, Unit.Effort.FULL);
        return new Companions(List.of(new Compilation(unit, List.of(), true)), List.of());
    }

    /** Refuses at once, rather than after the build, to replace a header or a description that is not ours. */
    Runnable writerOfFilesBeside(Set<Path> inputs, Path entry, List<String> linkFlags) {
        List<Path> paths = filesBeside(output);
        var header = OutputFile.onlyOwn(paths.getFirst(), inputs, CApi.MARK);
        var description = OutputFile.onlyOwn(paths.getLast(), inputs, PkgConfig.MARK);
        return () -> {
            header.write(api.header(prefix));
            description.write(new PkgConfig(name, fileName(), options).text(entry, linkFlags));
        };
    }
}
