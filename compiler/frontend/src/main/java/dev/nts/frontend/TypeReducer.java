package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.TypeFact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reduces the checker's types to {@link TypeFact}s, asking about each type at most once. */
final class TypeReducer {
    private static final int STRING_LIKE = 1 << 5 | 1 << 10 | 1 << 22 | 1 << 23;
    private static final int NUMBER_LIKE = 1 << 6 | 1 << 11 | 1 << 16;
    private static final int BOOLEAN_LIKE = 1 << 8 | 1 << 13;
    private static final int TYPE_PARAMETER = 1 << 19;
    private static final int OBJECT = 1 << 20;
    private static final int UNION = 1 << 27;
    private static final int INTERSECTION = 1 << 28;

    private static final Map<String, TypeFact> BUFFERS = Map.of(
            "Bytes", TypeFact.BYTES,
            "Uint16s", TypeFact.UINT16S,
            "Int32s", TypeFact.INT32S,
            "Float64s", TypeFact.FLOAT64S,
            "Words", TypeFact.WORDS,
            "Slots", TypeFact.SLOTS);

    private final TypeScriptProgram program;
    private final boolean hasBuffers;
    private final Map<Long, TypeFact> known = new HashMap<>();

    TypeReducer(TypeScriptProgram program, boolean hasBuffers) {
        this.program = program;
        this.hasBuffers = hasBuffers;
    }

    void attach(ParsedFile file, List<Node> nodes) {
        List<JsonElement> types = Json.elements(program.ask("getTypeAtLocations", "locations", file.handles(nodes)));
        for (int i = 0; i < nodes.size(); i++) nodes.get(i).setType(reduce(types.get(i)));
    }

    TypeFact reduce(JsonElement answer) {
        if (answer.isJsonNull()) return TypeFact.OTHER;
        JsonObject type = answer.getAsJsonObject();
        long id = type.get("id").getAsLong();
        TypeFact fact = known.get(id);
        if (fact == null) {
            // A constraint may lead back to the type itself.
            known.put(id, TypeFact.OTHER);
            fact = classify(id, type.get("flags").getAsInt());
            known.put(id, fact);
        }
        return fact;
    }

    private TypeFact classify(long id, int flags) {
        if ((flags & NUMBER_LIKE) != 0) return TypeFact.NUMBER;
        if ((flags & STRING_LIKE) != 0) return TypeFact.STRING;
        if ((flags & BOOLEAN_LIKE) != 0) return TypeFact.BOOLEAN;
        if ((flags & TYPE_PARAMETER) != 0) return reduce(program.ask("getBaseConstraintOfType", "type", id));
        if ((flags & UNION) != 0) {
            List<TypeFact> parts = parts(id);
            return parts.size() == 1 ? parts.getFirst() : TypeFact.OTHER;
        }
        if ((flags & INTERSECTION) != 0) {
            return parts(id).stream()
                    .filter(part -> part != TypeFact.OTHER)
                    .findFirst()
                    .orElse(TypeFact.OTHER);
        }
        return hasBuffers && (flags & OBJECT) != 0 ? buffer(id) : TypeFact.OTHER;
    }

    private List<TypeFact> parts(long id) {
        return Json.elements(program.ask("getTypesOfType", "objectId", id)).stream()
                .map(this::reduce)
                .distinct()
                .toList();
    }

    private TypeFact buffer(long id) {
        JsonElement symbol = program.ask("getSymbolOfType", "objectId", id);
        if (symbol.isJsonNull()) return TypeFact.OTHER;
        return BUFFERS.getOrDefault(symbol.getAsJsonObject().get("name").getAsString(), TypeFact.OTHER);
    }
}
