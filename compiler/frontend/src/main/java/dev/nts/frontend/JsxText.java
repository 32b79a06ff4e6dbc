package dev.nts.frontend;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The strings that JSX's text and attributes stand for. */
final class JsxText {
    private static final Pattern ENTITY = Pattern.compile("&(?:#([0-9]{1,9})|#x([0-9a-fA-F]{1,7})|(\\w+));");
    private static final int REACT = 2;

    private final TypeScriptServer server;
    private final Map<String, String> namedEntities = new HashMap<>();

    JsxText(TypeScriptServer server) {
        this.server = server;
    }

    /** Blanks next to the end of a line go, and the lines that are left are joined by spaces. */
    String ofChild(String written) {
        String[] lines = written.split("[\\n\\r\\u2028\\u2029]", -1);
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < lines.length; i++) {
            int start = 0;
            int end = lines[i].length();
            while (i > 0 && start < end && isBlank(lines[i].charAt(start))) start++;
            while (i < lines.length - 1 && end > start && isBlank(lines[i].charAt(end - 1))) end--;
            if (start < end) kept.add(decode(lines[i].substring(start, end)));
        }
        return String.join(" ", kept);
    }

    private static boolean isBlank(char unit) {
        return Character.isSpaceChar(unit) || "\t\u000b\f\u0085\u200b\ufeff".indexOf(unit) >= 0;
    }

    String decode(String written) {
        return ENTITY.matcher(written)
                .replaceAll(entity -> Matcher.quoteReplacement(
                        entity.group(3) != null
                                ? namedEntities.computeIfAbsent(entity.group(), this::askTypeScript)
                                : character(
                                        entity.group(1) != null
                                                ? Integer.parseInt(entity.group(1))
                                                : Integer.parseInt(entity.group(2), 16))));
    }

    private static String character(int point) {
        return Character.isValidCodePoint(point) ? Character.toString(point) : "\ufffd";
    }

    /** TypeScript has the table of names, and shows it only in its output. */
    private String askTypeScript(String entity) {
        JsonObject options = Json.object("fileName", "/entity.tsx", "compilerOptions", Json.object("jsx", REACT));
        String output = server.call(
                        "transpileModule", Json.object("input", "<A>" + entity + "</A>", "options", options))
                .getAsJsonObject()
                .get("outputText")
                .getAsString();
        String literal = output.substring(output.lastIndexOf(", \"") + 2, output.lastIndexOf('"') + 1);
        return JsonParser.parseString(literal).getAsString();
    }
}
