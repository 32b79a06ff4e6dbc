package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Type-checks nts.config.ts and works out its value. The file is not run, so it may hold only what is plain data:
 * literals, constants, spreads, templates, environment variables, conditions, and the calls of {@code @nts/config}.
 */
public final class ConfigReader {
    public static final String FILE_NAME = "nts.config.ts";

    private static final String MODULE = "@nts/config";
    private static final int DEEPEST = 200;

    private final ParsedFile file;
    private final Map<String, String> environment;
    private final Map<String, Node> constants = new HashMap<>();
    private final Map<String, ConfigValue> values = new HashMap<>();

    /** The exported name of each local one. */
    private final Map<String, String> imported = new HashMap<>();

    private int depth;

    private ConfigReader(ParsedFile file, Map<String, String> environment) {
        this.file = file;
        this.environment = environment;
    }

    /** @param declarations those of {@code @nts/config} */
    public static ConfigValue read(
            TypeScriptInstallation typescript, Path declarations, Path config, Map<String, String> environment) {
        Path real = Project.realPath(config);
        Path folder = SourceFiles.folderOf(real);
        try (var server = new TypeScriptServer(typescript.executable(), folder)) {
            JsonObject options = Configuration.builtIn(server, folder)
                    .forChecking(new Project(real, folder, null), typescript.typeRoot());
            options.add("paths", Json.object(MODULE, List.of(declarations)));
            ParsedFile file = parse(server, config, options, "getSyntacticDiagnostics", "getSemanticDiagnostics");
            return new ConfigReader(file, environment).evaluateFile();
        }
    }

    /** Far quicker, since it reads no declarations. */
    static ConfigValue readUnchecked(TypeScriptServer server, Path config) {
        JsonObject parseOnly = Json.object("noLib", true, "noResolve", true, "types", List.of());
        return new ConfigReader(parse(server, config, parseOnly, "getSyntacticDiagnostics"), System.getenv())
                .evaluateFile();
    }

    private static ParsedFile parse(TypeScriptServer server, Path config, JsonObject options, String... checks) {
        Path real = Project.realPath(config);
        var program = new TypeScriptProgram(server, List.of(real), options);
        ParsedFile file = TreeDecoder.decode(program.tree(real), real, config.toString());
        var errors = new TypeScriptErrors(_ -> config.toString(), List.of(file));
        for (String check : checks) {
            DiagnosticException.throwIfAny(
                    TypeScriptErrors.errorsIn(program.ask(check, "files", List.of(real))).stream()
                            .map(errors::configError)
                            .toList());
        }
        program.release();
        return file;
    }

    private ConfigValue evaluateFile() {
        Node exported = null;
        for (Node statement : file.root().list(Role.STATEMENTS)) {
            switch (statement.kind()) {
                case IMPORT_DECLARATION -> noteImport(statement);
                case VARIABLE_STATEMENT ->
                    statement
                            .child(Role.DECLARATION_LIST)
                            .list(Role.DECLARATIONS)
                            .forEach(this::noteConstant);
                case EXPORT_ASSIGNMENT -> exported = statement.child(Role.EXPRESSION);
                case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION, EMPTY_STATEMENT -> {}
                default -> throw notData(statement);
            }
        }
        if (exported == null)
            throw at(file.root(), null)
                    .error("this file has no default export", "end it with `export default defineConfig({ ... })`");
        return evaluate(exported);
    }

    private void noteImport(Node statement) {
        if (!statement.child(Role.MODULE_SPECIFIER).text().equals(MODULE)) return;
        statement.walk(node -> {
            if (!node.is(Kind.IMPORT_SPECIFIER)) return;
            imported.put(
                    node.child(Role.NAME).text(),
                    node.child(node.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME)
                            .text());
        });
    }

    private void noteConstant(Node declaration) {
        if (!declaration.child(Role.NAME).is(Kind.IDENTIFIER) || !declaration.has(Role.INITIALIZER))
            throw notData(declaration);
        constants.put(declaration.child(Role.NAME).text(), declaration.child(Role.INITIALIZER));
    }

    private ConfigValue evaluate(Node node) {
        if (++depth > DEEPEST) throw notData(node);
        ConfigValue value = switch (node.kind()) {
            case STRING_LITERAL, NO_SUBSTITUTION_TEMPLATE_LITERAL -> at(node, node.text());
            case NUMERIC_LITERAL -> at(node, Double.parseDouble(node.text()));
            case TRUE_KEYWORD, FALSE_KEYWORD -> at(node, node.is(Kind.TRUE_KEYWORD));
            case PARENTHESIZED_EXPRESSION, AS_EXPRESSION, SATISFIES_EXPRESSION, NON_NULL_EXPRESSION ->
                evaluate(node.child(Role.EXPRESSION));
            case IDENTIFIER -> constant(node);
            case TEMPLATE_EXPRESSION -> template(node);
            case ARRAY_LITERAL_EXPRESSION -> array(node);
            case OBJECT_LITERAL_EXPRESSION -> object(node);
            case PROPERTY_ACCESS_EXPRESSION -> property(node);
            case BINARY_EXPRESSION -> binary(node);
            case CONDITIONAL_EXPRESSION ->
                evaluate(node.child(isTruthy(evaluate(node.child(Role.CONDITION))) ? Role.WHEN_TRUE : Role.WHEN_FALSE));
            case CALL_EXPRESSION -> call(node);
            default -> throw notData(node);
        };
        depth--;
        return value;
    }

