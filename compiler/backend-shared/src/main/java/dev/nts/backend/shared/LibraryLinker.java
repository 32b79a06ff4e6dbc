package dev.nts.backend.shared;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Links the objects of a library, so that another program can see its API and nothing else. */
public final class LibraryLinker {
    private final NativeBuilder builder;
    private final Variant variant;
    private final Target target;
    private final String fileName;
    private final Set<String> api;

    /** @param fileName what the library will be called, which a shared one records */
    public LibraryLinker(NativeBuilder builder, String fileName, Set<String> api) {
        this.builder = builder;
        this.fileName = fileName;
        this.api = api;
        variant = builder.variant();
        target = variant.target();
    }

    /** What the library needs of the system, and so a program that links a static one. */
    public static List<String> systemLibraries(Target target) {
        return target.system() == Target.System.LINUX ? List.of("-lm", "-lpthread") : List.of();
    }

    /** @param bundles made by {@link NativeBuilder#buildBundle} */
    public void link(List<Path> objects, List<Path> bundles, Companions companions, Path output) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            List<Path> inputs = new ArrayList<>(objects);
            // To zig, a file's extension tells its kind.
            for (Path bundle : bundles)
                inputs.add(Files.copy(bundle, scratch.file(inputs.size() + (target == Target.HOST ? ".o" : ".a"))));
            // A DLL records the name that it is linked under, and so does a Mach-O file's signature.
            Path product = Files.createDirectory(scratch.file("product")).resolve(fileName);
            if (variant.product() == ProductKind.SHARED_LIBRARY)
                builder.link(inputs, sharedFlags(companions, scratch), product);
            else new StaticLibrary(builder, api::contains, mark(), scratch).write(inputs, product);
            Files.copy(product, output, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Two libraries that one program links have different names. A Mach-O section's has sixteen letters at most. */
    private String mark() {
        return HexFormat.of().toHexDigits(Symbols.hash(fileName)).substring(0, 10);
    }

    private List<String> sharedFlags(Companions companions, Scratch scratch) throws IOException {
        List<String> flags = new ArrayList<>(List.of("-shared", "-O2"));
        flags.addAll(companions.linkFlags());
        flags.addAll(systemLibraries(target));
        // Unlike -Wl, -Xlinker leaves a comma in the name alone.
        flags.addAll(
                switch (target.system()) {
                    case LINUX ->
                        List.of(
                                "-Wl,--gc-sections,--as-needed,--build-id=none",
                                "-Xlinker",
                                "-soname",
                                "-Xlinker",
                                fileName);
                    case MACOS -> List.of("-Wl,-dead_strip", "-install_name", "@rpath/" + fileName);
                    case WINDOWS, WASI -> List.of();
                });
        boolean isSanitized = variant.probe() == Variant.Probe.SANITIZE;
        if (isSanitized) flags.add("-fsanitize=address");
        // Otherwise a missing symbol would show only when some program loaded the library.
        else if (target.system() == Target.System.LINUX) flags.add("-Wl,-z,defs");
        if (target.system() == Target.System.LINUX) flags.add("-Wl,--version-script=" + versionScript(scratch));
        if (!variant.debugInfo()) flags.add("-s");
        return flags;
    }

    /** Hidden visibility does not reach the linker's own symbols, or those of the static libraries that are linked in. */
    private Path versionScript(Scratch scratch) throws IOException {
        String symbols = String.join("; ", new TreeSet<>(api));
        return Files.writeString(scratch.file("exports"), "{ global: " + symbols + "; local: *; };\n");
    }
}
