package dev.nts.backend.shared;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The C compiler for a target, which also links. */
public sealed interface Toolchain permits HostCompiler, Zig {
    /** What a run of the compiler printed, and whether it succeeded. */
    record Outcome(boolean succeeded, String output) {
        String firstLine() {
            return output.lines().findFirst().orElse("it printed nothing");
        }
    }

    /** The host's: the compiler that NTS_CC names; if that is not set, clang, or else gcc. */
    static Optional<Toolchain> find(Map<String, String> environment) {
        return HostCompiler.find(environment);
    }

    /** As {@link #find}, but tells the user if there is none. */
    static Toolchain require(Map<String, String> environment) {
        return require(environment, Target.HOST);
    }

    /** For any target but the host, that is the zig that NTS_ZIG names, or else the one on the PATH. */
    static Toolchain require(Map<String, String> environment, Target target) {
        return target == Target.HOST ? HostCompiler.require(environment) : Zig.require(environment, target);
    }

    Path compiler();

    /** The first line of what the compiler says about itself. */
    String version() throws IOException;

    /** Only clang takes LLVM IR. */
    boolean isClang() throws IOException;

    /** Changes with the target, and when the compiler is replaced. For cache keys, and so starts no process. */
    String fingerprint() throws IOException;

    /** Why the compiler cannot build even a trivial program, if it cannot. */
    Optional<String> problem() throws IOException;

    /** What the user can do about such a problem. */
    String installHelp();

    /** Runs it as {@code cc} for its target. */
    Outcome run(Path directory, List<String> arguments, String input) throws IOException;

    /**
     * @param headers the folder in which the unit finds what it includes
     * @param flags with {@code -c} or {@code -S} among them
     */
    Outcome compile(Unit unit, Path headers, List<String> flags, Path output) throws IOException;

    /** @param bundles made by {@link #bundle} */
    Outcome linkExecutable(List<Path> objects, List<Path> bundles, List<String> flags, Path output) throws IOException;

    /** Makes one file of many objects: an object for the host, and an archive for any other target. */
    Outcome bundle(List<Path> objects, Path output) throws IOException;
}
