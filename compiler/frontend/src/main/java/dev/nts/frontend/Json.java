package dev.nts.frontend;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Short ways to write the API's requests and read its answers, where null stands for an empty list. */
final class Json {
    private Json() {}

    static JsonObject object(Object... keysAndValues) {
        var object = new JsonObject();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.add((String) keysAndValues[i], of(keysAndValues[i + 1]));
        }
        return object;
    }

    static JsonElement of(Object value) {
        return switch (value) {
            case JsonElement element -> element;
            case String text -> new JsonPrimitive(text);
            case Path path -> new JsonPrimitive(path.toString());
            case Number number -> new JsonPrimitive(number);
            case Boolean truth -> new JsonPrimitive(truth);
            case Collection<?> items -> {
                var array = new JsonArray();
                items.forEach(item -> array.add(of(item)));
                yield array;
            }
            default -> throw new IllegalArgumentException("not JSON: " + value.getClass());
        };
    }

    static List<JsonElement> elements(@Nullable JsonElement array) {
        return array == null || array.isJsonNull()
                ? List.of()
                : array.getAsJsonArray().asList();
    }

    static List<JsonObject> objects(@Nullable JsonElement array) {
        return elements(array).stream().map(JsonElement::getAsJsonObject).toList();
    }

    static List<String> strings(@Nullable JsonElement array) {
        return elements(array).stream().map(JsonElement::getAsString).toList();
    }

    static List<Path> paths(@Nullable JsonElement array) {
        return strings(array).stream().map(Path::of).toList();
    }

    static boolean isString(JsonElement value) {
        return value instanceof JsonPrimitive primitive && primitive.isString();
    }

    static boolean flag(JsonObject object, String key, boolean fallback) {
        JsonElement value = object.get(key);
        return value == null || value.isJsonNull() ? fallback : value.getAsBoolean();
    }
}
