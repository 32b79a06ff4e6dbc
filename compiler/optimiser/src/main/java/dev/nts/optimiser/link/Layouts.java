package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a struct for the objects of each literal and each class, and a representation for each slot.
 * Literals with the same keys share one. The library's keep boxed slots, since its functions also run
 * with no facts at all.
 */
public final class Layouts {
    /**
     * The keys of an object's inline slots, in order, and their types.
     *
     * @param spare how many boxed slots follow those, for properties that are added later
     */
    public record Layout(String struct, List<Constant> keys, List<Type> types, int spare) {
        public static String field(int slot) {
            return "slot" + slot;
        }
    }

    /** The slots that must agree: a literal's, or those of the classes with a common ancestor. */
    private record Family(String name, int slot, Constant key) {}

    private final Bodies bodies;
    private final Definitions output;
    private final SpareSlots spareSlots;
    private final Map<Family, Flow> slotFlows = new HashMap<>();
    private final Map<Instr, String> names = new HashMap<>();
    private final Map<String, Layout> layouts = new HashMap<>();

    Layouts(Bodies bodies, Definitions output, @Nullable Analysis analysis) {
        this.bodies = bodies;
        this.output = output;
        spareSlots = new SpareSlots(bodies, analysis);
        if (analysis == null) return;
        Heap heap = analysis.heap();
        for (HeapObject object : List.copyOf(heap.objects())) {
            if (!(object.source() instanceof HeapObject.Source.Literal(Header function, Instr site))) continue;
            List<Constant> keys = keysOf(site);
            for (int slot = 0; slot < keys.size(); slot++) {
                Flow values = Lookup.own(heap, object, Keys.of(heap.key(keys.get(slot))))
                        .value();
                slotFlows.merge(new Family(family(function, site), slot, keys.get(slot)), values, Flow::join);
            }
        }
    }

    /** The layout of what a {@code NewObject} makes. */
    public Layout of(Header function, Instr site) {
        return layouts.computeIfAbsent(name(function, site), name -> {
            List<Constant> keys = keysOf(site);
            List<Type> types = new ArrayList<>();
            List<Struct.Field> fields = new ArrayList<>();
            for (int slot = 0; slot < keys.size(); slot++) {
                Flow values =
                        slotFlows.getOrDefault(new Family(family(function, site), slot, keys.get(slot)), Flow.TOP);
                types.add(function.isPlain() ? Type.ANY : slotType(values));
                fields.add(new Struct.Field(Layout.field(slot), types.getLast()));
            }
            int spare = spareSlots.of(function, site);
            for (int i = 0; i < spare; i++) fields.add(new Struct.Field(Layout.field(fields.size()), Type.ANY));
            output.structs().put(name, new Struct(name, Names.OBJECT, Struct.Role.LAYOUT, fields, List.of()));
            return new Layout(name, keys, types, spare);
        });
    }

    public @Nullable Layout of(HeapObject object) {
        return object.source() instanceof HeapObject.Source.Literal(Header function, Instr site)
                ? of(function, site)
                : null;
    }

    /** The exact struct of the objects. */
    public String structOf(HeapObject object) {
        Layout layout = of(object);
        return layout == null ? object.struct() : layout.struct();
    }

    public static boolean isPlainLiteral(Instr site) {
        return new Constant.BuiltinRef(Names.OBJECT_PROTOTYPE)
                .equals(site.operand(0).constant());
    }

    private static Type slotType(Flow values) {
        if (values.isInt32()) return Type.of(Type.Kind.I32);
        return values.is(Flow.NUMBER) ? Type.of(Type.Kind.NUMBER) : Type.ANY;
    }

    private static List<Constant> keysOf(Instr site) {
        return ((Op.NewObject) site.op()).keys();
    }

    private String name(Header function, Instr site) {
        return names.computeIfAbsent(site, _ -> newName(function, site));
    }

    private String newName(Header function, Instr site) {
        if (!isPlainLiteral(site)) return "Instance#" + function.name() + "#" + site.id();
        String keys = keysOf(site).stream()
                .map(Constant::toString)
                .map(key -> key.length() + key)
                .collect(Collectors.joining());
        return (function.isPlain() ? "Record#" : "Literal#")
                + StaticValues.digest(keys + spareSlots.of(function, site));
    }

    private String family(Header function, Instr site) {
        if (isPlainLiteral(site) || function.kind() != Header.Kind.CLASS) return name(function, site);
        Set<String> seen = new HashSet<>();
        Header root = function;
        while (!root.parentClass().isEmpty() && seen.add(root.name())) root = bodies.header(root.parentClass());
        return root.name();
    }
}
