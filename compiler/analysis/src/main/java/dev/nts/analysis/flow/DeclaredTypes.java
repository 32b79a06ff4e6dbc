package dev.nts.analysis.flow;

import dev.nts.ir.Definitions;
import dev.nts.ir.Names;
import dev.nts.ir.Type;
import java.util.HashMap;
import java.util.Map;

/** The flows that declared types stand for. */
public final class DeclaredTypes {
    private final Definitions definitions;
    private final Map<String, Integer> kinds = new HashMap<>();

    public DeclaredTypes(Definitions definitions) {
        this.definitions = definitions;
    }

    /** The kind of a struct's instances, with {@link Flow#OPAQUE} for any that is no JavaScript value. */
    public int kindOf(String struct) {
        return kinds.computeIfAbsent(struct, _ -> {
            if (definitions.isSubtype(struct, Names.OBJECT)) return Flow.OBJECT;
            if (definitions.isSubtype(struct, Names.STRING)) return Flow.STRING;
            if (definitions.isSubtype(struct, Names.SYMBOL)) return Flow.SYMBOL;
            return definitions.isSubtype(struct, Names.BIGINT) ? Flow.BIGINT : Flow.OPAQUE;
        });
    }

    /** Every value of the type. */
    public Flow all(Type type) {
        Flow flow = switch (type.kind()) {
            case ANY -> Flow.TOP;
            case I32 -> Flow.INT32;
            case U32 -> Flow.UINT32;
            case I53 -> Flow.SAFE_INTEGER;
            case NUMBER -> Flow.ANY_NUMBER;
            case BOOLEAN -> Flow.ANY_BOOLEAN;
            case STRING -> Flow.ANY_STRING;
            case BIGINT -> Flow.of(Flow.BIGINT);
            case SYMBOL -> Flow.of(Flow.SYMBOL);
            case WORD -> Flow.of(Flow.WORD);
            case CODE -> Flow.of(Flow.CODE);
            case STRUCT -> Flow.of(kindOf(type.struct()));
            case VOID -> Flow.ONLY_UNDEFINED;
            case NEVER -> Flow.NONE;
        };
        return type.nullable() ? flow.with(Flow.NULL) : flow;
    }

    /** The values of the flow that have the type. */
    public Flow restrict(Flow flow, Type type) {
        if (type.kind() == Type.Kind.ANY) return flow;
        Flow allowed = all(type);
        if (type.kind() == Type.Kind.VOID) return allowed;
        int mask = allowed.may(Flow.OPAQUE) ? allowed.kinds() | Flow.STRUCT : allowed.kinds();
        return flow.only(mask).clamp(allowed.low(), allowed.high());
    }
}
