package dev.nts.backend.shared;

import dev.nts.backend.shared.objects.CoffObject;
import dev.nts.backend.shared.objects.ElfObject;
import dev.nts.backend.shared.objects.MachObject;
import dev.nts.backend.shared.objects.ObjectFile;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes an archive that can be linked beside any other of ours. Each has a whole runtime, whose symbols and sections
 * must be its own. ELF objects are joined and the symbols made local. COFF and Mach-O objects cannot be joined, so
 * their symbols are renamed.
 *
 * @param mark letters and digits that tell this library from others
 */
record StaticLibrary(NativeBuilder builder, Predicate<String> isApi, String mark, Scratch scratch) {
    /** A section of instance.h, or a linker's symbol for one of its ends. */
    private static final Pattern SECTION =
            Pattern.compile("(|\\.|__start_|__stop_|section\\$\\w+\\$__DATA\\$)nts_([os])(?:bjects|tate)(\\$.)?");

    void write(List<Path> inputs, Path output) throws IOException {
        boolean isElf = builder.variant().target().system() == Target.System.LINUX;
        List<byte[]> contents = isElf ? List.of(joined(inputs)) : renamed(inputs);
        List<Path> members = new ArrayList<>();
        for (byte[] member : contents) members.add(Files.write(scratch.file(mark + members.size() + ".o"), member));
        List<String> arguments = new ArrayList<>(List.of("qcsD", output.toString()));
        members.forEach(member -> arguments.add(member.toString()));
        archiver(arguments, scratch.folder());
    }

    private byte[] joined(List<Path> inputs) throws IOException {
        Path joined = scratch.file("joined.o");
        builder.link(inputs, List.of("-r", "-nostdlib"), joined);
        return new ElfObject(Files.readAllBytes(joined))
                .keepingGlobal(isApi)
                .renamed(this::ownSection, this::ownSection);
    }

    private List<byte[]> renamed(List<Path> inputs) throws IOException {
        boolean isCoff = builder.variant().target().system() == Target.System.WINDOWS;
        List<ObjectFile> objects = new ArrayList<>();
        for (Path input : inputs) {
            for (Path member : input.toString().endsWith(".a") ? extract(input) : List.of(input)) {
                byte[] bytes = Files.readAllBytes(member);
                objects.add(isCoff ? new CoffObject(bytes) : new MachObject(bytes));
            }
        }
        Set<String> inner = objects.stream()
                .flatMap(object -> object.definitions().stream())
                .filter(isApi.negate())
                .collect(Collectors.toSet());
        UnaryOperator<String> rename = name -> inner.contains(name) ? name + "." + mark : ownSection(name);
        return objects.stream()
                .map(object -> object.renamed(rename, this::ownSection))
                .toList();
    }

    private String ownSection(String name) {
        Matcher section = SECTION.matcher(name);
        return section.matches() ? section.replaceFirst("$1nts_$2" + mark + "$3") : name;
    }

    private List<Path> extract(Path archive) throws IOException {
        Path folder = Files.createTempDirectory(scratch.folder(), "members");
        archiver(List.of("x", archive.toString()), folder);
        try (Stream<Path> members = Files.list(folder)) {
            return members.sorted().toList();
        }
    }

    private void archiver(List<String> arguments, Path folder) throws IOException {
        boolean isZig = builder.toolchain() instanceof Zig;
        Path tool = isZig ? builder.toolchain().compiler() : systemArchiver();
        List<String> all = Stream.concat(isZig ? Stream.of("ar") : Stream.of(), arguments.stream())
                .toList();
        builder.check(Tool.run(Tool.command(tool, all, folder), ""), "the archive");
    }

    private static Path systemArchiver() {
        return Tool.find(Stream.of("ar", "llvm-ar"), System.getenv())
                .orElseThrow(() -> new DiagnosticException(
                        Diagnostic.error("a static library needs `ar`, and none was found", "install binutils")));
    }
}
