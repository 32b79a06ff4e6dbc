package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Body;
import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses how many properties the objects of a site gain after they are made. Room for them inside the object
 * saves a second allocation, and lets an inline cache reach them in one step. Any count is right.
 */
final class SpareSlots {
    private static final int MOST = 48;

    /** For an object that goes where the analysis cannot see what is added. */
    private static final int MARGIN = 4;

    private static final Set<Operation> ADDING = EnumSet.of(
            Operation.SET,
            Operation.SET_SLOPPY,
            Operation.CREATE_DATA_PROPERTY,
            Operation.INIT_PROPERTY,
            Operation.DEFINE_PRIVATE);

    private final Bodies bodies;
    private final @Nullable Analysis analysis;
    private final Map<Instr, Set<Constant>> provedKeys = new HashMap<>();
    private final Set<Instr> escaping = new HashSet<>();
    private final Map<String, List<String>> subclasses = new HashMap<>();
    private final Map<Instr, Integer> counts = new HashMap<>();

    SpareSlots(Bodies bodies, @Nullable Analysis analysis) {
        this.bodies = bodies;
        this.analysis = analysis;
        if (analysis == null) return;
        Stream.concat(
                        bodies.programFunctions().stream().map(IrFunction::header),
                        analysis.instances().stream().map(Instance::header).filter(each -> each.has(Header.Trait.HOT)))
                .forEach(function -> subclasses
                        .computeIfAbsent(function.parentClass(), _ -> new ArrayList<>())
                        .add(function.name()));
        for (HeapObject object : List.copyOf(analysis.heap().objects())) {
            if (!(object.source() instanceof HeapObject.Source.Literal(var _, Instr site))) continue;
            if (object.state().has(HeapObject.ESCAPED)) escaping.add(site);
            Set<Constant> keys = provedKeys.computeIfAbsent(site, _ -> new HashSet<>());
            for (Atom key : Lookup.ownKeys(analysis.heap(), object, Property.ENUMERABLE)) {
                if (key.constant() != null) keys.add(key.constant());
            }
        }
    }

    int of(Header function, Instr site) {
        if (function.isPlain() || !provedKeys.containsKey(site)) return 0;
        return counts.computeIfAbsent(site, _ -> Math.min(MOST, count(bodies.get(function.name()), site)));
    }

    private int count(Body body, Instr site) {
        boolean isInstance = site.operand(0).is(Operation.PROTOTYPE_FOR);
        // Rows may share one abstract object, and so must share a layout. What is left is a prototype.
        if (!isInstance && (!Layouts.isPlainLiteral(site) || body.isRow(site))) return 0;
        Set<Constant> keys = keysAddedTo(body, site);
        boolean isLost = escaping.contains(site);
        if (!isLost) keys.addAll(provedKeys.getOrDefault(site, Set.of()));
        List<Constant> born = ((Op.NewObject) site.op()).keys();
        born.forEach(keys::remove);
        if (!isLost) return keys.size();
        boolean looksUnfinished = isInstance ? body.header().kind() != Header.Kind.CLASS : born.isEmpty();
        return keys.size() + addedBySubclasses(body.header().name(), new HashSet<>()) + (looksUnfinished ? MARGIN : 0);
    }

    /** A class whose constructor is not fused with its parent's adds its fields to the parent's object. */
    private int addedBySubclasses(String parent, Set<String> seen) {
        int most = 0;
        for (String subclass : subclasses.getOrDefault(parent, List.of())) {
            if (!seen.add(subclass)) continue;
            Body body = bodies.get(subclass);
            Set<Constant> keys = new HashSet<>();
            body.function().forEachInstr(instr -> {
                if (instr.op() instanceof Op.Construct || instr.is(Operation.CONSTRUCT_WITH))
                    keys.addAll(keysAddedTo(body, instr));
            });
            most = Math.max(most, keys.size() + addedBySubclasses(subclass, seen));
        }
        return most;
    }

    private Set<Constant> keysAddedTo(Body body, Instr object) {
        Set<Constant> keys = new HashSet<>();
        addKeys(body, object, keys, new HashSet<>());
        return keys;
    }

    /** Those that the function stores in the object under any of its names, and those that its parents do. */
    private void addKeys(Body body, Instr object, Set<Constant> keys, Set<String> parents) {
        Set<Instr> names = new HashSet<>(List.of(object));
        Deque<Instr> pending = new ArrayDeque<>(names);
        while (!pending.isEmpty()) {
            Instr name = pending.pop();
            for (Instr user : body.users(name)) {
                if (ADDING.stream().anyMatch(user::is)
                        && user.operand(0).equals(name)
                        && keyOf(user.operand(1)) instanceof Constant key) keys.add(key);
                otherNames(body, name, user).stream().filter(names::add).forEach(pending::push);
                for (String parent : parentsCalledBy(body, user, name)) {
                    if (!parents.add(parent)) continue;
                    Body inherited = bodies.get(parent);
                    inherited.readers(Op.Input.RECEIVER).forEach(self -> addKeys(inherited, self, keys, parents));
                }
            }
        }
    }

    /** A variable of a module counts as a key too, since that is where a symbol is kept. */
    private static @Nullable Constant keyOf(Instr key) {
        return Refinements.original(key).op() instanceof Op.LoadGlobal(String name)
                ? Constant.of(name)
                : key.constant();
    }

    /** As in {@code Parent.call(this)}. */
    private List<String> parentsCalledBy(Body body, Instr call, Instr object) {
        if (!(call.op() instanceof Op.Call)
                || call.operands().size() < 3
                || !call.operand(2).equals(object)) return List.of();
        Instr read = Refinements.original(call.operand(0));
        Instance instance =
                analysis == null ? null : analysis.instance(body.header().name(), Instance.Context.SHARED);
        if (instance == null
                || !read.is(Operation.GET)
                || !Constant.of("call").equals(read.operand(1).constant())) return List.of();
        return HeapObject.in(instance.flow(call.operand(1))).stream()
                .flatMap(callee -> Stream.ofNullable(callee.function()))
                .filter(function -> !function.has(Header.Trait.LIBRARY))
                .map(Header::name)
                .toList();
    }

    private static List<Instr> otherNames(Body body, Instr name, Instr user) {
        if (user.op() instanceof Op.Refine) return user.operand(0).equals(name) ? List.of(user) : List.of();
        if (!(user.op() instanceof Op.Terminator)) return List.of();
        return body.blockOf(user).edges().stream()
                .filter(edge -> edge.arguments().contains(name))
                .map(edge -> edge.target().parameters().get(edge.arguments().indexOf(name)))
                .toList();
    }
}
