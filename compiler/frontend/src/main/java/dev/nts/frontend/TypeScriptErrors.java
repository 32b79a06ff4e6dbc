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
    private static final int CANNOT_REDECLARE = 2451;

    /**
     * The checker, not the parser, reports these, but they are early errors of JavaScript: Node would
     * refuse the file, so --no-check must too.
     */
    private static final Set<Integer> EARLY_ERRORS = Set.of(
            1013, 1014, 1048, 1049, 1053, 1054, 1091, 1104, 1105, 1107, 1113, 1114, 1115, 1116, 1123, 1155, 1163, 1171,
            1172, 1174, 1182, 1186, 1188, 1190, 1200, 1232, 1233, 1258, 1308, 1312, 1341, 1358, 1368, 1499, 1500, 1502,
            2357, 2364, 2392, 2406, 2462, 2480, 2481, 2487, 2492, 2528, 2777, 2778, 2779, 2780, 2781, 2815, 5076, 18006,
            18011, 18012, 18016, 18037, 18038, 18041);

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

    static boolean isEarlyError(JsonObject error) {
        if (code(error) != CANNOT_REDECLARE) return EARLY_ERRORS.contains(code(error));
        // A clash with another file's global declaration exists only for the checker.
        return Json.objects(error.get("relatedInformation")).stream()
                .allMatch(related -> error.get("fileName").equals(related.get("fileName")));
    }

    Diagnostic syntaxError(JsonObject error) {
        return convert(error, "correct the syntax");
    }

    Diagnostic configurationError(JsonObject error) {
        return convert(error, "correct tsconfig.json");
    }

    /** These have no place, because TypeScript is given the options and not their file. */
    Diagnostic optionError(JsonObject error, Project project) {
        Path config = project.config();
        return convert(
                error, (config == null ? "" : "correct " + config + ", or ") + "pass --no-check to build anyway");
    }

    Diagnostic typeError(JsonObject error) {
        if (isEarlyError(error)) return syntaxError(error);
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
        return source.place(
                Math.max(0, error.get("pos").getAsInt()), error.get("end").getAsInt());
    }
}
