package dev.nts.build;

import dev.nts.backend.shared.LibraryLinker;
import dev.nts.backend.shared.ProductKind;
import dev.nts.frontend.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A library's description for pkg-config. It names its own folder, so the three files can be moved together. */
record PkgConfig(String name, String fileName, BuildOptions options) {
    static final String MARK = "# Written by nts.";

    /** With -I, a header of one of these names would hide the C library's from the whole program. */
    private static final List<String> SYSTEM_HEADERS = List.of("""
            assert complex crypt ctype endian errno error fcntl features float glob limits link locale math memory poll
            pthread regex search signal stdio stdlib string strings threads time unistd values wchar""".split("\\s"));

    /** @param linkFlags those of the C libraries that it calls */
    String text(Path entry, List<String> linkFlags) {
        boolean isStatic = options.product() == ProductKind.STATIC_LIBRARY;
        // With -l, the linker would prefer a shared library in the same folder.
        boolean isFoundByName = !isStatic && fileName.equals(options.fileName(name));
        String library = isFoundByName ? "-L${libdir} -l" + name : "${libdir}/" + word(fileName);
        String needed = Stream.concat(linkFlags.stream(), LibraryLinker.systemLibraries(options.target()).stream())
                .map(flag -> " " + word(flag))
                .collect(Collectors.joining());
        return """
                %s
                libdir=${pcfiledir}
                includedir=${pcfiledir}

                Name: %s
                Description: %s, compiled from TypeScript
                Version: %s
                Cflags: %s${includedir}
                Libs: %s%s
                """.formatted(
                        MARK,
                        name,
                        name,
                        versionOf(entry),
                        SYSTEM_HEADERS.contains(name) ? "-iquote" : "-I",
                        library,
                        isStatic ? needed : "\nLibs.private:" + needed);
    }

    private static String word(String text) {
        return text.replaceAll("\\R", " ").replaceAll("[^\\w=+,./:@-]", "\\\\$0");
    }

    private String versionOf(Path entry) {
        return options.libraryVersion()
                .or(Project.of(entry)::version)
                .filter(version -> version.matches("[\\w.+-]+"))
                .orElse("0.0.0");
    }
}
