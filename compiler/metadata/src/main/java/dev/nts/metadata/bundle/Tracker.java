package dev.nts.metadata.bundle;

import dev.nts.metadata.bundle.Value.Holding;
import dev.nts.metadata.bundle.Value.Listing;
import dev.nts.metadata.bundle.Value.Returning;
import dev.nts.metadata.io.Glob;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows each {@link Value} forwards from where it arises, through variables, properties, calls and returns. Order and
 * conditions are ignored. Every way on is either followed, known to be harmless, or reported as an escape.
 */
final class Tracker {
    private static final int DEEPEST_VALUE = 4;
    private static final int MOST_STEPS = 3_000_000;
    private static final String LOST = "goes where the analysis cannot follow it";

    private record Step(
            Node expression,
            Value value,
            Node source,
            @Nullable Node store) {}

    private record Filled(Object place, Value value) {}

    private final Index index;
    private final Findings findings;
    private final Keys keys;
    private final Callees callees;
    private final Modules modules;
    private final Globals globals;
    private final Calls calls;
    private final Deque<Step> pending = new ArrayDeque<>();
    private final Set<Filled> filled = new HashSet<>();

    /** Whether the global object was passed to a call, or put in a property, an array or a result. */
    boolean handsGlobalOn;

    Tracker(
            Index index,
            Findings findings,
            Keys keys,
            Callees callees,
            Modules modules,
            Predicate<String> isNamespace) {
        this.index = index;
        this.findings = findings;
        this.keys = keys;
        this.callees = callees;
        this.modules = modules;
        this.globals = new Globals(this, findings, isNamespace);
        this.calls = new Calls(this, index, findings, keys, callees, globals, modules);
    }

    void run() {
        index.scopes.freeReads().forEach(identifier -> globals.read(identifier.text(), identifier));
        while (!pending.isEmpty()) {
            Step step = pending.remove();
            findings.source = step.source();
            findings.store = step.store();
            if (filled.size() > MOST_STEPS) throw findings.tooManySteps(step.source(), MOST_STEPS);
            follow(step.expression(), step.value());
        }
        findings.source = null;
        findings.store = null;
    }

    /** The expression can have the value. */
    void flow(Node expression, Value value) {
        if (value instanceof Holding && value.isInert()) return;
        // To keep all that a package or class holds is safe, and cheaper than following it into other values.
        if (value.depth() > (value.innermost() instanceof Value.Namespace ? 0 : DEEPEST_VALUE))
            findings.escapes(value, expression, LOST);
        else if (isNew(expression, value))
            pending.add(new Step(
                    expression, value, Objects.requireNonNullElse(findings.source, expression), findings.store));
    }

    private boolean isNew(Object place, Value value) {
        return filled.add(new Filled(place, value));
    }

    /** The result of a read, which may be an expression, part of a pattern, or an import. */
    void deliver(Node reader, Value value) {
        switch (reader.kind()) {
            case BINDING_ELEMENT, SHORTHAND_PROPERTY_ASSIGNMENT, IMPORT_SPECIFIER, IMPORT_CLAUSE ->
                reader.list(Role.NAME).forEach(name -> assign(name, value));
            case PROPERTY_ASSIGNMENT -> assign(reader.child(Role.INITIALIZER), value);
            case EXPORT_SPECIFIER -> store(reader.child(Role.NAME).text(), value, reader);
            default -> flow(reader, value);
        }
    }

    private void follow(Node node, Value value) {
        if (node.is(Kind.FUNCTION_DECLARATION)) {
            if (node.has(Role.NAME)) assign(node.child(Role.NAME), value);
            else store("default", value, node);
        } else if (node.is(Kind.METHOD_DECLARATION)) {
            define(node, value);
        } else if (!CoreBindings.isDefaultContext(node)) {
            followInto(Syntax.parent(node), node, value);
        }
    }

