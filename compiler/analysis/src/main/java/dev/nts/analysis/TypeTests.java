package dev.nts.analysis;

import dev.nts.analysis.flow.Comparisons;
import dev.nts.analysis.flow.DeclaredTypes;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.FunctionKinds;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Splits flows by the tests that ask what kind of thing a value is. */
public final class TypeTests {
    private static final Constant HAS_INSTANCE_HOLDER = new Constant.BuiltinRef(Names.FUNCTION_PROTOTYPE);

    private final Heap heap;
    private final DeclaredTypes types;
    private final Predicate<String> isInstantiated;

    /** @param isInstantiated whether the program may make objects of a struct that extends JsObject */
    TypeTests(Heap heap, Predicate<String> isInstantiated) {
        this.heap = heap;
        this.isInstantiated = isInstantiated;
        types = new DeclaredTypes(heap.definitions());
    }

    public DeclaredTypes types() {
        return types;
    }

    /** The values for which a test with one operand may have this outcome. */
    public Flow filter(Op test, Flow value, boolean outcome) {
        if (test instanceof Op.IsInstance(String struct)) return instances(value, struct, outcome);
        if (!(test instanceof Op.Generic(Operation operation))) return int32s(value, outcome);
        return switch (operation) {
            case TO_BOOLEAN -> outcome ? Comparisons.truthy(value) : Comparisons.falsy(value);
            case IS_NULLISH -> kinds(value, Flow.NULLISH, outcome);
            case IS_NUMBER -> kinds(value, Flow.NUMBER, outcome);
            case IS_STRING -> kinds(value, Flow.STRING, outcome);
            case IS_BOOLEAN -> kinds(value, Flow.BOOLEAN, outcome);
            case IS_SYMBOL -> kinds(value, Flow.SYMBOL, outcome);
            case IS_BIG_INT -> kinds(value, Flow.BIGINT, outcome);
            case IS_OBJECT -> kinds(value, Flow.OBJECT, outcome);
            case IS_CALLABLE -> instances(value, Names.FUNCTION, outcome);
            case IS_CONSTRUCTOR -> objects(value, Flow.OBJECT, this::isConstructor, outcome);
            case IS_PLAIN_ARRAY -> objects(value, Flow.OBJECT, this::isPlainArray, outcome);
            default -> throw new IllegalArgumentException(operation + " is not a type test");
        };
    }

    /** What a field may hold, going by its declaration alone. */
    public Flow field(String struct, String field) {
        if (struct.equals(Names.STRING) && field.equals("length")) return Flow.STRING_LENGTH;
        if (struct.equals(Names.PRIMITIVE_WRAPPER)) return Flow.of(Flow.PRIMITIVE & ~Flow.NULLISH);
        return types.all(heap.definitions().field(struct, field).type());
    }

    /** The values that have the declared type. */
    public Flow restrict(Flow value, Type type) {
        Flow restricted = types.restrict(value, type);
        if (type.kind() != Type.Kind.STRUCT) return restricted;
        return restricted.filter(~0, atom -> !(atom instanceof HeapObject object) || object.isA(type.struct()));
    }

    /** The values that may be, or may not be, instances of the struct. */
    public Flow instances(Flow value, String struct, boolean outcome) {
        int kind = types.kindOf(struct);
        if (List.of(Names.OBJECT, Names.STRING, Names.SYMBOL, Names.BIGINT).contains(struct)) {
            return kinds(value, kind, outcome);
        }
        if (kind == Flow.OBJECT && !isInstantiated.test(struct)) return outcome ? Flow.NONE : value;
        boolean mayHaveEscaped = kind == Flow.OPAQUE && value.hasWhole(Flow.STRUCT) && isInstantiated.test(struct);
        int unsure = mayHaveEscaped ? Flow.OPAQUE | Flow.STRUCT : kind;
        return objects(value, unsure, object -> Flow.booleans(object.isA(struct), !object.isA(struct)), outcome);
    }

    /** The values for which {@code value instanceof target} may have this outcome. */
    public Flow instanceOf(Flow value, Flow target, boolean outcome) {
        HeapObject prototype = solePrototype(target);
        if (prototype == null) return value;
        return objects(value, Flow.OBJECT, object -> inherits(object, prototype, new HashSet<>()), outcome);
    }