    private ConfigValue constant(Node name) {
        if (name.text().equals("undefined")) return at(name, null);
        Node initializer = constants.get(name.text());
        if (initializer == null) throw notData(name);
        ConfigValue value = values.get(name.text());
        if (value == null) value = evaluate(initializer);
        values.put(name.text(), value);
        return value;
    }

    private ConfigValue template(Node node) {
        StringBuilder text = new StringBuilder(node.child(Role.HEAD).text());
        for (Node span : node.list(Role.TEMPLATE_SPANS)) {
            ConfigValue part = evaluate(span.child(Role.EXPRESSION));
            if (!part.isPresent()) throw part.error("this is undefined", "give it a default with ??");
            text.append(
                    part.value() instanceof Double
                            ? Integer.toString(part.whole(0, Integer.MIN_VALUE, Integer.MAX_VALUE))
                            : part.text(""));
            text.append(span.child(Role.LITERAL).text());
        }
        return at(node, text.toString());
    }

    private ConfigValue array(Node node) {
        List<ConfigValue> elements = new ArrayList<>();
        for (Node element : node.list(Role.ELEMENTS)) {
            if (element.is(Kind.SPREAD_ELEMENT))
                elements.addAll(evaluate(element.child(Role.EXPRESSION)).elements());
            else elements.add(evaluate(element));
        }
        return at(node, elements);
    }

    private ConfigValue object(Node node) {
        Map<String, ConfigValue> members = new LinkedHashMap<>();
        for (Node member : node.list(Role.PROPERTIES)) {
            if (member.is(Kind.SPREAD_ASSIGNMENT))
                members.putAll(evaluate(member.child(Role.EXPRESSION)).members());
            else if (member.is(Kind.SHORTHAND_PROPERTY_ASSIGNMENT))
                members.put(member.child(Role.NAME).text(), evaluate(member.child(Role.NAME)));
            else if (!member.is(Kind.PROPERTY_ASSIGNMENT)
                    || member.child(Role.NAME).is(Kind.COMPUTED_PROPERTY_NAME)) throw notData(member);
            else members.put(member.child(Role.NAME).text(), evaluate(member.child(Role.INITIALIZER)));
        }
        return at(node, members);
    }

    private ConfigValue property(Node node) {
        String name = node.child(Role.NAME).text();
        return dottedName(node.child(Role.EXPRESSION)).equals("process.env")
                ? at(node, environment.get(name))
                : evaluate(node.child(Role.EXPRESSION)).get(name);
    }

    private ConfigValue binary(Node node) {
        ConfigValue left = evaluate(node.child(Role.LEFT));
        Node right = node.child(Role.RIGHT);
        return switch (node.operator()) {
            case COALESCE -> left.isPresent() ? left : evaluate(right);
            case OR -> isTruthy(left) ? left : evaluate(right);
            case STRICT_EQUAL -> at(node, isSame(node, left, evaluate(right)));
            case STRICT_NOT_EQUAL -> at(node, !isSame(node, left, evaluate(right)));
            default -> throw notData(node);
        };
    }

    /** Objects are compared by an identity that plain data does not have. */
    private boolean isSame(Node comparison, ConfigValue left, ConfigValue right) {
        if (left.value() instanceof Map || left.value() instanceof List) throw notData(comparison);
        return Objects.equals(left.value(), right.value());
    }

    private static boolean isTruthy(ConfigValue test) {
        return test.value() != null && !List.of(false, "", 0.0).contains(test.value());
    }

    private ConfigValue call(Node node) {
        String[] callee = dottedName(node.child(Role.EXPRESSION)).split("\\.", 2);
        if (node.list(Role.ARGUMENTS).size() != 1) throw notData(node);
        ConfigValue argument = evaluate(node.child(Role.ARGUMENTS));
        if (callee[0].equals("Number") && callee.length == 1) return number(node, argument);
        String function = imported.get(callee[0]);
        if (function == null) throw notData(node);
        if (callee.length == 1) return argument;
        Map<String, ConfigValue> product = new LinkedHashMap<>(argument.members());
        product.put(ConfigValue.KIND, at(node, function + "." + callee[1]));
        return at(node, product);
    }

    private ConfigValue number(Node call, ConfigValue argument) {
        if (argument.value() instanceof Double) return argument;
        String text = argument.text("").strip();
        if (!text.matches("\\d{1,15}")) throw at(call, null).error("'" + text + "' is not a whole number", "");
        return at(call, Double.parseDouble(text));
    }

    private static String dottedName(Node node) {
        return node.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                ? dottedName(node.child(Role.EXPRESSION)) + "."
                        + node.child(Role.NAME).text()
                : node.text();
    }

    private ConfigValue at(Node node, @Nullable Object value) {
        return new ConfigValue(value, file.source().place(node.start(), node.end()));
    }

    private DiagnosticException notData(Node node) {
        return at(node, null)
                .error(
                        "the configuration is read and not run, and this is not plain data",
                        "use literals, constants, spreads, templates, process.env.NAME, and the operators ??, ||, ===, !== and ?:");
    }
}
