package dev.nts.snapshot;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Writes a snapshot as JSON Lines: a header, then each module followed by its nodes in source order. A
 * node names its parent by number, so that a deep tree needs no deep JSON.
 */
public final class SnapshotWriter {
    private static final Gson GSON = new Gson();

    private final StringBuilder out = new StringBuilder();

    private SnapshotWriter() {}

    public static String write(Snapshot snapshot) {
        var writer = new SnapshotWriter();
        writer.line(header(snapshot));
        snapshot.modules().forEach(writer::module);
        return writer.out.toString();
    }

    private static JsonObject header(Snapshot snapshot) {
        var json = new JsonObject();
        json.addProperty("version", Snapshot.VERSION);
        json.addProperty("entry", snapshot.entry());
        json.addProperty("useDefineForClassFields", snapshot.options().useDefineForClassFields());
        json.addProperty("verbatimModuleSyntax", snapshot.options().verbatimModuleSyntax());
        json.addProperty("experimentalDecorators", snapshot.options().experimentalDecorators());
        json.addProperty("emitDecoratorMetadata", snapshot.options().emitDecoratorMetadata());
        json.add("java", GSON.toJsonTree(snapshot.java()));
        return json;
    }

    private void module(SourceModule module) {
        var json = new JsonObject();
        json.addProperty("module", module.path());
        json.addProperty("format", module.format().name());
        json.add("resolutions", resolutions(module.resolutions()));
        json.add("requires", resolutions(module.requires()));
        json.add("placement", GSON.toJsonTree(module.placement()));
        json.addProperty("text", module.text());
        line(json);

        Map<Node, Integer> numbers = new IdentityHashMap<>();
        module.root().walk(node -> {
            numbers.put(node, numbers.size());
            line(node(node, numbers));
        });
    }

    private static JsonObject resolutions(Map<String, Resolution> resolutions) {
        var json = new JsonObject();
        resolutions.forEach((specifier, resolution) -> {
            JsonObject target = GSON.toJsonTree(resolution).getAsJsonObject();
            target.addProperty("kind", resolution.getClass().getSimpleName());
            json.add(specifier, target);
        });
        return json;
    }

    private static JsonObject node(Node node, Map<Node, Integer> numbers) {
        var json = new JsonObject();
        json.addProperty("node", numbers.get(node));
        json.addProperty("kind", node.kind().name());
        Role role = node.role();
        if (role != null) {
            json.addProperty("parent", numbers.get(node.parent()));
            json.addProperty("role", role.name());
        }
        json.addProperty("start", node.start());
        json.addProperty("end", node.end());
        addSyntax(json, node);
        addFacts(json, node);
        return json;
    }

    private static void addSyntax(JsonObject json, Node node) {
        if (!node.text().isEmpty()) json.addProperty("text", node.text());
        if (!node.rawText().isEmpty()) json.addProperty("raw", node.rawText());
        if (!node.docComment().isEmpty()) json.addProperty("doc", node.docComment());
        if (node.hasOperator()) json.addProperty("operator", node.operator().name());
        var flags = new JsonArray();
        node.flags().forEach(flag -> flags.add(flag.name()));
        if (!flags.isEmpty()) json.add("flags", flags);
    }

    private static void addFacts(JsonObject json, Node node) {
        if (node.type() != TypeFact.OTHER) json.addProperty("type", node.type().name());
        if (node.javaFact() != null) json.add("java", GSON.toJsonTree(node.javaFact()));
        Member member = node.member();
        if (member != null) json.addProperty(member.isMethod() ? "methodOf" : "fieldOf", member.owner());
        switch (node.enumValue()) {
            // As text, since JSON has no NaN or infinities.
            case EnumValue.Numeric(double value) -> json.addProperty("enumNumber", Double.toString(value));
            case EnumValue.Text(String value) -> json.addProperty("enumText", value);
            case null -> {}
        }
    }

    /** Escapes surrogates, because a lone one would not survive being saved as UTF-8. */
    private void line(JsonObject json) {
        for (char unit : json.toString().toCharArray()) {
            if (Character.isSurrogate(unit)) out.append("\\u").append(Integer.toHexString(unit));
            else out.append(unit);
        }
        out.append('\n');
    }
}
