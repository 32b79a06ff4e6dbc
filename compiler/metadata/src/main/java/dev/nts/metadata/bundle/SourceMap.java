package dev.nts.metadata.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import dev.nts.metadata.io.Inputs;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An ECMA-426 source map. It only makes messages better, so one that is absent or broken maps nothing. */
final class SourceMap {
    private static final String COMMENT = "sourceMappingURL=";
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final Pattern BUNDLER_PREFIX = Pattern.compile("^(webpack://[^/]*/|file://)?(\\.\\.?/)*");
    private static final int MORE_DIGITS = 32;

    private record Source(String name, String text) {}

    /** Lines and columns count from zero. */
    private record Mapping(@Nullable Source source, int line, int column) {}

    private final TreeMap<Long, Mapping> mappings = new TreeMap<>();
    private final Map<Source, SourceText> texts = new IdentityHashMap<>();

    static SourceMap of(Path script, String text) {
        var map = new SourceMap();
        try {
            map.add(load(script, text), 0, 0);
            return map;
        } catch (RuntimeException absentOrBroken) {
            return new SourceMap();
        }
    }

    private static JsonObject load(Path script, String text) {
        int comment = text.lastIndexOf(COMMENT);
        String url = comment < 0
                ? ""
                : text.substring(comment + COMMENT.length())
                        .lines()
                        .findFirst()
                        .orElse("")
                        .strip();
        if (url.startsWith("data:")) {
            byte[] json = Base64.getMimeDecoder().decode(url.substring(url.indexOf(',') + 1));
            return JsonParser.parseString(new String(json, UTF_8)).getAsJsonObject();
        }
        Path named =
                script.resolveSibling(URLDecoder.decode(url.replace("+", "%2B").replaceFirst("^file://", ""), UTF_8));
        return Inputs.json(Files.isRegularFile(named) ? named : Path.of(script + ".map"));
    }

    private void add(JsonObject map, int firstLine, int firstColumn) {
        if (map.get("sections") instanceof JsonArray sections) {
            for (JsonElement element : sections) {
                JsonObject offset = element.getAsJsonObject().getAsJsonObject("offset");
                add(
                        element.getAsJsonObject().getAsJsonObject("map"),
                        offset.get("line").getAsInt(),
                        offset.get("column").getAsInt());
            }
            return;
        }
        List<Source> sources = sources(map);
        int[] fields = new int[5];
        String[] lines = map.get("mappings").getAsString().split(";", -1);
        for (int line = 0; line < lines.length; line++) {
            fields[0] = line == 0 ? firstColumn : 0;
            for (String segment : lines[line].split(",", -1)) {
                int count = advance(fields, segment);
                if (count == 0) continue;
                mappings.put(
                        key(firstLine + line, fields[0]),
                        new Mapping(count < 4 ? null : sources.get(fields[1]), fields[2], fields[3]));
            }
        }
    }

    private static List<Source> sources(JsonObject map) {
        List<Source> sources = new ArrayList<>();
        JsonArray contents = map.get("sourcesContent") instanceof JsonArray given ? given : new JsonArray();
        for (JsonElement name : map.getAsJsonArray("sources")) {
            int index = sources.size();
            sources.add(new Source(
                    BUNDLER_PREFIX.matcher(textOf(name)).replaceFirst(""),
                    index < contents.size() ? textOf(contents.get(index)) : ""));
        }
        return sources;
    }

    private static String textOf(JsonElement value) {
        return value.isJsonNull() ? "" : value.getAsString();
    }

    /** Adds a segment's base 64 differences to the fields, and returns how many it had. */
    private static int advance(int[] fields, String segment) {
        int count = 0;
        for (int at = 0, value = 0, shift = 0; at < segment.length(); at++) {
            int digit = DIGITS.indexOf(segment.charAt(at));
            value |= digit % MORE_DIGITS << shift;
            shift += 5;
            if (digit >= MORE_DIGITS) continue;
            fields[count++] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
            value = 0;
            shift = 0;
        }
        return count;
    }

    private static long key(int line, int column) {
        return (long) line << Integer.SIZE | column;
    }

    Place original(Place emitted) {
        var found = mappings.floorEntry(key(emitted.line() - 1, emitted.column() - 1));
        if (found == null || found.getKey() < key(emitted.line() - 1, 0)) return emitted;
        Mapping mapping = found.getValue();
        Source source = mapping.source();
        if (source == null || mapping.line() < 0 || mapping.column() < 0) return emitted;
        return texts.computeIfAbsent(source, _ -> new SourceText(source.name(), source.text()))
                .place(mapping.line() + 1, mapping.column() + 1, emitted.width());
    }
}
