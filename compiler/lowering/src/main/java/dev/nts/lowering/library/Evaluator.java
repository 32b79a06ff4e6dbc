package dev.nts.lowering.library;

import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.math.BigInteger;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Evaluates the constant expressions of the library's top level. */
final class Evaluator {
    private final Directory directory;
    private final StaticBuffers buffers;
    private final BuiltinObjects builtins;
    private final Map<Node, Constant> constants = new IdentityHashMap<>();
    private final Set<Node> evaluating = Collections.newSetFromMap(new IdentityHashMap<>());
    private final TopLevelFunctions functions;

    Evaluator(Directory directory, TopLevelFunctions functions, Definitions definitions) {
        this.directory = directory;
        this.functions = functions;
        this.buffers = new StaticBuffers(this, definitions);
        this.builtins = new BuiltinObjects(this, directory, functions, definitions);
    }

    BuiltinObjects builtins() {
        return builtins;
    }

    /** The value of a free name that is not a `let`. */
    Constant named(LibraryFile file, Node identifier) {
        Constant fixed = identifier.text().equals("HOLE") ? Constant.HOLE : Literals.fixedGlobal(identifier.text());
        if (fixed != null) return fixed;
        Declaration declaration = directory.require(file, identifier);
        if (declaration.isConstant() && !declaration.isAmbient()) return initialValue(declaration);
        if (declaration.is(Kind.FUNCTION_DECLARATION) && !declaration.isAmbient())
            return functions.objectOf(declaration);
        throw file.error(identifier, declaration.name() + " is not a constant value", "");
    }

    Constant initialValue(Declaration variable) {
        Node node = variable.node();
        Constant known = constants.get(node);
        if (known != null) return known;
        if (!node.has(Role.INITIALIZER))
            throw variable.file().error(node, "this variable has no initial value", "give it one");
        if (!evaluating.add(node)) throw variable.file().error(node, "this constant depends on itself", "");
        try {
            Constant value = evaluate(variable.file(), node.child(Role.INITIALIZER), variable);
            constants.put(node, value);
            return value;
        } finally {
            evaluating.remove(node);
        }
    }

    Constant evaluate(LibraryFile file, Node expression) {
        return evaluate(file, expression, null);
    }

    /** @param variable what the value is for; static data takes its name from a constant */
    private Constant evaluate(LibraryFile file, Node expression, @Nullable Declaration variable) {
        Node node = Syntax.unwrap(expression);
        Constant value = switch (node.kind()) {
            case IDENTIFIER -> named(file, node);
            case CALL_EXPRESSION -> form(file, node, variable);
            case FUNCTION_EXPRESSION, ARROW_FUNCTION ->
                new Constant.FunctionRef(functions.add(file, node, FunctionNames.of(node)));
            case PREFIX_UNARY_EXPRESSION -> Arithmetic.unary(node.operator(), evaluate(file, node.child(Role.OPERAND)));
            case BINARY_EXPRESSION ->
                Arithmetic.binary(
                        node.operator(), evaluate(file, node.child(Role.LEFT)), evaluate(file, node.child(Role.RIGHT)));
            case PROPERTY_ACCESS_EXPRESSION -> length(file, node);
            default -> Literals.value(node);
        };
        if (value != null) return value;
        throw file.error(
                node,
                "this is not a constant, and no code runs at start-up",
                "start with null and make it on first use");
    }

    private @Nullable Constant length(LibraryFile file, Node access) {
        if (!Syntax.name(access).equals("length")) return null;
        return evaluate(file, access.child(Role.EXPRESSION)) instanceof Constant.Text(String text)
                ? Constant.of(text.length())
                : null;
    }

    private @Nullable Constant form(LibraryFile file, Node call, @Nullable Declaration variable) {
        String form = directory.ambientName(file, call.child(Role.EXPRESSION));
        if (form.isEmpty() || !call.has(Role.ARGUMENTS)) return null;
        Node first = call.child(Role.ARGUMENTS);
        if (form.equals("cast")) return evaluate(file, first, variable);
        if (form.equals("word")) return word(file, first);
        String name = variable != null && variable.isConstant()
                ? variable.name()
                : file.facts().uniqueName("%" + form);
        return switch (form) {
            case "builtinSymbol" -> symbol(file, call.list(Role.ARGUMENTS), name);
            case "builtinObject" -> builtins.object(file, call.list(Role.ARGUMENTS), name);
            case "builtinFunction", "builtinConstructor" -> builtins.function(file, call, name);
            default -> buffers.make(file, form, first, name);
        };
    }

    Constant word(LibraryFile file, Node expression) {
        if (evaluate(file, expression) instanceof Constant.BigInt(BigInteger value))
            return new Constant.Word(value.longValue());
        throw file.error(expression, "a word is made from a bigint literal", "");
    }

    private Constant symbol(LibraryFile file, List<Node> arguments, String name) {
        boolean isPrivate = arguments.size() > 1 && evaluate(file, arguments.get(1)) == Constant.TRUE;
        return new Constant.Symbol(name, text(file, arguments.getFirst()), isPrivate);
    }

    String text(LibraryFile file, Node expression) {
        if (evaluate(file, expression) instanceof Constant.Text(String text)) return text;
        throw file.error(expression, "this must be a constant string", "");
    }

    double number(LibraryFile file, Node expression) {
        if (evaluate(file, expression) instanceof Constant.Num(double value)) return value;
        throw file.error(expression, "this must be a constant number", "");
    }
}
