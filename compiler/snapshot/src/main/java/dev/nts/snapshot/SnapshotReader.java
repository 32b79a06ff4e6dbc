package dev.nts.snapshot;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what {@link SnapshotWriter} wrote. */
public final class SnapshotReader {
    private record Slot(Node parent, Role role) {}

    private static final Gson GSON = new Gson();

    private final Deque<JsonObject> lines = new ArrayDeque<>();

    private SnapshotReader(String text) {
        text.lines().forEach(line -> lines.add(JsonParser.parseString(line).getAsJsonObject()));
    }

    public static Snapshot read(String text) {
        return new SnapshotReader(text).snapshot();
    }

    private Snapshot snapshot() {
        JsonObject header = lines.remove();
        int version = header.get("version").getAsInt();
        if (version != Snapshot.VERSION) {
            throw new IllegalArgumentException("the snapshot has version " + version + ", not " + Snapshot.VERSION);
        }
        var options = new CompilerOptions(
                header.get("useDefineForClassFields").getAsBoolean(),
                header.get("verbatimModuleSyntax").getAsBoolean(),
                header.get("experimentalDecorators").getAsBoolean(),
                header.get("emitDecoratorMetadata").getAsBoolean());
        List<SourceModule> modules = new ArrayList<>();
        while (!lines.isEmpty()) modules.add(module(lines.remove()));
        return new Snapshot(
                required(header, "entry"), options, modules, GSON.fromJson(header.get("java"), JavaUse.class));
    }

    private SourceModule module(JsonObject json) {
        return new SourceModule(
                new SourceText(required(json, "module"), required(json, "text")),
                SourceModule.Format.valueOf(required(json, "format")),
                tree(),
                resolutions(json.getAsJsonObject("resolutions")),
                resolutions(json.getAsJsonObject("requires")),
                GSON.fromJson(json.get("placement"), Placement.class));
    }

    private static Map<String, Resolution> resolutions(JsonObject json) {
        Map<String, Resolution> resolutions = new HashMap<>();
        json.asMap().forEach((specifier, target) -> {
            String kind = required(target.getAsJsonObject(), "kind");
            Class<?> type = Stream.of(Resolution.class.getPermittedSubclasses())
                    .filter(permitted -> permitted.getSimpleName().equals(kind))
                    .findFirst()
                    .orElseThrow();
            resolutions.put(specifier, (Resolution) GSON.fromJson(target, type));
        });
        return resolutions;
    }

    private Node tree() {
        List<Node> nodes = new ArrayList<>();
        Map<Slot, List<Node>> children = new HashMap<>();
        while (!lines.isEmpty() && lines.getFirst().has("node")) {
            JsonObject json = lines.remove();
            Node node = node(json);
            nodes.add(node);
            if (!json.has("parent")) continue;
            var slot = new Slot(nodes.get(json.get("parent").getAsInt()), Role.valueOf(required(json, "role")));
            children.computeIfAbsent(slot, _ -> new ArrayList<>()).add(node);
        }
        children.forEach((slot, list) -> slot.parent().setChildren(slot.role(), list));
        return nodes.getFirst();
    }

    private static Node node(JsonObject json) {
        Kind kind = Kind.valueOf(required(json, "kind"));
        var node = new Node(kind, json.get("start").getAsInt(), json.get("end").getAsInt());
        optional(json, "text").ifPresent(node::setText);
        optional(json, "raw").ifPresent(node::setRawText);
        optional(json, "doc").ifPresent(node::setDocComment);
        optional(json, "operator").map(Operator::valueOf).ifPresent(node::setOperator);
        if (json.has("flags"))
            json.getAsJsonArray("flags").forEach(flag -> node.addFlag(Flag.valueOf(flag.getAsString())));
        optional(json, "type").map(TypeFact::valueOf).ifPresent(node::setType);
        optional(json, "methodOf").ifPresent(owner -> node.setMember(new Member(owner, true)));
        optional(json, "fieldOf").ifPresent(owner -> node.setMember(new Member(owner, false)));
        optional(json, "enumNumber")
                .map(Double::valueOf)
                .map(EnumValue.Numeric::new)
                .ifPresent(node::setEnumValue);
        optional(json, "enumText").map(EnumValue.Text::new).ifPresent(node::setEnumValue);
        if (json.has("java")) node.setJavaFact(GSON.fromJson(json.get("java"), JavaFact.class));
        return node;
    }

    private static String required(JsonObject json, String key) {
        return optional(json, key).orElseThrow(() -> new IllegalArgumentException("the snapshot lacks a " + key));
    }

    private static Optional<String> optional(JsonObject json, String key) {
        return Optional.ofNullable(json.get(key)).map(JsonElement::getAsString);
    }
}
