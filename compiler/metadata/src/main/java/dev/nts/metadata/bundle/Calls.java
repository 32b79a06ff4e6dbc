package dev.nts.metadata.bundle;

import dev.nts.metadata.bundle.Value.Listing;
import dev.nts.metadata.bundle.Value.Returning;
import dev.nts.metadata.bundle.Value.Special;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What happens when a tracked value is called, or is passed to a call. */
final class Calls {
    /** The usual way to find the global object is the only code in a string that is understood. */
    private static final Pattern FINDS_GLOBAL = Pattern.compile("\\s*(return\\s+)?(this|globalThis|global)\\s*;?\\s*");

    private static final Set<String> INDIFFERENT = Set.of(
            "Array.isArray",
            "Boolean",
            "Object.getPrototypeOf",
            "Object.is",
            "Object.isExtensible",
            "Object.isFrozen",
            "String");
    private static final Set<String> WRITING =
            Set.of("Reflect.defineProperty", "Reflect.deleteProperty", "Reflect.set");
    private static final Set<String> RETURNING_FIRST = Set.of(
            "Object",
            "Object.assign",
            "Object.defineProperties",
            "Object.defineProperty",
            "Object.freeze",
            "Object.seal");

    private final Tracker tracker;
    private final Index index;
    private final Findings findings;
    private final Keys keys;
    private final Callees callees;
    private final Globals globals;
    private final Modules modules;

    Calls(
            Tracker tracker,
            Index index,
            Findings findings,
            Keys keys,
            Callees callees,
            Globals globals,
            Modules modules) {
        this.tracker = tracker;
        this.index = index;
        this.findings = findings;
        this.keys = keys;
        this.callees = callees;
        this.globals = globals;
        this.modules = modules;
    }

    /** @param first the position of the callee's first argument, which is past the end if that is not known */
    void invoke(Node call, Value callee, int first) {
        Node argument = Syntax.argument(call, first);
        if (callee instanceof Returning(Value result)) tracker.flow(call, result);
        else if (callee == Special.LOOKUP) globals.lookUp(keys.of(argument), call);
        else if (callee == Special.REQUIRE || callee == Special.WORKER) modules.load(keys.of(argument), call);
        else if (callee == Special.EVAL || callee == Special.FUNCTION) evaluate(call, (Special) callee, first);
    }

    private void evaluate(Node call, Special evaluator, int first) {
        if (first == 0 && Syntax.isCall(call) && !call.has(Role.ARGUMENTS)) return;
        boolean isAlone = call.list(Role.ARGUMENTS).size() == first + 1;
        for (String code : keys.of(isAlone ? Syntax.argument(call, first) : null)) {
            if (FINDS_GLOBAL.matcher(code).matches()) {
                tracker.flow(call, evaluator == Special.EVAL ? Special.GLOBAL : new Returning(Special.GLOBAL));
            } else if (code.equals("require")) {
                tracker.flow(call, Special.REQUIRE);
            } else if (!code.isBlank()) {
                findings.unbounded(call, evaluator.description + " runs code that is not part of the bundle");
            }
        }
    }

    /** Returns whether the method is one that every object or function has. */
    boolean invokeMethod(Node call, String method, Value object) {
        switch (method) {
            case "call" -> invoke(call, object, 1);
            case "apply" -> invoke(call, object, call.list(Role.ARGUMENTS).size() + 1);
            case "bind" -> {
                if (call.list(Role.ARGUMENTS).size() > 1 && !(object instanceof Returning)) invoke(call, object, 1);
                tracker.flow(call, object);
            }
            case "valueOf" -> tracker.flow(call, object);
            case "__lookupGetter__" -> tracker.read(object, keys.of(Syntax.argument(call, 0)), call);
            case "hasOwnProperty", "propertyIsEnumerable" ->
                globals.probe(object, keys.of(Syntax.argument(call, 0)), call);
            default -> {
                if (object == Special.GLOBAL) receive(Index.at(index.writes, method), object);
                return false;
            }
        }
        return !(object instanceof Value.Namespace);
    }

    /** A function that the bundle put on the global object gets that as its receiver. */
    private void receive(List<Node> targets, Value receiver) {
        for (Node target : targets) {
            if (!Callees.GLOBAL_NAMES.contains(callees.builtIn(target.child(Role.EXPRESSION)))) continue;
            Syntax.parent(target).list(Role.RIGHT).forEach(function -> bindReceiver(function, receiver));
        }
    }

