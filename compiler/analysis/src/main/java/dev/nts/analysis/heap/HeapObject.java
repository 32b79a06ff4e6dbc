package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects, structs or buffers that one site makes, or one built-in. */
public final class HeapObject extends Atom {
    /** Code may hold it as "some object", without knowing which. */
    public static final int ESCAPED = 1;
    /** A function that may be run through the generic calling convention. */
    public static final int INVOKED = 1 << 1;
    /** An array that may have holes, and so may be sparse. */
    public static final int HOLEY = 1 << 2;
    /** An array whose elements may differ, in number or place, from those that it was made with. */
    public static final int REARRANGED = 1 << 3;
    /** May be non-extensible, or have elements or a length with unusual attributes. */
    public static final int RESTRICTED = 1 << 4;
    /** May lose a property that has the name of a built-in's member. */
    static final int SHRINKS = 1 << 6;
    /** May have had a property redefined under an unknown key, or through an unknown reference. */
    public static final int REDEFINED = 1 << 7;
    /** A key that its heirs have listed may come to find a property that is not enumerable. */
    static final int UNCOVERS = 1 << 8;
    /** A struct whose fields opaque code may have written. */
    public static final int TAINTED = 1 << 5;

    private final String struct;
    private final List<String> lineage;
    private final boolean exotic;
    private final Signal state;
    private final Signal keys;
    private final Cell prototypes;
    private final Map<Atom, Property> properties = new LinkedHashMap<>();
    private final List<Cell> positions = new ArrayList<>(0);
    private Source source = new Source.Plain();
    private boolean escaped;

    /** What made it, where that says more than its struct does. */
    public sealed interface Source {
        record Plain() implements Source {}

        /** A {@code NewObject} instruction of that function. */
        record Literal(Header function, Instr site) implements Source {}

        record Closure(Header function) implements Source {}

        /** @param function null unless it is a function */
        record Declared(Builtin builtin, @Nullable Header function) implements Source {}
    }

    HeapObject(Heap heap, int id, int kind, String struct, @Nullable Constant constant) {
        super(id, kind, struct + "@" + id, constant);
        this.struct = struct;
        lineage = heap.lineage(struct);
        exotic = heap.definitions().structs().get(struct) instanceof Struct known && known.role() == Struct.Role.EXOTIC;
        state = new Signal(heap.worklist());
        keys = new Signal(heap.worklist());
        prototypes = new Cell(heap, state);
    }

    /** The abstract objects among the flow's atoms. */
    public static List<HeapObject> in(Flow flow) {
        List<HeapObject> objects = new ArrayList<>();
        for (Atom atom : flow.atoms()) {
            if (atom instanceof HeapObject object) objects.add(object);
        }
        return objects;
    }

    public String struct() {
        return struct;
    }

    /** Whether its struct is this one or extends it. */
    public boolean isA(String ancestor) {
        return lineage.contains(ancestor);
    }

    boolean isExotic() {
        return exotic;
    }

    public Source source() {
        return source;
    }

    public void setSource(Source newSource) {
        source = newSource;
    }

    public @Nullable Header function() {
        if (source instanceof Source.Closure(Header function)) return function;
        return source instanceof Source.Declared declared ? declared.function() : null;
    }

    /** Whether it is one of the library's own objects, of which there are only so many. */
    public boolean isBuiltIn() {
        Header function = function();
        return constant() != null && (function == null || function.has(Header.Trait.LIBRARY));
    }

    @Override
    public boolean isExemptFromWidening() {
        return isBuiltIn();
    }

    public boolean isArray() {
        return struct.equals(Names.ARRAY);
    }

    /** Its own flags. {@link Heap#has} also counts what was done to it as an escaped object. */
    public Signal state() {
        return state;
    }

    public Cell prototypes() {
        return prototypes;
    }

    /** The first few elements that an array was made with, one cell each. */
    public List<Cell> positions() {
        return positions;
    }

    /** Changes when the object gains a property. */
    Signal keys() {
        return keys;
    }

    Map<Atom, Property> properties() {
        return properties;
    }

    @Override
    public boolean isCoveredByKind() {
        return escaped;
    }

    /** Whether it had not escaped before. */
    boolean markEscaped() {
        escaped = true;
        return state.raise(ESCAPED);
    }
}
