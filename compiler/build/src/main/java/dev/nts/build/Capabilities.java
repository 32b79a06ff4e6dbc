package dev.nts.build;

import dev.nts.backend.c.CBackend;
import dev.nts.backend.shared.Companions;
import dev.nts.backend.shared.Compilation;
import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Unit;
import dev.nts.ir.Capability;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which capabilities one build's target has, and the C and the libraries of those that the program calls. */
final class Capabilities {
    private final Path folder;
    private final Target target;
    private final NativeLibraries libraries;
    private final Map<Capability, NativeLibraries.Found> found = new EnumMap<>(Capability.class);
    private final Map<Capability, Op.Refuse> lacking = new EnumMap<>(Capability.class);

    Capabilities(Installation installation, BuildOptions options) {
        folder = installation.kernel().resolve("capabilities");
        target = options.variant().target();
        libraries = new NativeLibraries(
                installation, target, options.product() == ProductKind.SHARED_LIBRARY, System.getenv());
        if (options.targetsJvm()) {
            lacking.put(
                    Capability.BROTLI, new Op.Refuse("Brotli, which the JVM lacks", "use gzip, or build native code"));
            return;
        }
        for (Capability capability : Capability.values()) look(capability);
    }

    private void look(Capability capability) {
        Target.System system = target.system();
        if (capability == Capability.IO && (system == Target.System.WASI || system == Target.System.WINDOWS)) {
            String cause = "sockets and processes, which nts lacks for " + target.triple();
            lacking.put(capability, new Op.Refuse(cause, "build for Linux, macOS or the JVM"));
            return;
        }
        libraries
                .find(capability)
                .ifPresentOrElse(
                        library -> found.put(capability, library), () -> lacking.put(capability, notFound(capability)));
    }

    private Op.Refuse notFound(Capability capability) {
        NativeLibraries.Wanted wanted = NativeLibraries.wantedBy(capability);
        String where = target == Target.HOST ? "" : " for " + target.triple();
        return new Op.Refuse(wanted.title() + ", which was not found" + where, libraries.help(capability));
    }

    /** Each cause is to follow "needs". */
    Map<Capability, Op.Refuse> lacking() {
        return lacking;
    }

    /** Changes when a library comes, goes or is replaced. */
    String key() throws IOException {
        StringBuilder key = new StringBuilder();
        for (NativeLibraries.Found library : found.values()) key.append(stampOf(library));
        return key.toString();
    }

    private static String stampOf(NativeLibraries.Found library) throws IOException {
        StringBuilder stamp = new StringBuilder();
        for (Path archive : library.archives())
            stamp.append(" %s %d %s".formatted(archive, Files.size(archive), Files.getLastModifiedTime(archive)));
        return stamp.toString();
    }

    /** The intrinsics of each capability that the code calls. */
    static Map<Capability, Collection<KernelFunction>> calledBy(Program mir) {
        Map<Capability, Map<String, KernelFunction>> byName = new EnumMap<>(Capability.class);
        mir.functions()
                .values()
                .forEach(function -> function.forEachInstr(instr -> {
                    if (!(instr.op() instanceof Op.CallKernel(KernelFunction kernel))) return;
                    kernel.capability()
                            .ifPresent(owner -> byName.computeIfAbsent(owner, _ -> new TreeMap<>())
                                    .put(kernel.name(), kernel));
                }));
        Map<Capability, Collection<KernelFunction>> called = new EnumMap<>(Capability.class);
        byName.forEach((capability, functions) -> called.put(capability, functions.values()));
        return called;
    }

    /** Where the target lacks one, its intrinsics all give zero, and so the library learns that it is not linked. */
    Companions companions(Program mir) throws IOException {
        List<Compilation> units = new ArrayList<>();
        List<Path> archives = new ArrayList<>();
        for (var called : calledBy(mir).entrySet()) {
            NativeLibraries.Found library = found.get(called.getKey());
            if (library == null) {
                units.add(new Compilation(CBackend.givingZero(called.getValue()), List.of(), true));
            } else {
                units.addAll(unitsOf(folder.resolve(called.getKey().prefix()), library));
                archives.addAll(library.archives());
            }
        }
        return new Companions(units, archives, List.of());
    }

    private List<Compilation> unitsOf(Path sources, NativeLibraries.Found library) throws IOException {
        List<String> flags = List.of(
                "-ffunction-sections",
                "-fdata-sections",
                "-isystem" + library.headers().resolve(libraries.multiarch()),
                "-isystem" + library.headers());
        // An object is cached under its unit's text, which says nothing else of the files that it includes.
        String key = new Fingerprint().addFiles(sources).add(stampOf(library)).finish();
        List<Compilation> units = new ArrayList<>();
        try (Stream<Path> files = Files.list(sources)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".c"))
                    .sorted()
                    .toList()) {
                String text = "// " + key + "\n#define _GNU_SOURCE\n" + Files.readString(file);
                String name = folder.relativize(file).toString();
                units.add(new Compilation(new Unit(name, Unit.Language.C, text, Unit.Effort.FULL), flags, true));
            }
        }
        return units;
    }
}
