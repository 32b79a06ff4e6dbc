package dev.nts.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Toolchain;
import dev.nts.bind.c.Bindings;
import dev.nts.bind.c.Clang;
import dev.nts.bind.c.Libraries;
import dev.nts.bind.c.Recipe;
import dev.nts.bind.c.Setting;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code nts bind c} does. */
public final class CBindings {
    private static final Pattern TYPESCRIPT = Pattern.compile(".*(?<!\\.d)\\.m?ts");

    private CBindings() {}

    /**
     * Writes bindings, or writes them again, and gives lines that tell the user how it went.
     *
     * @param inputs headers, or one file of bindings
     * @param settings with paths from the working directory
     * @param target the host if null
     */
    public static List<String> write(
            List<String> inputs, List<Setting> settings, @Nullable Path chosen, @Nullable Target target) {
        boolean isAgain =
                inputs.size() == 1 && TYPESCRIPT.matcher(inputs.getFirst()).matches();
        Path output =
                isAgain ? Path.of(inputs.getFirst()) : Objects.requireNonNullElse(chosen, nameFor(inputs.getFirst()));
        if (isAgain && chosen != null) throw error("bindings are written again in their own place", "leave out -o");
        if (!TYPESCRIPT.matcher(output.toString()).matches())
            throw error(
                    "a program imports bindings as a module, so '" + output + "' will not do",
                    "end the name with .ts, and not with .d.ts");
        List<Setting> given = new ArrayList<>(settings);
        if (!isAgain) inputs.forEach(header -> given.add(new Setting(Setting.Key.HEADER, header)));
        try {
            Recipe recipe = recipeAt(output, isAgain);
            Recipe complete = recipe.with(given.stream()
                    .map(each -> relativeTo(recipe.folder(), each))
                    .toList());
            return LargeStack.call(() -> write(complete, output, Objects.requireNonNullElse(target, Target.HOST)));
        } catch (UncheckedIOException failure) {
            throw error(FileProblems.describe(Objects.requireNonNull(failure.getCause())), "");
        }
    }

    private static List<String> write(Recipe recipe, Path output, Target target) {
        var bindings = new Bindings(clangFor(target), recipe);
        Bindings.Written written = bindings.write();
        // What would fail every build is better told now.
        bindings.sources();
        new Libraries(recipe).flags(true);
        // That it is ours, if it exists, has been seen to.
        OutputFile.replacingOwn(output, List.of(), "").write(written.text());
        List<String> summary = new ArrayList<>(written.summary());
        summary.set(0, summary.getFirst() + " in " + output);
        return summary;
    }

    private static Path nameFor(String header) {
        return Path.of(header.replaceAll("^<|>$", "").replaceFirst(".*/", "").replaceFirst("\\.[^.]*$", "") + ".ts");
    }

    private static Recipe recipeAt(Path output, boolean mustExist) {
        Path folder = realFolder(
                Objects.requireNonNull(output.toAbsolutePath().normalize().getParent()));
        if (!mustExist && !Files.isRegularFile(output)) return new Recipe(folder, List.of());
        try {
            String text = new String(Files.readAllBytes(output), UTF_8).replaceFirst("^\uFEFF", "");
            if (text.startsWith(Recipe.MARK)) {
                Path own = Objects.requireNonNull(output.toRealPath().getParent());
                return Recipe.parse(own, new SourceText(output.toString(), text));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        throw error(
                "'" + output + "' exists, and is not a file of C bindings",
                "give a header, and choose another name with -o");
    }

    /** It need not exist yet. */
    private static Path realFolder(Path folder) {
        Path parent = folder.getParent();
        return Files.exists(folder) || parent == null
                ? Project.realPath(folder)
                : realFolder(parent).resolve(parent.relativize(folder));
    }

    /** A header that is not a file here is looked for as {@code #include <…>} does. */
    private static Setting relativeTo(Path folder, Setting setting) {
        String value = setting.value();
        boolean isPath = switch (setting.key()) {
            case HEADER -> Files.exists(Path.of(value)) || value.matches("\\.{0,2}/.*");
            case INCLUDE, SOURCE, LIBRARY_FOLDER -> true;
            case LIBRARY -> Libraries.isFile(value);
            case DEFINE, ONLY, RELEASE, RULE -> false;
        };
        if (!isPath) {
            boolean isBare = setting.key() == Setting.Key.HEADER && !value.startsWith("<");
            return isBare ? new Setting(setting.key(), "<" + value + ">") : setting;
        }
        Path path = Path.of(value).toAbsolutePath().normalize();
        // What is outside the user's tree, such as /usr/include, does not move with it.
        boolean staysAbsolute = Path.of(value).isAbsolute()
                && !path.startsWith(Path.of("").toAbsolutePath())
                && !path.startsWith(folder);
        String relative = folder.relativize(path).toString();
        return new Setting(
                setting.key(),
                staysAbsolute ? path.toString() : relative.startsWith("..") ? relative : "./" + relative);
    }

    /** Headers are read by clang, even if gcc compiles. */
    static Clang clangFor(Target target) {
        if (target != Target.HOST) {
            Path zig = Toolchain.require(System.getenv(), target).compiler();
            return new Clang(List.of(zig.toString(), "cc", "-target", target.triple()));
        }
        Map<String, String> usual = new HashMap<>(System.getenv());
        usual.remove("NTS_CC");
        return clangIn(System.getenv())
                .or(() -> clangIn(usual))
                .map(clang -> new Clang(List.of(clang.compiler().toString())))
                .orElseThrow(() ->
                        error("C headers are read by clang, and none was found", "install clang, or set NTS_CC to it"));
    }

    private static Optional<Toolchain> clangIn(Map<String, String> environment) {
        Optional<Toolchain> found = Toolchain.find(environment);
        try {
            return found.isPresent() && found.get().isClang() ? found : Optional.empty();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static DiagnosticException error(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
