package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.snapshot.Trivia;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file's JSX calls, by tsconfig.json and the file's own pragmas.
 *
 * @param importSource the package of the automatic runtime; null for the classic one
 */
record JsxSettings(@Nullable String importSource, boolean isDevelopment, String factory, String fragment) {
    private static final int REACT = 2;
    private static final int REACT_JSX = 4;
    private static final int REACT_JSX_DEV = 5;
    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern PRAGMA = Pattern.compile("@(jsx\\w*)[ \\t]+([^\\s*]+)");

    /** Empty if the options leave JSX as it is. */
    static Optional<JsxSettings> of(JsonObject options, String text) {
        int mode = options.has("jsx") ? options.get("jsx").getAsInt() : 0;
        if (mode != REACT && mode != REACT_JSX && mode != REACT_JSX_DEV) return Optional.empty();
        Map<String, String> pragmas = pragmas(text);
        String runtime = pragmas.getOrDefault("jsxruntime", "");
        String source = pragmas.getOrDefault("jsximportsource", option(options, "jsxImportSource", ""));
        boolean isAutomatic =
                !runtime.equals("classic") && (mode != REACT || !source.isEmpty() || runtime.equals("automatic"));
        String namespace = option(options, "reactNamespace", "React");
        return Optional.of(new JsxSettings(
                isAutomatic ? (source.isEmpty() ? "react" : source) : null,
                mode == REACT_JSX_DEV,
                pragmas.getOrDefault("jsx", option(options, "jsxFactory", namespace + ".createElement")),
                pragmas.getOrDefault("jsxfrag", option(options, "jsxFragmentFactory", namespace + ".Fragment"))));
    }

    private static String option(JsonObject options, String name, String fallback) {
        return options.has(name) ? options.get(name).getAsString() : fallback;
    }

    /** They count only in block comments before the first token. */
    private static Map<String, String> pragmas(String text) {
        Map<String, String> pragmas = new HashMap<>();
        COMMENT.matcher(text.substring(0, Trivia.scan(text, 0).end()))
                .results()
                .filter(comment -> comment.group().startsWith("/*"))
                .flatMap(comment -> PRAGMA.matcher(comment.group()).results())
                .forEach(pragma -> pragmas.put(pragma.group(1).toLowerCase(Locale.ROOT), pragma.group(2)));
        return pragmas;
    }
}