    private void followInto(Node parent, Node node, Value value) {
        if (value.depth() > 0 || (Syntax.isCall(parent) && node.role() != Role.EXPRESSION)) {
            if (!handOn(value, node)) return;
        }
        switch (parent.kind()) {
            case PARENTHESIZED_EXPRESSION, AWAIT_EXPRESSION -> flow(parent, value);
            case CONDITIONAL_EXPRESSION -> {
                if (node.role() != Role.CONDITION) flow(parent, value);
            }
            case BINARY_EXPRESSION -> followOperand(parent, node, value);
            case VARIABLE_DECLARATION, PARAMETER, BINDING_ELEMENT -> assign(parent.child(Role.NAME), value);
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> {
                if (node.role() == Role.EXPRESSION) access(parent, value);
            }
            case CALL_EXPRESSION, NEW_EXPRESSION -> {
                if (node.role() == Role.EXPRESSION) calls.invoke(parent, value, 0);
                else calls.pass(parent, node, value);
            }
            case RETURN_STATEMENT, ARROW_FUNCTION -> returned(Syntax.owner(node), node, value);
            case PROPERTY_ASSIGNMENT, PROPERTY_DECLARATION, SHORTHAND_PROPERTY_ASSIGNMENT -> {
                if (Syntax.isTarget(parent)) deliver(parent, value);
                else define(parent, value);
            }
            case ARRAY_LITERAL_EXPRESSION -> flow(parent, new Listing(value));
            case FOR_OF_STATEMENT -> {
                if (value instanceof Listing(Value element)) assign(loopTarget(parent), element);
            }
            case SPREAD_ASSIGNMENT, FOR_IN_STATEMENT -> {
                if (value instanceof Holding && parent.is(Kind.SPREAD_ASSIGNMENT)) flow(Syntax.parent(parent), value);
                else findings.escapes(value, node, "has all its properties listed");
            }
            case EXPORT_SPECIFIER -> store(parent.child(Role.NAME).text(), value, parent);
            case EXPORT_ASSIGNMENT -> store("default", value, parent);
            case EXPRESSION_WITH_TYPE_ARGUMENTS -> {
                if (value == Value.Special.FUNCTION)
                    findings.unbounded(node, "a subclass of `Function` can make code from strings");
                // A subclass inherits the nested classes.
                if (value instanceof Value.Namespace(String path)) findings.whole(path, node);
            }
            case EXPRESSION_STATEMENT,
                    IF_STATEMENT,
                    WHILE_STATEMENT,
                    DO_STATEMENT,
                    FOR_STATEMENT,
                    SWITCH_STATEMENT,
                    CASE_CLAUSE,
                    TYPE_OF_EXPRESSION,
                    VOID_EXPRESSION,
                    DELETE_EXPRESSION,
                    PREFIX_UNARY_EXPRESSION,
                    POSTFIX_UNARY_EXPRESSION,
                    COMPUTED_PROPERTY_NAME -> {}
            case TAGGED_TEMPLATE_EXPRESSION -> calls.invoke(parent, value, 0);
            case TEMPLATE_SPAN -> {
                if (Syntax.parent(parent).role() == Role.TEMPLATE) findings.escapes(value, node, LOST);
            }
            default -> findings.escapes(value, node, LOST);
        }
    }

    /** Returns whether to follow. In a file that the user has declared whole, a value is followed only by its names. */
    private boolean handOn(Value value, Node at) {
        handsGlobalOn |= value.innermost() == Value.Special.GLOBAL;
        return value instanceof Returning
                || value.innermost() instanceof Value.Namespace
                || !findings.isInDeclaredFile(at);
    }

    private static Node loopTarget(Node loop) {
        Node target = loop.child(Role.INITIALIZER);
        return target.has(Role.DECLARATIONS) ? target.child(Role.DECLARATIONS).child(Role.NAME) : target;
    }

    private void followOperand(Node binary, Node operand, Value value) {
        Operator operator = binary.operator();
        boolean isRight = operand.role() == Role.RIGHT;
        if (operator == Operator.IN && isRight) globals.probe(value, keys.of(binary.child(Role.LEFT)), binary);
        if (Syntax.copies(operator) && isRight) assign(binary.child(Role.LEFT), value);
        boolean isResult = switch (operator) {
            case AND, AND_ASSIGN, COMMA, ASSIGN -> isRight;
            case OR, OR_ASSIGN, COALESCE, COALESCE_ASSIGN -> true;
            default -> false;
        };
        if (isResult && !Syntax.isTarget(binary)) flow(binary, value);
    }

    private void returned(Node function, Node expression, Value value) {
        if (function.is(Kind.GET_ACCESSOR)) {
            define(function, value);
        } else if (function.is(Kind.SOURCE_FILE)
                || function.has(Flag.ASYNC)
                || function.has(Flag.STAR)
                || function.is(Kind.CONSTRUCTOR)) {
            findings.escapes(value, expression, LOST);
        } else {
            if (Callees.isExportGetter(function)) store(Syntax.name(Syntax.parent(function)), value, expression);
            if (isGetProperty(Syntax.parent(function)) || Syntax.name(function).equals("get"))
                findings.escapes(value, expression, "is the result of a getter or a trap");
            flow(function, new Returning(value));
        }
    }

    private static boolean isGetProperty(Node holder) {
        return holder.is(Kind.PROPERTY_ASSIGNMENT) && Syntax.name(holder).equals("get");
    }

    private void access(Node access, Value object) {
        if (Syntax.isTarget(access) || Syntax.parent(access).is(Kind.DELETE_EXPRESSION)) return;
        Node call = Syntax.callOf(access);
        if (call == null || !calls.invokeMethod(call, Syntax.name(access), object))
            read(object, keys.keyOf(access), access);
    }

