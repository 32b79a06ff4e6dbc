package dev.nts.metadata;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An app's or a plugin's native-api-usage.json. */
final class RuleFile {
    static final String USES = "uses";
    static final String WHITELIST = "whitelist";
    static final String BLACKLIST = "blacklist";
    static final String WITH_PLUGINS = "whitelist-plugins-usages";
    static final String IGNORE_PLUGINS = "ignore-plugins";
    static final String DYNAMIC = "dynamic";

    final Path path;
    private final JsonObject json;

    RuleFile(Path path) {
        this.path = path;
        this.json = Inputs.json(path);
    }

    String shown() {
        return Inputs.shown(path);
    }

    boolean has(String key) {
        return json.has(key) && !json.get(key).isJsonNull();
    }

    Set<String> keys() {
        return json.keySet();
    }

    boolean flag(String key) {
        if (!has(key)) return false;
        if (json.get(key) instanceof JsonPrimitive value && value.isBoolean()) return value.getAsBoolean();
        throw wrong(key, "true or false");
    }

    List<Rule> rules(String key) {
        return Rule.parseAll(strings(key), shown());
    }

    List<String> strings(String key) {
        return has(key) ? strings(key, json.get(key)) : List.of();
    }

    /** For each declared place, the rules for what it needs. */
    Map<String, List<Rule>> dynamicPlaces() {
        Map<String, List<Rule>> places = new LinkedHashMap<>();
        if (!has(DYNAMIC)) return places;
        if (!(json.get(DYNAMIC) instanceof JsonObject declared))
            throw wrong(DYNAMIC, "an object such as { \"app/main.ts:12\": [\"*:UISwitch\"] }");
        declared.asMap().forEach((place, needs) -> places.put(place, Rule.parseAll(strings(place, needs), shown())));
        return places;
    }

    private List<String> strings(String key, JsonElement value) {
        if (!(value instanceof JsonArray array)) throw wrong(key, "an array of strings");
        List<String> strings = new ArrayList<>();
        for (JsonElement element : array) {
            if (element instanceof JsonPrimitive text && text.isString()) strings.add(text.getAsString());
            // A comma after the last element is read as a null.
            else if (!element.isJsonNull()) throw wrong(key, "an array of strings");
        }
        return strings;
    }

    private DiagnosticException wrong(String key, String wanted) {
        return Inputs.error("\"" + key + "\" in '" + shown() + "' must be " + wanted, "correct it");
    }
}
