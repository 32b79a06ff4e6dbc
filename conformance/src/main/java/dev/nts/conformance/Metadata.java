package dev.nts.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** What the YAML at the top of a test says about how to run it. */
record Metadata(
        List<String> flags,
        List<String> features,
        List<String> includes,
        @Nullable Negative negative) {
    private static final String START = "/*---";
    private static final String END = "---*/";

    /** When an error is thrown. */
    enum Phase {
        PARSE,
        RESOLUTION,
        RUNTIME
    }

    /** @param type the name of the constructor of the error that the test must end with */
    record Negative(Phase phase, String type) {
        @Override
        public String toString() {
            return "a " + type + " in the " + phase.name().toLowerCase(Locale.ROOT) + " phase";
        }
    }

    static Metadata of(String source) {
        int start = source.indexOf(START);
        int end = source.indexOf(END, start);
        if (start < 0 || end < 0) throw new IllegalArgumentException("there is no metadata");
        Object yaml =
                new Yaml(new SafeConstructor(new LoaderOptions())).load(source.substring(start + START.length(), end));
        Map<?, ?> keys = yaml instanceof Map<?, ?> map ? map : Map.of();
        return new Metadata(
                strings(keys.get("flags")),
                strings(keys.get("features")),
                strings(keys.get("includes")),
                keys.get("negative") instanceof Map<?, ?> negative ? negative(negative) : null);
    }

    private static Negative negative(Map<?, ?> keys) {
        Phase phase = Phase.valueOf(String.valueOf(keys.get("phase")).toUpperCase(Locale.ROOT));
        return new Negative(phase, String.valueOf(keys.get("type")));
    }

    private static List<String> strings(@Nullable Object yaml) {
        return yaml instanceof List<?> list ? list.stream().map(String::valueOf).toList() : List.of();
    }

    boolean isAsync() {
        return flags.contains("async");
    }

    /** The files of the harness that run before the test, in order. */
    List<String> harness() {
        if (flags.contains("raw")) return List.of();
        List<String> files = new ArrayList<>(List.of("assert.js", "sta.js"));
        if (isAsync()) files.add("doneprintHandle.js");
        files.addAll(includes);
        return files.stream().distinct().toList();
    }

    List<Variant.Mode> modes() {
        if (flags.contains("module")) return List.of(Variant.Mode.MODULE);
        if (flags.contains("onlyStrict")) return List.of(Variant.Mode.STRICT);
        if (flags.contains("noStrict") || flags.contains("raw")) return List.of(Variant.Mode.SLOPPY);
        return List.of(Variant.Mode.SLOPPY, Variant.Mode.STRICT);
    }
}
