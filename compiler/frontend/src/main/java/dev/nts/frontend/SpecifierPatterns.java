package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reduces the expressions that name modules in one file to patterns: their constant parts, with
 * {@link #ANY} for the rest. Variables are followed by name, where the file gives that name one value.
 */
final class SpecifierPatterns {
    /** No path can hold it. */
    static final String ANY = "\0";

    private static final int MAX_DEPTH = 32;
    private static final int MAX_ALTERNATIVES = 64;
    private static final int MAX_STEPS = 2_000;
    private static final Pattern RELATIVE_PATH = Pattern.compile("(\\.\\.?/)++[^.]");
    private static final List<String> UNKNOWN = List.of(ANY);

    private final Path file;
    private final Node root;
    private @Nullable Map<String, List<Node>> declarations;
    private @Nullable RequireAliases aliases;
    private int steps;

    SpecifierPatterns(Path file, Node root) {
        this.file = file;
        this.root = root;
    }

    static boolean isLiteral(Node node) {
        return node.is(Kind.STRING_LITERAL) || node.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL);
    }

    /** One pattern for each branch of a conditional. */
    List<String> of(Node expression) {
        steps = 0;
        return of(expression, 0);
    }

    /** The strings anywhere in the file that are relative paths with a name in them. */
    Set<String> mentionedPaths() {
        Set<String> paths = new LinkedHashSet<>();
        root.walk(node -> {
            if (isLiteral(node)
                    && !node.has(Flag.AMBIENT)
                    && isValue(node)
                    && RELATIVE_PATH.matcher(node.text()).lookingAt()) {
                paths.add(node.text());
            }
        });
        return paths;
    }

    /** The path in a declaration or a type is nothing that the program can pass on. */
    private static boolean isValue(Node literal) {
        return literal.role() != Role.MODULE_SPECIFIER
                && !Objects.requireNonNull(literal.parent()).is(Kind.LITERAL_TYPE);
    }

    private List<String> of(Node node, int outerDepth) {
        if (isLiteral(node)) return List.of(node.text());
        int depth = outerDepth + 1;
        if (depth > MAX_DEPTH || ++steps > MAX_STEPS) return UNKNOWN;
        return switch (node.kind()) {
            case PARENTHESIZED_EXPRESSION, AS_EXPRESSION, SATISFIES_EXPRESSION, NON_NULL_EXPRESSION ->
                of(node.child(Role.EXPRESSION), depth);
            case TEMPLATE_EXPRESSION -> ofTemplate(node, depth);
            case CONDITIONAL_EXPRESSION ->
                either(of(node.child(Role.WHEN_TRUE), depth), of(node.child(Role.WHEN_FALSE), depth));
            case BINARY_EXPRESSION -> ofBinary(node, depth);
            case IDENTIFIER -> ofVariable(node.text(), depth);
            case PROPERTY_ACCESS_EXPRESSION -> ofProperty(node, depth);
            case CALL_EXPRESSION -> ofCall(node, depth);
            case NEW_EXPRESSION -> ofUrl(node, depth);
            default -> UNKNOWN;
        };
    }

    private List<String> ofTemplate(Node template, int depth) {
        List<String> patterns = List.of(template.child(Role.HEAD).text());
        for (Node span : template.list(Role.TEMPLATE_SPANS)) {
            patterns = concatenate(patterns, "", of(span.child(Role.EXPRESSION), depth));
            patterns = concatenate(patterns, span.child(Role.LITERAL).text(), List.of(""));
        }
        return patterns;
    }

    private List<String> ofBinary(Node node, int depth) {
        return switch (node.hasOperator() ? node.operator().symbol() : "") {
            case "+" -> concatenate(of(node.child(Role.LEFT), depth), "", of(node.child(Role.RIGHT), depth));
            case "+=" -> concatenate(ofEarlierValue(node, depth), "", of(node.child(Role.RIGHT), depth));
            case "||", "??" -> either(of(node.child(Role.LEFT), depth), of(node.child(Role.RIGHT), depth));
            default -> UNKNOWN;
        };
    }

    private List<String> ofVariable(String name, int depth) {
        if (name.equals("__dirname")) return List.of(SourceFiles.folderOf(file).toString());
        if (name.equals("__filename")) return List.of(file.toString());
        return ofDeclared(declarations().getOrDefault(name, List.of()), depth);
    }

    /** What the left side of an assignment was declared with, and anything that may have been added since. */
    private List<String> ofEarlierValue(Node assignment, int depth) {
        List<Node> others = declarations()
                .getOrDefault(assignment.child(Role.LEFT).text(), List.of())
                .stream()
                .filter(node -> node != assignment)
                .toList();
        return concatenate(ofDeclared(others, depth), "", UNKNOWN);
    }

    private List<String> ofDeclared(List<Node> found, int depth) {
        if (found.size() != 1 || !found.getFirst().is(Kind.VARIABLE_DECLARATION)) return UNKNOWN;
        Node value = found.getFirst().optional(Role.INITIALIZER);
        return value == null ? ofLoopVariable(found.getFirst(), depth) : of(value, depth);
    }

    /** As in {@code for (const name of ["a", "b"])}. */
    private List<String> ofLoopVariable(Node declaration, int depth) {
        Node loop = Objects.requireNonNull(
                Objects.requireNonNull(declaration.parent()).parent());
        if (!loop.is(Kind.FOR_OF_STATEMENT) || !loop.child(Role.EXPRESSION).is(Kind.ARRAY_LITERAL_EXPRESSION)) {
            return UNKNOWN;
        }
        return loop.child(Role.EXPRESSION).list(Role.ELEMENTS).stream()
                .map(element -> of(element, depth))
                .reduce(List.of(), SpecifierPatterns::either);
    }

    private List<String> ofProperty(Node access, int depth) {
        Node holder = access.child(Role.EXPRESSION);
        String name = RequireAliases.nameOf(access);
        if (name.equals("href") || name.equals("pathname")) return of(holder, depth);
        return holder.is(Kind.META_PROPERTY) && name.equals("dirname") ? ofVariable("__dirname", depth) : UNKNOWN;
    }

    /** {@code new URL("./x.js", import.meta.url)}. */
    private List<String> ofUrl(Node creation, int depth) {
        List<Node> arguments = creation.list(Role.ARGUMENTS);
        boolean isUrl = RequireAliases.nameOf(creation.child(Role.EXPRESSION)).equals("URL");
        if (!isUrl || arguments.size() != 2) return UNKNOWN;
        return ofJoin(List.of(ofVariable("__dirname", depth), of(arguments.getFirst(), depth)));
    }

    private List<String> ofCall(Node call, int depth) {
        Node callee = call.child(Role.EXPRESSION);
        List<List<String>> arguments = call.list(Role.ARGUMENTS).stream()
                .map(argument -> of(argument, depth))
                .toList();
        if (arguments.isEmpty()) return UNKNOWN;
        return switch (RequireAliases.nameOf(callee)) {
            case "pathToFileURL", "fileURLToPath", "normalize" -> arguments.getFirst();
            case "resolve" -> resolvesModule(callee) ? arguments.getFirst() : ofJoin(arguments);
            // An array's join takes one argument, and a path's has no use for only one.
            case "join" -> arguments.size() == 1 ? UNKNOWN : ofJoin(arguments);
            // What compilers make of a template literal.
            case "concat" -> {
                List<String> start = callee.has(Role.EXPRESSION) ? of(callee.child(Role.EXPRESSION), depth) : UNKNOWN;
                yield arguments.stream().reduce(start, (left, right) -> concatenate(left, "", right));
            }
            default -> UNKNOWN;
        };
    }

    /** As opposed to a path, which starts from the working directory. */
    private boolean resolvesModule(Node callee) {
        Node holder = callee.optional(Role.EXPRESSION);
        if (holder == null) return false;
        if (aliases == null) aliases = new RequireAliases(root);
        return holder.is(Kind.META_PROPERTY) || aliases.mayBeRequire(holder);
    }

    private static List<String> ofJoin(List<List<String>> parts) {
        List<String> joined = parts.stream()
                .reduce((left, right) -> concatenate(left, "/", right))
                .orElse(UNKNOWN);
        return joined.stream().allMatch(pattern -> pattern.startsWith("/")) ? joined : UNKNOWN;
    }

    private static List<String> either(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    private static List<String> concatenate(List<String> starts, String between, List<String> ends) {
        List<String> fewEnds =
                (long) starts.size() * ends.size() > Math.max(MAX_ALTERNATIVES, Math.max(starts.size(), ends.size()))
                        ? UNKNOWN
                        : ends;
        return starts.stream()
                .flatMap(start -> fewEnds.stream().map(end -> start + between + end))
                .toList();
    }

    /** All that gives each name a value. */
    private Map<String, List<Node>> declarations() {
        if (declarations != null) return declarations;
        Map<String, List<Node>> found = new HashMap<>();
        root.walk(node -> {
            Node name = switch (node.kind()) {
                case VARIABLE_DECLARATION, PARAMETER, BINDING_ELEMENT -> node.optional(Role.NAME);
                case BINARY_EXPRESSION ->
                    node.hasOperator() && node.operator().assigns() ? node.child(Role.LEFT) : null;
                case FOR_OF_STATEMENT, FOR_IN_STATEMENT -> node.optional(Role.INITIALIZER);
                default -> null;
            };
            if (name != null)
                namesIn(name)
                        .forEach(each -> found.computeIfAbsent(each, _ -> new ArrayList<>())
                                .add(node));
        });
        declarations = found;
        return found;
    }

    /** For an assignment to a pattern, all that it mentions. */
    private static List<String> namesIn(Node target) {
        if (!target.is(Kind.ARRAY_LITERAL_EXPRESSION) && !target.is(Kind.OBJECT_LITERAL_EXPRESSION))
            return List.of(target.text());
        List<String> names = new ArrayList<>();
        target.walk(node -> names.add(node.text()));
        return names;
    }
}