    /** The one object that {@code instanceof} this target looks for, if it does only that. */
    public @Nullable HeapObject solePrototype(Flow target) {
        if (!(target.onlyAtom() instanceof HeapObject function) || function.constant() == null) return null;
        if (function.function() == null || !(heap.reached(HAS_INSTANCE_HOLDER) instanceof HeapObject holder))
            return null;
        Keys hasInstance = Keys.of(heap.wellKnownSymbol(Names.FUNCTION_PROTOTYPE, "Symbol.hasInstance"));
        Found method = Lookup.inherited(heap, function, hasInstance);
        if (!method.isQuiet() || !Lookup.own(heap, holder, hasInstance).value().equals(method.value())) return null;
        Found prototype = Lookup.own(heap, function, Keys.of(heap.text("prototype")));
        if (!prototype.has(Property.FIXED)) return null;
        // A site that runs once makes this class's prototype, so no other object shares its atom.
        return prototype.value().onlyAtom() instanceof HeapObject object ? object : null;
    }

    /** Drops the objects whose property of this name fails the test. */
    Flow withProperty(Flow value, Constant key, Predicate<Flow> test) {
        if (HeapObject.in(value).isEmpty()) return value;
        Keys keys = heap.keys(heap.flowOf(key));
        return value.without(Flow.NULLISH).filter(~0, atom -> {
            if (!(atom instanceof HeapObject object)) return true;
            Found found = Lookup.inherited(heap, object, keys);
            return !found.isQuiet() || test.test(found.valueOrUndefined());
        });
    }

    /** Whether nothing that the object inherits from has elements. */
    public boolean inheritsNoElements(HeapObject object) {
        for (HeapObject prototype : heap.targets(heap.prototypes(object))) {
            Found found = Lookup.inherited(heap, prototype, Keys.of(heap.element()));
            if (found.isExotic() || found.has(Property.EXISTS)) return false;
        }
        return true;
    }

    private Flow inherits(HeapObject object, HeapObject wanted, Set<HeapObject> visited) {
        if (!visited.add(object)) return Flow.NONE;
        Flow prototypes = heap.prototypes(object);
        if (heap.isExotic(object) || prototypes.hasWhole(Flow.OBJECT)) return Flow.ANY_BOOLEAN;
        Flow outcomes = Flow.booleans(false, prototypes.may(Flow.NULL));
        for (HeapObject prototype : HeapObject.in(prototypes)) {
            outcomes =
                    outcomes.join(prototype.equals(wanted) ? Flow.of(Flow.TRUE) : inherits(prototype, wanted, visited));
        }
        return outcomes;
    }

    private Flow isConstructor(HeapObject object) {
        Header function = object.function();
        if (function == null) return Flow.booleans(object.isA(Names.FUNCTION), true);
        boolean constructs = FunctionKinds.isConstructor(function.kind());
        return Flow.booleans(constructs, !constructs);
    }

    private Flow isPlainArray(HeapObject object) {
        if (!object.isArray()) return Flow.of(Flow.FALSE);
        return Flow.booleans(true, heap.has(object, HeapObject.RESTRICTED) || !inheritsNoElements(object));
    }

    private static Flow kinds(Flow value, int mask, boolean outcome) {
        return outcome ? value.only(mask) : value.without(mask);
    }

    private static Flow int32s(Flow value, boolean outcome) {
        if (outcome) return value.only(Flow.RANGE).clamp(Integer.MIN_VALUE, Integer.MAX_VALUE);
        return value.only(Flow.RANGE | Flow.FRACTION).isInt32() ? value.without(Flow.RANGE) : value;
    }

    /**
     * @param unsure the kinds that may pass; all others fail
     * @param outcomes what the test may say of an abstract object
     */
    private static Flow objects(Flow value, int unsure, Function<HeapObject, Flow> outcomes, boolean outcome) {
        return value.filter(outcome ? unsure : ~0, atom -> {
            if (atom instanceof HeapObject object) return outcomes.apply(object).may(outcome ? Flow.TRUE : Flow.FALSE);
            return !outcome || (atom.kind() & unsure) != 0;
        });
    }
}
