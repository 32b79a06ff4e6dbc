package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.DeclaredTypes;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.flow.Widening;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.NumberText;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the atoms of one analysis, and keeps track of which objects have escaped.
 *
 * <p>A set of objects that grows too large becomes {@link Flow#OBJECT}, and its members escape. What is
 * done to "some object" is done to the one {@link #world} object, whose properties every escaped object
 * shares; what is read from it is summed up by name in {@link Summaries}. So a store through an unknown
 * reference spoils only that name, and only in objects that have escaped.
 */
public final class Heap {
    /** What the heap needs to know about functions. */
    public interface Functions {
        Header header(String function);

        /** A function has escaped, so that a call of an unknown callee may reach it. */
        void escaped(HeapObject function);

        /** The result of calling it with no arguments. */
        Flow callWithNothing(HeapObject function);
    }

    /** In the order of their bits in a flow. */
    private static final List<Constant> SPECIAL_BITS =
            List.of(Constant.UNDEFINED, Constant.NULL, Constant.TRUE, Constant.FALSE, Constant.HOLE);

    private final Worklist worklist;
    private final Definitions definitions;
    private final DeclaredTypes types;
    private final Functions functions;
    private final Map<Constant, Atom> constants = new HashMap<>();
    private final Map<String, Atom> fields = new HashMap<>();
    private final Map<String, Signal> instantiated = new HashMap<>();
    private final Map<String, List<String>> lineages = new HashMap<>();
    private final List<HeapObject> objects = new ArrayList<>();
    private final Atom element = new Atom(0, Flow.STRING, "element", null);
    private final Atom wildString = new Atom(1, Flow.STRING, "any name", null);
    private final Atom wildSymbol = new Atom(2, Flow.SYMBOL, "any symbol", null);
    private final Signal hasExotics;
    private final HeapObject world;
    private final Members members;
    private final Summaries ownSummaries;
    private final Summaries inheritedSummaries;

    private final Set<Atom> escapedNames = new HashSet<>();
    private final boolean coarse;
    private final Abandonment abandonment;
    private int atomCount = 3;

    public Heap(Worklist worklist, Definitions definitions, Functions functions, boolean coarse) {
        this.coarse = coarse;
        this.worklist = worklist;
        abandonment = new Abandonment(worklist);
        this.definitions = definitions;
        this.functions = functions;
        types = new DeclaredTypes(definitions);
        hasExotics = new Signal(worklist);
        world = new HeapObject(this, atomCount++, Flow.OBJECT, "world", null);
        members = new Members(this, functions);
        ownSummaries = new Summaries(this, false);
        inheritedSummaries = new Summaries(this, true);

        worklist.maintain(() -> HeapObject.in(world.prototypes().read()).forEach(inheritedSummaries::expose));
        if (coarse) letAnythingHappenToEscapedObjects();
    }

    /** Whether the library and its objects are unknown, rather than followed. */
    public boolean isCoarse() {
        return coarse;
    }

    private void letAnythingHappenToEscapedObjects() {
        hasExotics.raise(1);
        world.state().raise(HeapObject.HOLEY | HeapObject.RESTRICTED | HeapObject.SHRINKS);
        world.prototypes().add(Flow.of(Flow.OBJECT | Flow.NULL));
        int flags = Property.UNSURE | Property.TOUCHED | Property.ENUMERABLE | Lookup.INTERCEPTS;
        for (Atom key : recordKeys(world, Keys.ALL)) {
            Property property = define(world, key, flags);
            property.value().add(Flow.ANYTHING);
            property.getters().add(Flow.of(Flow.OBJECT | Flow.UNDEFINED));
            property.setters().add(Flow.of(Flow.OBJECT | Flow.UNDEFINED));
        }
        worklist.maintain(() -> {
            Property all = ownSummaries.wild(Keys.ALL, Property.EXISTS);
            List.of(all.value().read(), all.getters().read(), all.setters().read(), ownSummaries.prototypes())
                    .forEach(this::escape);
        });
    }

    /** Keeps a flow's sets small.  */
    public Flow limit(Flow flow) {
        if (worklist.isSealed()) return flow;
        Flow limited = Widening.atoms(flow, this::escape);
        worklist.spend(limited.atoms().size());
        abandonment.noteFlow(limited);
        return limited;
    }

    public Abandonment abandonment() {
        return abandonment;
    }

    /** Whether one of these flags is set for the object, or for any that it may stand for. */
    boolean mayHave(HeapObject object, int mask) {
        return has(object, mask) || (object.equals(world) && ownSummaries.anyHas(mask));
    }

    public Worklist worklist() {
        return worklist;
    }

    public Definitions definitions() {
        return definitions;
    }

    /** Stands for whichever escaped object an unknown reference holds. */
    public HeapObject world() {
        return world;
    }

    public List<HeapObject> objects() {
        return objects;
    }

    public Cell newCell() {
        return new Cell(this, new Signal(worklist));
    }

    /** The key of all the properties whose names are numbers. */
    public Atom element() {
        return element;
    }

    /** The key of a struct's field, or of a buffer's elements. */
    public Atom field(String name) {
        return fields.computeIfAbsent(name, _ -> new Atom(atomCount++, 0, name, null));
    }

    public Atom text(String text) {
        return atom(Constant.of(text));
    }

    /** The atom of a string, symbol, built-in, function or static buffer. */
    public Atom atom(Constant constant) {
        Atom known = constants.get(constant);
        if (known != null) return known;
        Atom atom = switch (constant) {
            case Constant.Text(String text) -> new Atom(atomCount++, Flow.STRING, '"' + text + '"', constant);
            case Constant.Symbol symbol -> newSymbol(symbol.isPrivate(), symbol);
            default -> members.staticObject(constant);
        };
        constants.put(constant, atom);
        if (atom instanceof HeapObject object) members.initialise(object);
        return atom;
    }

    /** The abstract object of a constant, if the program has reached it. */
    public @Nullable HeapObject reached(Constant constant) {
        return constants.get(constant) instanceof HeapObject object ? object : null;
    }

    /** The symbol with this description, which is the key of one of the built-in's members. */
    public Atom wellKnownSymbol(String builtin, String description) {
        return definitions.builtin(builtin).members().stream()
                .map(Builtin.Member::key)
                .filter(key -> key instanceof Constant.Symbol symbol
                        && symbol.description().equals(description))
                .map(this::atom)
                .findFirst()
                .orElseThrow();
    }

    public HeapObject builtin(String name) {
        return coarse ? world : (HeapObject) atom(new Constant.BuiltinRef(name));
    }

    public Flow flowOf(Constant constant) {
        if (coarse && constant instanceof Constant.BuiltinRef) return Flow.of(Flow.OBJECT);
        return switch (constant) {
            case Constant.Special special -> Flow.of(1 << SPECIAL_BITS.indexOf(special));
            case Constant.Num(double value) -> Flow.number(value);
            case Constant.Word _ -> Flow.of(Flow.WORD);
            case Constant.CodeRef _ -> Flow.of(Flow.CODE);
            case Constant.BigInt _ -> Flow.of(Flow.BIGINT);
            case Constant.DataRef(String name) ->
                definitions.data().get(name) instanceof StaticData.Buffer buffer && buffer.kind() == BufferKind.SLOTS
                        ? Flow.of(atom(constant))
                        : Flow.of(Flow.OPAQUE);
            case Constant.Text _, Constant.Symbol _, Constant.BuiltinRef _, Constant.FunctionRef _ ->
                Flow.of(atom(constant));
        };
    }

    /** An atom of which nothing is known but its identity. */
    public Atom newAtom(int kind, Constant constant) {
        return new Atom(atomCount++, kind, constant.toString(), constant);
    }

    public Atom newSymbol(boolean isPrivate, @Nullable Constant constant) {
        return new Atom(atomCount++, Flow.SYMBOL, "symbol@" + atomCount, constant) {
            @Override
            public boolean isCoveredByKind() {
                return !isPrivate;
            }
        };
    }

    public HeapObject newObject(String struct, @Nullable Constant constant) {
        int kind = types.kindOf(struct) == Flow.OBJECT ? Flow.OBJECT : Flow.STRUCT;
        HeapObject object = new HeapObject(this, atomCount++, kind, struct, constant);
        objects.add(object);
        lineage(struct).forEach(name -> instantiation(name).raise(1));
        if (isExotic(object)) hasExotics.raise(1);
        return object;
    }

    /** A function object. Only a singleton's has a constant. */
    public HeapObject newFunction(Header header, @Nullable Constant constant) {
        HeapObject function = newObject(FunctionKinds.struct(header.kind()), constant);
        function.setSource(new HeapObject.Source.Closure(header));
        return function;
    }

    /** A closure, with the prototype that its kind starts with. */
    public HeapObject newClosure(Header header) {
        if (header.has(Header.Trait.SINGLETON)) return (HeapObject) atom(new Constant.FunctionRef(header.name()));
        HeapObject closure = newFunction(header, null);
        members.initialise(closure);
        return closure;
    }

    /** Whether the program makes instances of the struct, or of one that extends it. */
    public boolean isInstantiated(String struct) {
        return instantiation(struct).has(1);
    }

    public boolean isExotic(HeapObject object) {
        if (object.equals(world)) return hasExotics.has(1);
        return object.isExotic();
    }

    /** Whether one of these flags of {@link HeapObject} is set, directly or through an unknown reference. */
    public boolean has(HeapObject object, int mask) {
        int flags = object.state().flags();
        return (flags & mask) != 0
                || ((flags & HeapObject.ESCAPED) != 0 && world.state().has(mask));
    }

    public Flow prototypes(HeapObject object) {
        if (object.equals(world))
            return ownSummaries.prototypes().join(world.prototypes().read());
        Flow own = object.prototypes().read();
        return object.state().has(HeapObject.ESCAPED)
                ? own.join(world.prototypes().read())
                : own;
    }

    /** The abstract objects and structs that the flow may be, with the world for those that have escaped. */
    public List<HeapObject> targets(Flow flow) {
        List<HeapObject> targets = HeapObject.in(flow);
        if (flow.hasWhole(Flow.OBJECT | Flow.STRUCT)) targets.add(world);
        return targets;
    }

    /** The inverse of {@link #targets}, for a JavaScript object. */
    public Flow flowOf(HeapObject object) {
        return object.equals(world) ? Flow.of(Flow.OBJECT) : Flow.of(object);
    }

    public void escape(Flow flow) {
        for (HeapObject object : HeapObject.in(flow)) {
            if (!object.markEscaped()) continue;
            abandonment.noteEscape(object);

            worklist.add(() -> {
                ownSummaries.expose(object);
                inheritedSummaries.expose(object);
                members.demand(object, Keys.ALL, _ -> true);
                if (object.isArray()) rearrange(object);
                if (object.function() != null) functions.escaped(object);
            });
        }
    }

    /** Code that is not followed has the name, and may read or write it on any object that has escaped. */
    public void escapePrivateName(Atom name) {
        if (name.isCoveredByKind() || !escapedNames.add(name)) return;
        define(world, name, Property.TOUCHED).value().add(Flow.ANYTHING);
        worklist.maintain(() -> escape(ownSummaries.named(name).value().read()));
    }

    /** Forgets an array's length, and which of its elements is where. */
    public void rearrange(HeapObject array) {
        if (array.state().raise(HeapObject.REARRANGED) && array.isArray()) {
            property(array, text("length")).value().add(Flow.UINT32);
        }
    }

    /** The keys that primitives convert to. */
    public Keys keys(Flow key) {
        List<Atom> names = new ArrayList<>();
        boolean numeric = key.may(Flow.NUMBER);
        for (Atom atom : key.atoms()) {
            String text = atom.text();
            if (text != null && NumberText.isCanonical(text)) numeric = true;
            else if (!(atom instanceof HeapObject)) names.add(atom);
        }
        if (numeric) names.add(element);
        if (key.may(Flow.UNDEFINED)) names.add(text("undefined"));
        if (key.may(Flow.NULL)) names.add(text("null"));
        if (key.may(Flow.TRUE)) names.add(text("true"));
        if (key.may(Flow.FALSE)) names.add(text("false"));
        return new Keys(names, key.hasWhole(Flow.STRING | Flow.BIGINT), key.hasWhole(Flow.SYMBOL));
    }

    /** The key of a constant string or symbol. */
    public Atom key(Constant constant) {
        return constant instanceof Constant.Text(String text) && NumberText.isCanonical(text)
                ? element
                : atom(constant);
    }

    /** The object's own record for the key, which is empty if nothing is known of it. */
    public Property property(HeapObject object, Atom key) {
        Property known = object.properties().get(key);
        if (known != null) return known;
        Property property = new Property(this);
        object.properties().put(key, property);
        members.fill(object, key, property);
        return property;
    }

    /** Notes that the property may exist, with these further flags. */
    public Property define(HeapObject object, Atom key, int flags) {
        Property property = property(object, key);
        property.raise(flags);
        if (property.raise(Property.EXISTS)) {
            object.keys().changed();
            ownSummaries.added(object, key, property);
            inheritedSummaries.added(object, key, property);
        }
        return property;
    }

    /** The keys under which a change to these keys is recorded. */
    public List<Atom> recordKeys(HeapObject object, Keys keys) {
        if (!keys.isWild()) return keys.names();
        members.demand(object, keys, _ -> true);
        List<Atom> all = new ArrayList<>(keys.names());
        if (keys.anyString()) all.add(wildString);
        if (keys.anySymbol()) all.add(wildSymbol);
        return all;
    }

    /** The record of changes to unknown keys that may have been this one, if there can be such. */
    @Nullable
    Atom wildKeyFor(Atom key) {
        if (key.kind() == Flow.STRING) return wildString;
        return key.kind() == Flow.SYMBOL && key.isCoveredByKind() ? wildSymbol : null;
    }

    Members members() {
        return members;
    }

    Summaries summaries(boolean inherits) {
        return inherits ? inheritedSummaries : ownSummaries;
    }

    /** The struct and those that it extends. */
    public List<String> lineage(String struct) {
        return lineages.computeIfAbsent(
                struct,
                _ -> Stream.iterate(struct, name -> !name.isEmpty(), this::parentOf)
                        .toList());
    }

    private String parentOf(String struct) {
        Struct known = definitions.structs().get(struct);
        return known == null ? "" : known.parent();
    }

    private Signal instantiation(String struct) {
        return instantiated.computeIfAbsent(struct, _ -> new Signal(worklist));
    }
}