    void pass(Node call, Node argument, Value value) {
        int position = call.list(Role.ARGUMENTS).indexOf(argument);
        Node callee = Syntax.inside(call.child(Role.EXPRESSION));
        String method = Syntax.isAccess(callee) ? Syntax.name(callee) : "";
        if (passToBuiltIn(callees.builtIn(callee), call, position, value)) return;
        if (position == 0 && (method.equals("call") || method.equals("apply") || method.equals("bind"))) {
            passAsReceiver(callee.child(Role.EXPRESSION), call, value);
        } else if (method.equals("call")) {
            passTo(callee.child(Role.EXPRESSION), call, argument, position - 1, value);
        } else if (argument.is(Kind.THIS_KEYWORD) && position == 0 && isCoroutineHelper(call)) {
            bindReceiver(call.list(Role.ARGUMENTS).getLast(), value);
        } else {
            passTo(callee, call, argument, position, value);
        }
    }

    /** Compilers turn an async function into {@code helper(this, ..., function* () {})}. */
    private static boolean isCoroutineHelper(Node call) {
        return call.list(Role.ARGUMENTS).getLast().has(Flag.STAR)
                || call.child(Role.EXPRESSION).text().matches("__(awaiter|generator)");
    }

    private boolean passToBuiltIn(String name, Node call, int position, Value value) {
        if (INDIFFERENT.contains(name) || name.startsWith("console.")) return true;
        if (name.equals("Object.assign") && value instanceof Value.Holding) tracker.flow(call, value);
        if (position != 0) return false;
        switch (name) {
            case "Reflect.get", "Object.getOwnPropertyDescriptor", "Reflect.getOwnPropertyDescriptor" ->
                tracker.read(value, keys.of(Syntax.argument(call, 1)), call);
            case "Reflect.has", "Object.hasOwn" -> globals.probe(value, keys.of(Syntax.argument(call, 1)), call);
            case "Reflect.construct", "Reflect.apply" ->
                invoke(call, value, call.list(Role.ARGUMENTS).size() + 1);
            case "Object.values", "Object.entries" -> {
                if (!(value instanceof Value.Holding(Value property))) return false;
                tracker.flow(call, new Listing(name.equals("Object.values") ? property : new Listing(property)));
            }
            default -> {
                if (RETURNING_FIRST.contains(name)) tracker.flow(call, value);
                else return WRITING.contains(name);
            }
        }
        return true;
    }

    private void passAsReceiver(Node function, Node call, Value value) {
        if (callees.builtIn(function).endsWith(".hasOwnProperty")
                || Syntax.name(function).equals("hasOwnProperty")) {
            globals.probe(value, keys.of(Syntax.argument(call, 1)), call);
        } else if (!bindReceiver(function, value) && callees.builtIn(function).isEmpty() && !isOwnReceiver(call)) {
            findings.escapes(value, call, "is the receiver of a function that is not known");
        }
    }

    /** A wrapper hands on whatever receiver it got, and the function inside it would have got the same alone. */
    private static boolean isOwnReceiver(Node call) {
        return call.child(Role.ARGUMENTS).is(Kind.THIS_KEYWORD);
    }

    private boolean bindReceiver(Node function, Value value) {
        List<Node> functions = callees.of(function);
        if (functions == null) return false;
        functions.forEach(known -> Index.at(index.receivers, known).forEach(use -> tracker.flow(use, value)));
        return true;
    }

    private void passTo(Node callee, Node call, Node argument, int position, Value value) {
        List<Node> functions = Syntax.spreads(call) ? null : callees.of(callee);
        if (functions == null) {
            findings.escapes(value, argument, "is passed to a function that is not known");
            return;
        }
        for (Node function : functions) {
            Index.at(index.argumentLists, function).forEach(list -> tracker.flow(list, new Listing(value)));
            List<Node> parameters = function.list(Role.PARAMETERS);
            if (parameters.isEmpty()) continue;
            Node parameter = parameters.get(Math.min(position, parameters.size() - 1));
            if (parameter.has(Flag.REST)) tracker.assign(parameter.child(Role.NAME), new Listing(value));
            else if (position < parameters.size()) tracker.assign(parameter.child(Role.NAME), value);
        }
    }
}
