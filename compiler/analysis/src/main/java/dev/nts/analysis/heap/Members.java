package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The properties that built-ins, functions, arrays and the like are born with. Each is filled in when
 * something first asks for it, and a built-in's member that nothing asks for is left out of the program.
 */
final class Members {
    private static final int PRESENT = Property.BORN;
    private static final int CONSTANT = Property.BORN | Property.FIXED | Property.READ_ONLY;

    private final Heap heap;
    private final Heap.Functions functions;
    private final Map<HeapObject, Map<Atom, Builtin.Member>> declared = new HashMap<>();
    private final Map<Property, Runnable> unstarted = new HashMap<>();

    Members(Heap heap, Heap.Functions functions) {
        this.heap = heap;
        this.functions = functions;
    }

    HeapObject staticObject(Constant constant) {
        if (constant instanceof Constant.FunctionRef(String name)) {
            return heap.newFunction(functions.header(name), constant);
        }
        if (!(constant instanceof Constant.BuiltinRef(String name))) {
            return heap.newObject(BufferKind.SLOTS.typeName(), constant);
        }
        Builtin builtin = heap.definitions().builtin(name);
        HeapObject object = heap.newObject(builtin.struct(), constant);
        Header function = builtin.function().isEmpty() ? null : functions.header(builtin.function());
        object.setSource(new HeapObject.Source.Declared(builtin, function));
        return object;
    }

    /** Separate from making the object, since it may lead back to it. */
    void initialise(HeapObject object) {
        if (new Constant.BuiltinRef(Names.RESTRICTED_ACCESS).equals(object.constant())) {
            object.state().raise(HeapObject.RESTRICTED);
        }
        Header function = object.function();
        if (object.source() instanceof HeapObject.Source.Declared(Builtin builtin, var _)) {
            object.prototypes().add(heap.flowOf(builtin.prototype()));
            zeroFields(object);
            if (object.isArray()) ArrayFacts.initialise(heap, object, Flow.number(0));
        } else if (function != null && function.kind() != Header.Kind.CLASS) {
            object.prototypes().add(heap.flowOf(heap.builtin(FunctionKinds.parent(function.kind()))));
        } else if (object.constant() instanceof Constant.DataRef(String name)
                && heap.definitions().data().get(name) instanceof StaticData.Buffer buffer) {
            Cell elements = heap.define(object, heap.field(ArrayFacts.BUFFER_ELEMENTS), 0)
                    .value();
            buffer.elements().forEach(element -> elements.add(heap.flowOf(element)));
        }
    }

    /** Brings in the members that the wild keys cover and that pass the test. */
    void demand(HeapObject object, Keys keys, Predicate<Builtin.Member> wanted) {
        membersOf(object).forEach((key, member) -> {
            if (keys.coversWildly(key) && wanted.test(member)) heap.property(object, key);
        });
        if (!keys.anyString()) return;
        if (object.function() != null) {
            for (String name : List.of("length", "name", "prototype")) heap.property(object, heap.text(name));
            FunctionKinds.nullProperties(object.function()).forEach(name -> heap.property(object, heap.text(name)));
        }
        if (object.struct().equals(Names.STRING_WRAPPER)) heap.property(object, heap.text("length"));
        heap.property(object, heap.element());
    }

    /** Brings in the object's own member of this name, if it has one. */
    void demand(HeapObject object, Atom key) {
        Header function = object.function();
        boolean standard = function != null || key.equals(heap.element());
        boolean isNull = function != null
                && FunctionKinds.nullProperties(function).stream().anyMatch(name -> name.equals(key.text()));
        if (membersOf(object).containsKey(key) || isNull || (standard && isStandardKey(key)))
            heap.property(object, key);
        else if (object.struct().equals(Names.STRING_WRAPPER)) heap.property(object, key);
    }

    Builtin.@Nullable Member member(HeapObject object, Atom key) {
        return membersOf(object).get(key);
    }

    /** Starts the function that makes a lazy member's value. */
    void start(Property property) {
        Runnable start = unstarted.remove(property);
        if (start != null && !heap.worklist().isSealed()) start.run();
    }

    void fill(HeapObject object, Atom key, Property property) {
        Builtin.Member member = member(object, key);
        Header function = object.function();
        if (member != null) fillDeclared(object, key, property, member);
        else if (function != null && key.text() != null) fillFunction(object, key, function);
        else if (object.struct().equals(Names.STRING_WRAPPER)) fillString(object, key);
        else if (key.equals(heap.element()) && object.isA(Names.TYPED_ARRAY)) {
            Flow elements = TypedArrayKind.of(object.struct())
                    .map(TypedArrayKind::elements)
                    .orElse(TypedArrayKind.ANY);
            heap.define(object, key, Property.FIXED | Property.ENUMERABLE)
                    .value()
                    .add(elements);
        }
    }

