package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays out a built-in object with the members that the program can reach. */
final class BuiltinObjects {
    private static final Set<String> USED_IN_MESSAGES = Set.of("name", "constructor", "toString", "Symbol.toStringTag");

    private final StaticValues statics;
    private final Bodies bodies;
    private final @Nullable Analysis analysis;

    BuiltinObjects(StaticValues statics, Bodies bodies, @Nullable Analysis analysis) {
        this.statics = statics;
        this.bodies = bodies;
        this.analysis = analysis;
    }

    Map<String, Constant> fields(String name, Builtin builtin) {
        Map<String, Constant> fields = new HashMap<>();
        Map<Constant, Integer> properties = new LinkedHashMap<>();
        if (!builtin.function().isEmpty()) {
            properties.putAll(Shapes.functionProperties(bodies.header(builtin.function())));
            fields.put("info", statics.functionInfo(builtin.function()));
            fields.put("scope", Constant.UNDEFINED);
        }
        List<Constant> side = new ArrayList<>();
        for (Builtin.Member member : builtin.members()) {
            if (!isReachable(builtin, member)) continue;
            properties.put(member.key(), info(member) | side.size() << Shapes.INDEX_SHIFT);
            side.add(value(name + "#" + builtin.members().indexOf(member), member));
        }
        fields.put("shape", statics.shapes().ofBuiltin(builtin, properties, side.size()));
        fields.put("extra", statics.buffer(name + "#extra", BufferKind.SLOTS, side));
        return fields;
    }

    private boolean isReachable(Builtin builtin, Builtin.Member member) {
        if (analysis == null || analysis.heap().isCoarse() || isUsedInMessages(member)) return true;
        HeapObject object = analysis.heap().reached(new Constant.BuiltinRef(builtin.name()));
        return object != null && Lookup.isDemanded(analysis.heap(), object, member.key());
    }

    /** The core peeks at these to name an object in an error message, unseen by the analysis. */
    private static boolean isUsedInMessages(Builtin.Member member) {
        String name = member.key() instanceof Constant.Symbol symbol
                ? symbol.description()
                : member.key() instanceof Constant.Text(String text) ? text : "";
        return member instanceof Builtin.Data && USED_IN_MESSAGES.contains(name);
    }

    private static int info(Builtin.Member member) {
        return switch (member) {
            case Builtin.Data data -> data.attributes();
            case Builtin.Accessor accessor -> (accessor.attributes() & ~Builtin.WRITABLE) | Shapes.ACCESSOR;
            case Builtin.Lazy lazy -> lazy.attributes() | Shapes.IN_LAZY_SIDE;
            case Builtin.Missing _ -> Builtin.WRITABLE | Builtin.CONFIGURABLE | Shapes.IN_LAZY_SIDE;
        };
    }

    private Constant value(String name, Builtin.Member member) {
        return switch (member) {
            case Builtin.Data data -> data.value();
            case Builtin.Accessor(var _, Constant getter, Constant setter, var _) ->
                statics.struct(name, "Accessor", _ -> Map.of("getter", getter, "setter", setter));
            case Builtin.Lazy(var _, String function, var _) ->
                statics.struct(name, "LazyValue", _ -> Map.of("make", new Constant.FunctionRef(function)));
            case Builtin.Missing(var _, String cause, var _, Constant standIn) ->
                statics.struct(name, "MissingValue", _ -> Map.of("cause", Constant.of(cause), "make", standIn));
        };
    }
}
