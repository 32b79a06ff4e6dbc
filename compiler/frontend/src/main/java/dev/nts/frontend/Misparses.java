package dev.nts.frontend;

import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Trivia;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Finds the valid JavaScript that TypeScript's parser takes for something else, and respells it. */
final class Misparses {
    private static final Pattern DECLARES =
            Pattern.compile("(?!in(stanceof)?(?![\\w$]))[\\[{\\\\$_a-zA-Z[^\\x00-\\x7f]]");
    private static final Pattern META = Pattern.compile("meta(?![\\w$])");
    private static final Pattern IN_OR_OF = Pattern.compile("(in|instanceof|of)(?![\\w$])");

    private final String text;
    private final Goal goal;
    private final Respelling respelling;

    Misparses(Respelling respelling, Goal goal) {
        this.text = respelling.original();
        this.goal = goal;
        this.respelling = respelling;
    }

    /** Looks at a tree of the text as last respelled, and tells whether it has to be parsed again. */
    boolean findIn(Node root) {
        if (respelling.setMarks(MisreadMarks.in(text, root, goal))) return true;
        int known = respelling.size();
        root.walk(this::inspect);
        return respelling.size() > known;
    }

    private void inspect(Node node) {
        if (node.role() == Role.STATEMENTS && node.has(Flag.STATIC)) nameIfAt(node.start(), "static");
        if (node.role() == Role.MEMBERS) List.of("export", "default").forEach(word -> nameModifier(node, word));
        switch (node.kind()) {
            case CONSTRUCTOR -> {
                if (node.has(Flag.STATIC)) nameIfAt(find("constructor", node.start()), "constructor");
            }
            case AWAIT_EXPRESSION -> {
                if (goal != Goal.MODULE) nameOperator(node, "await", Flag.ASYNC);
                else inspectAwait(node);
            }
            case IDENTIFIER -> {
                if (goal == Goal.MODULE
                        && node.role() != Role.NAME
                        && node.text().equals("await")) inspectAwait(node);
            }
            case NEW_EXPRESSION -> inspectConstructed(token(node.start() + "new".length()));
            case YIELD_EXPRESSION -> nameOperator(node, "yield", Flag.STAR);
            case VARIABLE_DECLARATION_LIST -> {
                if (node.has(Flag.LET) && isLetAName(node)) respelling.asName(node.start(), "let");
            }
            case ARRAY_LITERAL_EXPRESSION -> node.list(Role.ELEMENTS).forEach(this::inspectElement);
            case ARROW_FUNCTION -> {
                if (node.has(Role.TYPE) && node.has(Role.PARAMETERS) && !node.has(Flag.ASYNC) && precedesColon(node)) {
                    respelling.asBrackets(
                            node.start(),
                            token(node.list(Role.PARAMETERS).getLast().end()));
                }
            }
            default -> {}
        }
    }

    /** TypeScript first reads a top-level {@code await} as a name, and cannot recover from every brace after it. */
    private void inspectAwait(Node node) {
        int at = node.start();
        if (text.startsWith("await", at) && text.startsWith("{", token(at + "await".length()))) respelling.asVoid(at);
    }

    /** TypeScript lets no {@code import} follow {@code new}. */
    private void inspectConstructed(int at) {
        if (!text.startsWith("import", at)) return;
        int dot = token(at + "import".length());
        if (text.startsWith(".", dot) && isAt(META, token(dot + 1))) respelling.asName(at, "import");
    }

    private void nameIfAt(int at, String word) {
        if (text.startsWith(word, at)) respelling.asName(at, word);
    }

    private void nameModifier(Node member, String word) {
        if (member.has(Flag.EXPORT) || member.has(Flag.DEFAULT)) nameIfAt(member.start(), word);
    }

    /** Outside its sort of function, TypeScript takes the word for an operator if any word follows it. */
    private void nameOperator(Node node, String word, Flag sortOfFunction) {
        if (!isAt(IN_OR_OF, token(node.start() + word.length()))) return;
        Node outer = node.parent();
        while (outer != null && !outer.kind().roles().contains(Role.PARAMETERS)) outer = outer.parent();
        if (outer == null || !outer.has(sortOfFunction)) nameIfAt(node.start(), word);
    }

    /** It is one if it has an escape or declares nothing, and at the end of a line where no declaration may stand. */
    private boolean isLetAName(Node list) {
        int next = token(list.start() + "let".length());
        if (!text.startsWith("let", list.start()) || !isAt(DECLARES, next)) return true;
        Node statement = Objects.requireNonNull(list.parent());
        return statement.is(Kind.VARIABLE_STATEMENT)
                && statement.role() != Role.STATEMENTS
                && Trivia.breaksLine(text, list.start(), next);
    }

    /** In the head of a loop, TypeScript does not let brackets enclose an {@code in}. */
    private void inspectElement(Node element) {
        int next = token(element.end());
        if (text.startsWith("in", next) && isAt(IN_OR_OF, next)) respelling.asComparison(next);
    }

    /** Whether {@code (a): b => c}, which TypeScript takes for one arrow, stands where a colon is due. */
    private static boolean precedesColon(Node arrow) {
        for (Node at = arrow; at != null && at.role() != Role.STATEMENTS; at = at.parent()) {
            if (at.role() == Role.WHEN_TRUE || at.role() == Role.CLAUSES) return true;
        }
        return false;
    }

    private int token(int from) {
        return Trivia.scan(text, Math.min(from, text.length())).end();
    }

    private int find(String word, int from) {
        int at = token(from);
        while (at < text.length() && !text.startsWith(word, at)) at = token(at + 1);
        return at;
    }

    private boolean isAt(Pattern pattern, int at) {
        return pattern.matcher(text).region(at, text.length()).lookingAt();
    }
}
