package dev.nts.lowering.library;

import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Names;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Evaluates the forms that make built-in objects and give them members. */
final class BuiltinObjects {
    private static final int DEFAULT_ATTRIBUTES = Builtin.WRITABLE | Builtin.CONFIGURABLE;

    private final Evaluator evaluator;
    private final Directory directory;
    private final TopLevelFunctions functions;
    private final Definitions definitions;
    private final Map<String, Map<Constant, Builtin.Member>> members = new HashMap<>();

    BuiltinObjects(Evaluator evaluator, Directory directory, TopLevelFunctions functions, Definitions definitions) {
        this.evaluator = evaluator;
        this.directory = directory;
        this.functions = functions;
        this.definitions = definitions;
    }

    Constant object(LibraryFile file, List<Node> arguments, String name) {
        String struct = arguments.size() > 1
                ? directory.requireStruct(file, arguments.get(1)).name()
                : Names.OBJECT;
        return declare(name, struct, "", prototype(file, arguments.getFirst()));
    }

    Constant function(LibraryFile file, Node call, String name) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        boolean constructs = call.child(Role.EXPRESSION).text().equals("builtinConstructor");
        int parentIndex = constructs ? 2 : 1;
        Constant parent = arguments.size() > parentIndex
                ? prototype(file, arguments.get(parentIndex))
                : new Constant.BuiltinRef(Names.FUNCTION_PROTOTYPE);
        Constant self = declare(
                name, Names.FUNCTION, body(file, Syntax.unwrap(arguments.getFirst()), name, constructs), parent);
        if (constructs
                && arguments.size() > 1
                && prototype(file, arguments.get(1)) instanceof Constant.BuiltinRef prototype) {
            put(name, new Builtin.Data(Constant.of("prototype"), prototype, 0));
            put(prototype.name(), new Builtin.Data(Constant.of("constructor"), self, DEFAULT_ATTRIBUTES));
        }
        return self;
    }

    private String body(LibraryFile file, Node function, String builtin, boolean constructs) {
        if (Syntax.isFunctionExpression(function)) {
            functions.makeBuiltin(function, builtin, constructs);
            return functions.add(file, function, Syntax.name(function));
        }
        Declaration declaration = directory.require(file, function);
        if (!declaration.node().has(Role.BODY)) throw file.error(function, "this must be a top-level function", "");
        functions.makeBuiltin(declaration.node(), builtin, constructs);
        return declaration.name();
    }

    private Constant prototype(LibraryFile file, Node expression) {
        Constant value = evaluator.evaluate(file, expression);
        if (value == Constant.NULL || value instanceof Constant.BuiltinRef) return value;
        throw file.error(expression, "this must be null or a built-in object", "");
    }

    private Constant declare(String name, String struct, String function, Constant prototype) {
        definitions.builtins().put(name, new Builtin(name, struct, function, prototype, List.of()));
        return new Constant.BuiltinRef(name);
    }

    private Map<Constant, Builtin.Member> membersOf(String builtin) {
        return members.computeIfAbsent(builtin, key -> new LinkedHashMap<>());
    }

    private void put(String builtin, Builtin.Member member) {
        membersOf(builtin).put(member.key(), member);
    }

    /** Evaluates a call of {@code defineMembers}. A member that fails is reported and left out. */
    void defineMembers(LibraryFile file, Node call, Output output) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        if (arguments.size() < 2 || !arguments.get(1).is(Kind.OBJECT_LITERAL_EXPRESSION)) {
            throw file.error(call, "defineMembers takes an object and a literal", "");
        }
        if (!(evaluator.evaluate(file, arguments.getFirst()) instanceof Constant.BuiltinRef(String target))) {
            throw file.error(
                    arguments.getFirst(), "this is not a built-in object", "give a function room with builtinFunction");
        }
        int attributes = arguments.size() > 2 ? (int) evaluator.number(file, arguments.get(2)) : DEFAULT_ATTRIBUTES;
        for (Node member : arguments.get(1).list(Role.PROPERTIES)) {
            output.attempt(() -> put(target, member(file, target, member, attributes)));
        }
    }

    private Builtin.Member member(LibraryFile file, String target, Node member, int attributes) {
        if (member.is(Kind.SPREAD_ASSIGNMENT)) throw file.outsideDialect(member);
        Constant key = key(file, member.child(Role.NAME));
        return switch (member.kind()) {
            case METHOD_DECLARATION -> new Builtin.Data(key, functionNamedBy(key, file, member), attributes);
            case GET_ACCESSOR, SET_ACCESSOR ->
                accessor(target, key, member, functionNamedBy(key, file, member), attributes);
            case SHORTHAND_PROPERTY_ASSIGNMENT ->
                new Builtin.Data(key, evaluator.evaluate(file, member.child(Role.NAME)), attributes);
            default -> assigned(file, key, Syntax.unwrap(member.child(Role.INITIALIZER)), attributes);
        };
    }

    private Constant key(LibraryFile file, Node name) {
        if (!name.is(Kind.COMPUTED_PROPERTY_NAME)) return Constant.of(name.text());
        Constant key = evaluator.evaluate(file, name.child(Role.EXPRESSION));
        if (key instanceof Constant.Text || key instanceof Constant.Symbol) return key;
        throw file.error(name, "a key must be a string or a symbol", "");
    }

    private Constant functionNamedBy(Constant key, LibraryFile file, Node function) {
        String text =
                key instanceof Constant.Symbol symbol ? "[" + symbol.description() + "]" : ((Constant.Text) key).text();
        return new Constant.FunctionRef(functions.add(file, function, FunctionNames.prefix(function) + text));
    }

    private Builtin.Member accessor(String target, Constant key, Node member, Constant function, int attributes) {
        Builtin.Accessor before = membersOf(target).get(key) instanceof Builtin.Accessor existing
                ? existing
                : new Builtin.Accessor(key, Constant.UNDEFINED, Constant.UNDEFINED, 0);
        boolean gets = member.is(Kind.GET_ACCESSOR);
        return new Builtin.Accessor(
                key,
                gets ? function : before.getter(),
                gets ? before.setter() : function,
                attributes & ~Builtin.WRITABLE);
    }

    private Builtin.Member assigned(LibraryFile file, Constant key, Node value, int attributes) {
        if (Syntax.isFunctionExpression(value) && !value.has(Role.NAME)) {
            return new Builtin.Data(key, functionNamedBy(key, file, value), attributes);
        }
        String form = value.is(Kind.CALL_EXPRESSION) ? directory.ambientName(file, value.child(Role.EXPRESSION)) : "";
        List<Node> arguments = value.list(Role.ARGUMENTS);
        if (form.equals("missing") && arguments.size() >= 2) {
            Constant standIn = arguments.size() > 2 ? evaluator.evaluate(file, arguments.get(2)) : Constant.UNDEFINED;
            return new Builtin.Missing(
                    key, evaluator.text(file, arguments.getFirst()), evaluator.text(file, arguments.get(1)), standIn);
        }
        if (form.equals("accessor") && arguments.size() == 2) {
            return new Builtin.Accessor(
                    key,
                    evaluator.evaluate(file, arguments.get(0)),
                    evaluator.evaluate(file, arguments.get(1)),
                    attributes & ~Builtin.WRITABLE);
        }
        if (form.equals("lazy")
                && arguments.size() == 1
                && evaluator.evaluate(file, arguments.getFirst()) instanceof Constant.FunctionRef(String function)) {
            return new Builtin.Lazy(key, function, attributes);
        }
        return new Builtin.Data(key, evaluator.evaluate(file, value), attributes);
    }

    /** Gives each built-in the members that have been defined for it. */
    void finish() {
        definitions
                .builtins()
                .replaceAll((name, bare) -> new Builtin(
                        name,
                        bare.struct(),
                        bare.function(),
                        bare.prototype(),
                        List.copyOf(membersOf(name).values())));
    }
}
