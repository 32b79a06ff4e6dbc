package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The constructor that stands for a type in decorators' metadata, chosen as TypeScript chooses it. */
final class DesignTypes {
    /**
     * @param path the names that lead to the constructor; none for undefined
     * @param isUnresolved whether the checker does not know the name, so that only a run can tell if it is one
     */
    private record Design(List<String> path, boolean isUnresolved) {
        static final Design NONE = new Design(List.of(), false);
        static final Design OBJECT = global("Object");

        static Design global(String name) {
            return new Design(List.of(name), false);
        }
    }

    private final TypeScriptProgram program;
    private final ParsedFile file;
    private final NamedTypes named;
    private final boolean checksNull;

    DesignTypes(TypeScriptProgram program, ParsedFile file) {
        this.program = program;
        this.file = file;
        this.named = new NamedTypes(program);
        this.checksNull =
                Json.flag(program.options(), "strictNullChecks", Json.flag(program.options(), "strict", true));
    }

    Node of(@Nullable Node type, NodeMaker make) {
        Design design = type == null ? Design.OBJECT : design(type);
        List<String> path = design.path();
        if (path.isEmpty()) return make.undefined();
        if (!design.isUnresolved()) return make.path(path);
        Node isFunction = typeTest(path, Operator.STRICT_EQUAL, "function", make);
        for (int length = path.size() - 1; length > 0; length--) {
            isFunction = make.binary(
                    typeTest(path.subList(0, length), Operator.STRICT_NOT_EQUAL, "undefined", make),
                    Operator.AND,
                    isFunction);
        }
        return make.node(Kind.CONDITIONAL_EXPRESSION, isFunction, make.path(path), make.name("Object"));
    }

    private static Node typeTest(List<String> path, Operator operator, String type, NodeMaker make) {
        return make.binary(make.node(Kind.TYPE_OF_EXPRESSION, make.path(path)), operator, make.string(type));
    }

    private Design design(Node type) {
        return switch (type.kind()) {
            case VOID_KEYWORD, UNDEFINED_KEYWORD, NEVER_KEYWORD, NULL_KEYWORD -> Design.NONE;
            case FUNCTION_TYPE, CONSTRUCTOR_TYPE -> Design.global("Function");
            case ARRAY_TYPE, TUPLE_TYPE -> Design.global("Array");
            case BOOLEAN_KEYWORD, TRUE_KEYWORD, FALSE_KEYWORD -> Design.global("Boolean");
            case STRING_KEYWORD, TEMPLATE_LITERAL_TYPE, STRING_LITERAL, NO_SUBSTITUTION_TEMPLATE_LITERAL ->
                Design.global("String");
            case NUMBER_KEYWORD, NUMERIC_LITERAL -> Design.global("Number");
            case BIG_INT_KEYWORD, BIG_INT_LITERAL -> Design.global("BigInt");
            case SYMBOL_KEYWORD -> Design.global("Symbol");
            case TYPE_PREDICATE -> type.has(Flag.ASSERTS) ? Design.NONE : Design.global("Boolean");
            case PARENTHESIZED_TYPE, LITERAL_TYPE, PREFIX_UNARY_EXPRESSION ->
                design(type.children().getFirst());
            case TYPE_OPERATOR ->
                file.source().text().startsWith("readonly", type.start())
                        ? design(type.child(Role.TYPE))
                        : Design.OBJECT;
            case UNION_TYPE, INTERSECTION_TYPE, CONDITIONAL_TYPE ->
                common(type.children(), type.is(Kind.INTERSECTION_TYPE));
            case TYPE_REFERENCE -> reference(type.child(Role.TYPE_NAME));
            default -> Design.OBJECT;
        };
    }

    private Design common(List<Node> parts, boolean intersects) {
        Set<Design> designs = new HashSet<>();
        for (Node written : parts) {
            Node part = written;
            while (part.is(Kind.PARENTHESIZED_TYPE) || part.is(Kind.LITERAL_TYPE))
                part = part.children().getFirst();
            if (intersects && part.is(Kind.NEVER_KEYWORD)) return Design.NONE;
            boolean isNeutral = part.is(intersects ? Kind.UNKNOWN_KEYWORD : Kind.NEVER_KEYWORD)
                    || (!checksNull && (part.is(Kind.NULL_KEYWORD) || part.is(Kind.UNDEFINED_KEYWORD)));
            if (!isNeutral) designs.add(design(part));
            if (designs.size() > 1) return Design.OBJECT;
        }
        return designs.stream().findFirst().orElse(Design.NONE);
    }

    private Design reference(Node name) {
        List<String> path = new ArrayList<>();
        name.walk(part -> {
            if (part.is(Kind.IDENTIFIER)) path.add(part.text());
        });
        boolean isTypeOnly = isImportedAsType(path.getFirst());
        JsonObject symbol = named.declared(program.ask(
                "getSymbolAtLocation", "location", file.handles(List.of(name)).getFirst()));
        if (symbol == null) return isTypeOnly ? Design.OBJECT : new Design(path, true);
        if (named.isConstructor(symbol)) return isTypeOnly ? Design.global("Function") : new Design(path, false);
        return named.wrapper(symbol).map(Design::global).orElse(Design.NONE);
    }

    private boolean isImportedAsType(String name) {
        for (Node statement : file.root().list(Role.STATEMENTS)) {
            Node clause =
                    statement.is(Kind.IMPORT_EQUALS_DECLARATION) ? statement : statement.optional(Role.IMPORT_CLAUSE);
            if (clause != null && bindsAsType(clause, name, false)) return true;
        }
        return false;
    }

    private static boolean bindsAsType(Node node, String name, boolean isInTypeImport) {
        boolean isTypeOnly = isInTypeImport || node.has(Flag.TYPE_ONLY);
        if (node.role() == Role.NAME) return isTypeOnly && node.text().equals(name);
        return node.children().stream().anyMatch(child -> bindsAsType(child, name, isTypeOnly));
    }
}
