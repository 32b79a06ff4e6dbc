package dev.nts.optimiser.link;

import dev.nts.analysis.heap.FunctionKinds;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.ir.Rep;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Static shapes, in the encoding of the library's {@code core/shape/bits.ts}. */
public final class Shapes {
    static final int ALL_ATTRIBUTES = Builtin.WRITABLE | Builtin.ENUMERABLE | Builtin.CONFIGURABLE;
    static final int ACCESSOR = 8;
    static final int IN_LAZY_SIDE = 0x70;
    static final int INDEX_SHIFT = 9;

    private static final int IN_VALUE_SLOT = 0x10;
    private static final int IN_NUMBER_SLOT = 0x20;
    private static final int IN_INT32_SLOT = 0x30;
    private static final int IN_FUNCTION_LENGTH = 0x40;
    private static final int IN_FUNCTION_NAME = 0x50;
    private static final int IN_FUNCTION_PROTOTYPE = 0x60;

    private static final int ALWAYS_NULL = 0xd0;
    private static final int UNIQUE_PROTOTYPE_BUILTIN = 0x7;
    private static final int ARRAY = 0x8;
    private static final int STRING = 0x10;
    private static final int NOT_EXTENSIBLE = 0x40;

    private static final String STRUCT = "Shape";

    private final StaticValues statics;

    Shapes(StaticValues statics) {
        this.statics = statics;
    }

    /** The shape of a literal; for a class, a template that lacks the prototype. */
    public Constant ofLayout(Layouts.Layout layout, boolean isPlain) {
        return statics.struct("shape#" + layout.struct(), STRUCT, name -> {
            Map<Constant, Integer> properties = new LinkedHashMap<>();
            for (int slot = 0; slot < layout.keys().size(); slot++) {
                Rep rep = layout.types().get(slot).rep();
                int storage = rep == Rep.I32 ? IN_INT32_SLOT : rep == Rep.F64 ? IN_NUMBER_SLOT : IN_VALUE_SLOT;
                properties.put(layout.keys().get(slot), ALL_ATTRIBUTES | storage | slot << INDEX_SHIFT);
            }
            Map<String, Constant> fields = fields(
                    name, isPlain ? new Constant.BuiltinRef(Names.OBJECT_PROTOTYPE) : Constant.NULL, properties, 0, 0);
            if (layout.spare() == 0) return fields;
            fields.put("nextSlot", Constant.of(layout.keys().size()));
            fields.put("slotLimit", Constant.of(layout.keys().size() + layout.spare()));
            return fields;
        });
    }

    public Constant ofArrays() {
        return statics.struct(
                "shape#array",
                STRUCT,
                name -> fields(name, new Constant.BuiltinRef(Names.ARRAY_PROTOTYPE), Map.of(), 0, ARRAY));
    }

    public Constant ofFunctions(Header function) {
        Header.Kind kind = function.kind();
        return statics.struct(
                "shape#function#" + kind + (function.has(Header.Trait.SLOPPY) ? "#sloppy" : ""),
                STRUCT,
                name -> fields(
                        name, new Constant.BuiltinRef(FunctionKinds.parent(kind)), functionProperties(function), 0, 0));
    }

    /** The shape with no properties whose prototype is this built-in. */
    public Constant heirsOf(String builtin) {
        return statics.struct(
                "shape#heir#" + builtin,
                STRUCT,
                name -> fields(name, new Constant.BuiltinRef(builtin), Map.of(), 0, 0));
    }

    Constant ofBuiltin(Builtin builtin, Map<Constant, Integer> properties, int sideSlots) {
        return statics.struct("shape#builtin#" + builtin.name(), STRUCT, name -> {
            int kind = builtin.struct().equals(Names.ARRAY)
                    ? ARRAY
                    : builtin.struct().equals(Names.STRING_WRAPPER) ? STRING : 0;
            if (builtin.name().equals(Names.RESTRICTED_ACCESS)) kind |= NOT_EXTENSIBLE;
            Map<String, Constant> fields =
                    fields(name, builtin.prototype(), properties, sideSlots, UNIQUE_PROTOTYPE_BUILTIN | kind);
            if (builtin.name().endsWith("Prototype")) fields.put("childShape", heirsOf(builtin.name()));
            if (builtin.name().equals(Names.ARRAY_PROTOTYPE)) fields.put("arrayChildShape", ofArrays());
            return fields;
        });
    }

    static Map<Constant, Integer> functionProperties(Header function) {
        Header.Kind kind = function.kind();
        Map<Constant, Integer> properties = new LinkedHashMap<>();
        properties.put(Constant.of("length"), Builtin.CONFIGURABLE | IN_FUNCTION_LENGTH);
        properties.put(Constant.of("name"), Builtin.CONFIGURABLE | IN_FUNCTION_NAME);
        FunctionKinds.nullProperties(function).forEach(name -> properties.put(Constant.of(name), ALWAYS_NULL));
        if (FunctionKinds.hasPrototypeProperty(kind)) {
            properties.put(
                    Constant.of("prototype"),
                    (kind == Header.Kind.CLASS ? 0 : Builtin.WRITABLE) | IN_FUNCTION_PROTOTYPE);
        }
        return properties;
    }

    private Map<String, Constant> fields(
            String name, Constant prototype, Map<Constant, Integer> properties, int sideSlots, int flags) {
        Map<String, Constant> fields = new HashMap<>();
        fields.put("prototype", prototype);
        fields.put("keys", statics.buffer(name + "#keys", BufferKind.SLOTS, List.copyOf(properties.keySet())));
        fields.put(
                "infos",
                statics.buffer(
                        name + "#infos",
                        BufferKind.INT32S,
                        properties.values().stream().map(Constant::of).toList()));
        fields.put("count", Constant.of(properties.size()));
        fields.put("extraCount", Constant.of(sideSlots));
        fields.put("flags", Constant.of(flags));
        // No transition leads to a static shape.
        fields.put("edgeKey", Constant.HOLE);
        return fields;
    }
}