    private void zeroFields(HeapObject object) {
        for (String name : heap.lineage(object.struct())) {
            for (Struct.Field field : heap.definitions().struct(name).fields()) {
                Constant zero = field.type().zero();
                Flow initial = zero == null ? Flow.of(Flow.OPAQUE) : heap.flowOf(zero);
                heap.define(object, heap.field(name + "." + field.name()), 0)
                        .value()
                        .add(initial);
            }
        }
    }

    private boolean isStandardKey(Atom key) {
        String text = key.text();
        return key.equals(heap.element()) || "length".equals(text) || "name".equals(text) || "prototype".equals(text);
    }

    private Map<Atom, Builtin.Member> membersOf(HeapObject object) {
        if (!(object.source() instanceof HeapObject.Source.Declared(Builtin builtin, var _))) return Map.of();
        return declared.computeIfAbsent(object, _ -> {
            Map<Atom, Builtin.Member> members = new LinkedHashMap<>();
            builtin.members().forEach(member -> members.put(heap.key(member.key()), member));
            return members;
        });
    }

    private void fillDeclared(HeapObject object, Atom key, Property property, Builtin.Member member) {
        switch (member) {
            case Builtin.Data(var _, Constant value, int attributes) ->
                heap.define(object, key, flagsOf(attributes)).value().add(heap.flowOf(value));
            case Builtin.Accessor(var _, Constant getter, Constant setter, int attributes) -> {
                heap.define(object, key, flagsOf(attributes | Builtin.WRITABLE) | Property.ACCESSOR);
                property.getters().add(heap.flowOf(getter));
                property.setters().add(heap.flowOf(setter));
            }
            case Builtin.Lazy(var _, String function, int attributes) -> {
                heap.define(object, key, flagsOf(attributes) | Property.LAZY);
                makeOnFirstUse(property, new Constant.FunctionRef(function));
            }
            case Builtin.Missing missing -> {
                heap.define(object, key, PRESENT | Property.MISSING);
                if (missing.standIn() instanceof Constant.FunctionRef maker) {
                    heap.define(object, key, Property.LAZY);
                    makeOnFirstUse(property, maker);
                }
            }
        }
    }

    private void makeOnFirstUse(Property property, Constant.FunctionRef function) {
        HeapObject maker = (HeapObject) heap.atom(function);
        Runnable rule = () -> property.value().add(functions.callWithNothing(maker));
        unstarted.put(property, () -> heap.worklist().maintain(rule));
    }

    private static int flagsOf(int attributes) {
        int enumerable = (attributes & Builtin.ENUMERABLE) != 0 ? Property.ENUMERABLE : 0;
        if ((attributes & (Builtin.WRITABLE | Builtin.CONFIGURABLE)) == 0) return CONSTANT | enumerable;
        return PRESENT | enumerable | ((attributes & Builtin.WRITABLE) == 0 ? Property.READ_ONLY : 0);
    }

    private void fillFunction(HeapObject object, Atom key, Header function) {
        if ("length".equals(key.text())) {
            heap.define(object, key, PRESENT | Property.READ_ONLY).value().add(Flow.number(function.length()));
        } else if ("name".equals(key.text())) {
            heap.define(object, key, PRESENT | Property.READ_ONLY).value().add(Flow.ANY_STRING);
        } else if (FunctionKinds.nullProperties(function).contains(key.text())) {
            heap.define(object, key, CONSTANT).value().add(Flow.of(Flow.NULL));
        } else if ("prototype".equals(key.text()) && FunctionKinds.hasPrototypeProperty(function.kind())) {
            boolean isClass = function.kind() == Header.Kind.CLASS;
            Property property = heap.define(object, key, isClass ? CONSTANT : PRESENT);
            if (!isClass) property.value().add(Flow.of(newPrototype(object, function.kind())));
        }
    }

    private HeapObject newPrototype(HeapObject function, Header.Kind kind) {
        HeapObject prototype = heap.newObject(Names.OBJECT, null);
        prototype.prototypes().add(heap.flowOf(heap.builtin(FunctionKinds.instanceParent(kind))));
        if (kind == Header.Kind.ORDINARY) {
            heap.define(prototype, heap.text("constructor"), PRESENT).value().add(Flow.of(function));
        }
        return prototype;
    }

    private void fillString(HeapObject object, Atom key) {
        if ("length".equals(key.text()))
            heap.define(object, key, CONSTANT).value().add(Flow.STRING_LENGTH);
        else if (key.equals(heap.element()))
            heap.define(object, key, Property.ENUMERABLE).value().add(Flow.ANY_STRING);
    }
}