    void read(Value object, Set<String> names, Node reader) {
        switch (object) {
            case Holding(Value property) -> {
                if (Syntax.name(reader).isEmpty()) deliver(reader, property);
            }
            case Listing(Value element) -> {
                if (names.stream().anyMatch(name -> name.matches("\\d+|.*\\*.*"))) deliver(reader, element);
                else if (!names.equals(Set.of("length"))) findings.escapes(object, reader, LOST);
            }
            case Returning _ -> {}
            case Value.Special _, Value.Namespace _ -> globals.read(object, names, reader);
        }
    }

    void assign(Node written, Value value) {
        Node target = Syntax.inside(written);
        switch (target.kind()) {
            case IDENTIFIER -> assignName(target, value);
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> assignProperty(target, value);
            case BINARY_EXPRESSION -> assign(target.child(Role.LEFT), value);
            case OBJECT_BINDING_PATTERN, OBJECT_LITERAL_EXPRESSION -> {
                for (Node element : target.children()) {
                    if (!isRest(element)) read(value, keys.keyOf(element), element);
                    else if (value instanceof Holding) assign(element.children().getFirst(), value);
                    else findings.escapes(value, element, "has all its properties listed");
                }
            }
            case ARRAY_BINDING_PATTERN, ARRAY_LITERAL_EXPRESSION -> {
                if (!(value instanceof Listing(Value element))) return;
                for (Node part : target.children()) {
                    Node inner = part.is(Kind.BINDING_ELEMENT) || isRest(part)
                            ? part.children().getFirst()
                            : part;
                    assign(inner, isRest(part) ? value : element);
                }
            }
            default -> {}
        }
    }

    private static boolean isRest(Node element) {
        return element.has(Flag.REST) || element.is(Kind.SPREAD_ASSIGNMENT) || element.is(Kind.SPREAD_ELEMENT);
    }

    private void assignName(Node name, Value value) {
        Variable variable = index.scopes.of(name);
        if (variable == null) {
            globals.write(name.text(), value);
        } else if (isNew(variable, value)) {
            variable.reads.forEach(read -> flow(read, value));
            variable.exportedAs.forEach(exported -> store(exported, value, name));
        }
    }

    private void assignProperty(Node target, Value value) {
        List<Node> importers = modules.importersOf(target);
        if (importers != null) {
            importers.forEach(importer -> deliver(importer, value));
            return;
        }
        Node object = target.child(Role.EXPRESSION);
        boolean isGlobal = Callees.GLOBAL_NAMES.contains(callees.builtIn(object));
        for (String key : keys.keyOf(target)) {
            globals.write(key, value);
            if (!isGlobal || !Glob.isLiteral(key)) store(key, value, target);
        }
        if (!isGlobal && index.scopes.of(object) != null && !(value instanceof Holding))
            assignName(object, new Holding(value));
    }

    private void define(Node member, Value value) {
        // In a literal it states a type, as in Vue's `props: { onTap: Function }`.
        if (value.innermost() == Value.Special.FUNCTION && !Syntax.name(member).equals("Function")) return;
        Node holder = Syntax.parent(member);
        for (String key : definedKeys(member)) {
            // The holder may be copied onto the global object, or describe a property of it.
            if (holder.role() == Role.ARGUMENTS) globals.write(key, value);
            store(key, value, member);
        }
        if (holder.is(Kind.OBJECT_LITERAL_EXPRESSION))
            flow(holder, Syntax.name(member).equals("__proto__") ? value : new Holding(value));
    }

    /** The {@code value} of a descriptor goes under the name that is being defined. */
    private Set<String> definedKeys(Node member) {
        Node call = Syntax.parent(Syntax.parent(member));
        boolean isDescribed = Syntax.name(member).equals("value")
                && call.is(Kind.CALL_EXPRESSION)
                && callees.builtIn(call.child(Role.EXPRESSION)).endsWith(".defineProperty");
        return isDescribed ? keys.of(Syntax.argument(call, 1)) : keys.keyOf(member);
    }

    /** Every read of a property with this name can give the value. */
    private void store(String key, Value value, Node at) {
        if (!Glob.isLiteral(key) || value instanceof Value.Namespace) {
            findings.escapes(value, at, "is stored under a key that is not known");
            return;
        }
        Node earlier = findings.store;
        if (earlier == null) findings.store = at;
        if (handOn(value, at) && isNew(key, value)) {
            Index.at(index.reads, key).forEach(reader -> deliver(reader, value));
            Index.at(keys.computed(), key).stream()
                    .filter(use -> !Syntax.isTarget(use) || !Syntax.isAccess(use))
                    .forEach(reader -> deliver(reader, value));
            Index.at(index.definitions, key).stream()
                    .filter(member -> member.is(Kind.SET_ACCESSOR))
                    .flatMap(setter -> setter.list(Role.PARAMETERS).stream())
                    .forEach(parameter -> assign(parameter.child(Role.NAME), value));
        }
        findings.store = earlier;
    }
}
