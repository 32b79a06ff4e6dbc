package dev.nts.lowering.modules;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names that an ES module may import from a CommonJS file. Node finds them by scanning the text for a
 * few fixed forms, blind to scopes and to whether the code runs, and so does this, quirks included.
 */
final class CommonJsExports {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
    /** How Babel's and Rollup's loops for {@code export *} begin, without their spaces. */
    private static final Pattern STAR_LOOP =
            Pattern.compile("function\\(([\\w$]+)\\)\\{if\\(\\1(===[\"']default[\"']\\|\\||!==[\"']default[\"'])");

    /** What one file's own text shows. */
    private static final class Scan {
        final SourceModule source;
        final Set<String> names = new LinkedHashSet<>();
        final List<String> reexports = new ArrayList<>();
        /** The specifier that each top-level variable was required from. */
        final Map<String, String> required = new HashMap<>();

        Scan(SourceModule source) {
            this.source = source;
        }
    }

    private final Snapshot snapshot;
    private final Map<String, Scan> scans = new HashMap<>();

    CommonJsExports(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    Set<String> of(SourceModule source) {
        Set<String> names = new LinkedHashSet<>();
        collect(source, names, new HashSet<>());
        return names;
    }

    private void collect(SourceModule source, Set<String> names, Set<String> seen) {
        if (source.format() != SourceModule.Format.COMMONJS || !seen.add(source.path())) return;
        Scan scan = scans.computeIfAbsent(source.path(), _ -> scan(source));
        names.addAll(scan.names);
        for (String specifier : scan.reexports) {
            if (source.requires().get(specifier) instanceof Resolution.Source(String path)) {
                collect(snapshot.module(path), names, seen);
            }
        }
    }

    private static Scan scan(SourceModule source) {
        var scan = new Scan(source);
        source.root().walk(node -> {
            switch (node.kind()) {
                case BINARY_EXPRESSION -> visitBinary(scan, node);
                case CALL_EXPRESSION -> visitCall(scan, node);
                case VARIABLE_DECLARATION -> visitDeclaration(scan, node);
                case EXPORT_ASSIGNMENT -> {
                    if (node.has(Flag.EXPORT_EQUALS)) visitReplacement(scan, node.child(Role.EXPRESSION));
                }
                default -> {}
            }
        });
        if (source.isCompiledToCommonJs()) addDeclaredExports(scan);
        return scan;
    }

    private static void addDeclaredExports(Scan scan) {
        var table = new ExportTable(scan.source.root());
        scan.names.add("__esModule");
        scan.names.addAll(table.entries.keySet());
        table.stars.forEach(
                star -> scan.reexports.add(star.child(Role.MODULE_SPECIFIER).text()));
    }

    /** The scanner sees only the first character of the operator, so a test for equality counts too. */
    private static void visitBinary(Scan scan, Node binary) {
        if (!binary.operator().symbol().startsWith("=")) return;
        Node left = binary.child(Role.LEFT);
        if (isMember(left, "module", "exports")) {
            scan.reexports.clear();
            if (binary.operator() == Operator.ASSIGN) visitReplacement(scan, binary.child(Role.RIGHT));
        } else if (Syntax.isAccess(left) && isExports(left.child(Role.EXPRESSION))) {
            Node key = left.has(Role.NAME) ? left.child(Role.NAME) : left.child(Role.ARGUMENT_EXPRESSION);
            if (key.is(left.has(Role.NAME) ? Kind.IDENTIFIER : Kind.STRING_LITERAL)) scan.names.add(key.text());
        }
    }

    private static void visitReplacement(Scan scan, Node value) {
        addReexport(scan, value);
        for (Node start : startsOf(value)) {
            if (!start.is(Kind.OBJECT_LITERAL_EXPRESSION)) continue;
            for (Node property : start.list(Role.PROPERTIES)) {
                if (!visitProperty(scan, property)) return;
            }
        }
    }

    /** Tells whether the scan goes on to the next property. */
    private static boolean visitProperty(Scan scan, Node property) {
        if (property.is(Kind.SPREAD_ASSIGNMENT)) {
            Node spread = property.child(Role.EXPRESSION);
            addReexport(scan, spread);
            return spread.is(Kind.IDENTIFIER) || requiredBy(spread) != null;
        }
        Node name = property.child(Role.NAME);
        if (!property.is(Kind.PROPERTY_ASSIGNMENT)) {
            String word = wordAt(scan, property);
            if (!word.isEmpty() && !property.is(Kind.GET_ACCESSOR)) scan.names.add(word);
            return property.is(Kind.SHORTHAND_PROPERTY_ASSIGNMENT);
        }
        Node value = property.child(Role.INITIALIZER);
        String word = wordAt(scan, value);
        if (word.isEmpty() || !(name.is(Kind.IDENTIFIER) || name.is(Kind.STRING_LITERAL))) return false;
        scan.names.add(name.text());
        addReexport(scan, value);
        return scan.source.text().startsWith(",", value.start() + word.length());
    }

    private static void visitCall(Scan scan, Node call) {
        Node callee = call.child(Role.EXPRESSION);
        List<Node> arguments = call.list(Role.ARGUMENTS);
        if (arguments.isEmpty()) return;
        String name = callee.is(Kind.IDENTIFIER) ? callee.text() : Syntax.name(callee);
        if (isMember(callee, "Object", "defineProperty") && arguments.size() >= 3) {
            boolean isNamed = isExports(arguments.get(0)) && arguments.get(1).is(Kind.STRING_LITERAL);
            if (isNamed && isPlainDescriptor(arguments.get(2)))
                scan.names.add(arguments.get(1).text());
        } else if ((name.equals("__exportStar") || name.equals("__export")) && isOutsideBrackets(call)) {
            addReexport(scan, arguments.getFirst());
        } else if (name.equals("forEach") && callee.has(Role.EXPRESSION) && isOutsideBrackets(call)) {
            visitLoop(scan, callee.child(Role.EXPRESSION), arguments.getFirst());
        }
    }

    private static void visitLoop(Scan scan, Node keys, Node callback) {
        if (!keys.is(Kind.CALL_EXPRESSION) || !isMember(keys.child(Role.EXPRESSION), "Object", "keys")) return;
        String specifier = keys.has(Role.ARGUMENTS)
                ? scan.required.get(keys.child(Role.ARGUMENTS).text())
                : null;
        String code = scan.source.sourceOf(callback).replaceAll("\\s", "");
        if (specifier != null && STAR_LOOP.matcher(code).lookingAt() && code.contains("exports")) {
            scan.reexports.add(specifier);
        }
    }

    private static void visitDeclaration(Scan scan, Node declaration) {
        Node value = declaration.optional(Role.INITIALIZER);
        if (value == null || !value.is(Kind.CALL_EXPRESSION) || !value.has(Role.ARGUMENTS)) return;
        boolean isWrapped = Syntax.isIdentifier(value.child(Role.EXPRESSION), "_interopRequireWildcard");
        String specifier = requiredBy(isWrapped ? value.child(Role.ARGUMENTS) : value);
        if (specifier != null && isOutsideBrackets(declaration)) scan.required.put(Syntax.name(declaration), specifier);
    }

    /** An optional {@code enumerable: true}, and then a value, or a getter that only forwards. */
    private static boolean isPlainDescriptor(Node descriptor) {
        List<Node> members = descriptor.list(Role.PROPERTIES);
        if (!members.isEmpty() && Syntax.name(members.getFirst()).equals("enumerable")) {
            Node flag = members.getFirst().optional(Role.INITIALIZER);
            if (flag == null || !flag.is(Kind.TRUE_KEYWORD)) return false;
            members = members.subList(1, members.size());
        }
        if (members.isEmpty()) return false;
        Node member = members.getFirst();
        if (Syntax.name(member).equals("value")) return member.is(Kind.PROPERTY_ASSIGNMENT);
        Node getter = member.is(Kind.PROPERTY_ASSIGNMENT) ? member.child(Role.INITIALIZER) : member;
        return members.size() == 1 && Syntax.name(member).equals("get") && onlyForwards(getter);
    }

    private static boolean onlyForwards(Node getter) {
        if (!getter.is(Kind.FUNCTION_EXPRESSION) && !getter.is(Kind.METHOD_DECLARATION)) return false;
        List<Node> body = getter.child(Role.BODY).list(Role.STATEMENTS);
        if (body.size() != 1 || !body.getFirst().is(Kind.RETURN_STATEMENT)) return false;
        Node result = body.getFirst().optional(Role.EXPRESSION);
        if (result == null) return false;
        Node key = result.optional(Role.ARGUMENT_EXPRESSION);
        boolean isPlainAccess = Syntax.isAccess(result) && (key == null || key.is(Kind.STRING_LITERAL));
        Node holder = isPlainAccess ? result.child(Role.EXPRESSION) : result;
        return holder.is(Kind.IDENTIFIER) || holder.is(Kind.THIS_KEYWORD);
    }

    private static void addReexport(Scan scan, Node value) {
        startsOf(value).stream()
                .map(CommonJsExports::requiredBy)
                .filter(Objects::nonNull)
                .forEach(scan.reexports::add);
    }

    /** The expression, and those inside it that its text starts with. */
    private static List<Node> startsOf(Node expression) {
        List<Node> starts = new ArrayList<>(List.of(expression));
        for (List<Node> inner = expression.children();
                !inner.isEmpty() && inner.getFirst().start() == expression.start();
                inner = inner.getFirst().children()) {
            starts.add(inner.getFirst());
        }
        return starts;
    }

    private static @Nullable String requiredBy(Node call) {
        if (!call.is(Kind.CALL_EXPRESSION) || !Syntax.isIdentifier(call.child(Role.EXPRESSION), "require")) return null;
        List<Node> arguments = call.list(Role.ARGUMENTS);
        return arguments.size() == 1 && arguments.getFirst().is(Kind.STRING_LITERAL)
                ? arguments.getFirst().text()
                : null;
    }

    private static boolean isOutsideBrackets(Node node) {
        Node parent = Syntax.parent(node);
        return switch (parent.kind()) {
            case SOURCE_FILE -> true;
            case EXPRESSION_STATEMENT, BINARY_EXPRESSION, VARIABLE_STATEMENT, VARIABLE_DECLARATION_LIST ->
                isOutsideBrackets(parent);
            case IF_STATEMENT -> node.role() != Role.EXPRESSION && isOutsideBrackets(parent);
            default -> false;
        };
    }

    private static String wordAt(Scan scan, Node node) {
        Matcher word = WORD.matcher(scan.source.text()).region(node.start(), node.end());
        return word.lookingAt() ? word.group() : "";
    }

    private static boolean isExports(Node node) {
        return Syntax.isIdentifier(node, "exports") || isMember(node, "module", "exports");
    }

    private static boolean isMember(Node node, String holder, String name) {
        return node.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                && Syntax.isIdentifier(node.child(Role.EXPRESSION), holder)
                && Syntax.name(node).equals(name);
    }
}
