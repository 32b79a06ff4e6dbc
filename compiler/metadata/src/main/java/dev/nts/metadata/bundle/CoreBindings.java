package dev.nts.metadata.bundle;

import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * The binding expressions of @nativescript/core, which look a name up on the global object when the model lacks it. That
 * read is bounded by the expressions that the app holds. Core's code is known by property names, which minifiers keep.
 */
final class CoreBindings {
    private static final Pattern PATH = Pattern.compile("[\\w$]++(?:\\s*+\\??\\.\\s*+[\\w$]++)*+");
    private static final Pattern UNBOUNDED = Pattern.compile(
            "(?<![\\w$.])(?:global(?:This)?+\\b(?!\\s*\\.)|(?:eval|Function|NSClassFromString)\\s*\\((?!\\s*'\\w+'\\s*\\)))");

    private CoreBindings() {}

    /** The {@code source || global} that an expression is evaluated against. */
    static boolean isDefaultContext(Node expression) {
        return expression.role() == Role.RIGHT
                && Syntax.isBinary(Syntax.parent(expression), Operator.OR)
                && Syntax.name(Syntax.owner(expression)).equals("_getExpressionValue");
    }

    /** Whether the node is in the evaluator's case for identifiers. */
    static boolean evaluatesIdentifiers(Node node) {
        if (node.parent() == null) return false;
        Node function = Syntax.owner(node);
        if (function.parent() == null) return false;
        if (!Syntax.name(function).equals("Identifier")
                && !Syntax.name(Syntax.parent(function)).equals("Identifier")) return false;
        Set<String> names = new HashSet<>();
        function.walk(part -> names.add(part.text()));
        return names.contains("nsRequiresConverter");
    }

    /** Takes the names from each {@code {{ }}} of a text. */
    static void readMarkup(String text, IntFunction<Site> siteAt, Usage usage) {
        for (int start = text.indexOf("{{"); start >= 0; ) {
            int end = text.indexOf("}}", start);
            readExpression(text.substring(start, end < 0 ? text.length() : end), siteAt.apply(start), usage);
            start = end < 0 ? -1 : text.indexOf("{{", end);
        }
    }

    static void readExpression(String expression, Site site, Usage usage) {
        if (UNBOUNDED.matcher(expression).find()) {
            usage.unbounded.add(new Usage.Unbounded(site, "a binding uses globals under names that are not known"));
        }
        PATH.matcher(expression).results().forEach(match -> {
            String path = "";
            for (String part : match.group().split("[\\s?.]+", -1)) {
                if (!path.isEmpty()) usage.members.putIfAbsent(part, site);
                path = path.isEmpty() || Callees.GLOBAL_NAMES.contains(path) ? part : path + "." + part;
                usage.names.putIfAbsent(path, site);
            }
            if (expression.startsWith("[", match.end())) usage.wholes.putIfAbsent(path, site);
        });
    }
}
