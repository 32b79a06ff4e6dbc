package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns TypeScript's diagnostics into ours, and gives each a way out. */
final class TypeScriptErrors {
    private static final int CATEGORY_ERROR = 1;
    private static final String SYNTAX_HELP = "correct the syntax";

    private static final Set<Integer> MISSING_MODULE = Set.of(2307, 2882, 6053);

    private final Function<Path, String> names;
    private final Map<Path, SourceText> sources = new HashMap<>();

    TypeScriptErrors(Function<Path, String> names, List<ParsedFile> files) {
        this.names = names;
        files.forEach(file -> sources.put(file.path(), file.source()));
    }

    static List<JsonObject> errorsIn(JsonElement diagnostics) {
        return Json.objects(diagnostics).stream()
                .filter(diagnostic -> diagnostic.get("category").getAsInt() == CATEGORY_ERROR)
                .toList();
    }

    static int code(JsonObject error) {
        return error.get("code").getAsInt();
    }

    /** For an error in a text that is not on disk. */
    static Diagnostic syntaxErrorIn(SourceText source, JsonObject error) {
        return Diagnostic.error(placeIn(source, error), message(error), SYNTAX_HELP)
                .withCode("TS" + code(error));
    }

    Diagnostic syntaxError(JsonObject error) {
        return convert(error, SYNTAX_HELP);
    }

    Diagnostic configurationError(JsonObject error) {
        return convert(error, "correct tsconfig.json");
    }

    Diagnostic configError(JsonObject error) {
        return convert(error, "correct nts.config.ts");
    }

    /** These have no place, because TypeScript is given the options and not their file. */
    Diagnostic optionError(JsonObject error, Project project) {
        Path config = project.config();
        return convert(
                error, (config == null ? "" : "correct " + config + ", or ") + "pass --no-check to build anyway");
    }

    Diagnostic typeError(JsonObject error) {

        if (MISSING_MODULE.contains(code(error))) {
            return convert(error, "check the path, or install the package with npm");
        }
        return convert(error, "correct the types, or pass --no-check to build despite type errors");
    }

    private Diagnostic convert(JsonObject error, String help) {
        Diagnostic diagnostic =
                Diagnostic.error(placeOf(error), message(error), help).withCode("TS" + code(error));
        for (JsonObject related : Json.objects(error.get("relatedInformation"))) {
            Place place = placeOf(related);
            diagnostic = diagnostic.withNote(message(related) + (place == null ? "" : " (" + place + ")"));
        }
        return diagnostic;
    }

    private static String message(JsonObject error) {
        var message = new StringBuilder(error.get("text").getAsString());
        Json.objects(error.get("messageChain"))
                .forEach(detail -> message.append('\n').append(message(detail)));
        return message.toString();
    }

    private @Nullable Place placeOf(JsonObject error) {
        if (!error.has("fileName")) return null;
        Path file = Path.of(error.get("fileName").getAsString());
        if (!Files.isRegularFile(file)) return null;
        SourceText source =
                sources.computeIfAbsent(file, _ -> new SourceText(names.apply(file), SourceFiles.read(file)));
        return placeIn(source, error);
    }

    private static Place placeIn(SourceText source, JsonObject error) {
        return source.place(
                Math.max(0, error.get("pos").getAsInt()), error.get("end").getAsInt());
    }
}
