package dev.nts.frontend;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Trivia;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Changes to a text that keep every offset, and the way back from the changed text's tree to the original's. */
final class Respelling {
    private final String original;
    private final Map<Integer, String> names = new HashMap<>();
    private final Set<Integer> ins = new HashSet<>();
    /** The offset of each closing parenthesis, by that of its opening one. */
    private final Map<Integer, Integer> parentheses = new HashMap<>();

    private final Set<Integer> awaits = new HashSet<>();
    private NavigableSet<Integer> marks = new TreeSet<>();

    Respelling(String original) {
        this.original = original;
    }

    String original() {
        return original;
    }

    /** How many changes there are, marks aside. */
    int size() {
        return names.size() + ins.size() + parentheses.size() + awaits.size();
    }

    /** Makes a word a plain name. */
    void asName(int at, String word) {
        names.put(at, word);
    }

    /** Makes an {@code in} the {@code <=} that has its length and its precedence. */
    void asComparison(int at) {
        ins.add(at);
    }

    /** Makes an {@code await} the {@code void} that has its precedence. */
    void asVoid(int at) {
        awaits.add(at);
    }

    void asBrackets(int open, int close) {
        if (original.startsWith("(", open) && original.startsWith(")", close)) parentheses.put(open, close);
    }

    /** Takes what {@link MisreadMarks} found in place of what it found before. Tells whether they differ. */
    boolean setMarks(Set<Integer> found) {
        boolean differs = !found.equals(marks);
        marks = new TreeSet<>(found);
        return differs;
    }

    String text() {
        char[] text = original.toCharArray();
        marks.forEach(at -> write(standInForMark(at), text, at));
        awaits.forEach(at -> write("void ", text, at));
        names.keySet().forEach(at -> text[at] = '$');
        ins.forEach(at -> write("<=", text, at));
        parentheses.forEach((open, close) -> {
            text[open] = '[';
            text[close] = ']';
        });
        return new String(text);
    }

    private String standInForMark(int at) {
        if (original.startsWith("</", at)) return ">/";
        String name = NewNameCharacters.standIn(original, at);
        return name.isEmpty() ? "//" : name;
    }

    private static void write(String piece, char[] text, int at) {
        piece.getChars(0, piece.length(), text, at);
    }

    void restore(Node root) {
        if (size() == 0 && marks.isEmpty()) return;
        String parsed = text();
        List<Node> rebuilt = new ArrayList<>();
        root.walk(node -> {
            switch (node.kind()) {
                case IDENTIFIER, PRIVATE_IDENTIFIER -> restoreName(node);
                case VOID_EXPRESSION -> {
                    if (awaits.contains(node.start())) rebuilt.add(node);
                }
                case PROPERTY_ACCESS_EXPRESSION -> {
                    if (isImportMeta(node)) rebuilt.add(node);
                }
                case STRING_LITERAL -> node.setText(names.getOrDefault(node.start() + 1, node.text()));
                case BINARY_EXPRESSION ->
                    restoreOperator(
                            node,
                            Trivia.scan(parsed, node.child(Role.LEFT).end()).end());
                case ARRAY_LITERAL_EXPRESSION -> {
                    if (parentheses.containsKey(node.start())) restoreParentheses(node);
                }
                default -> {}
            }
        });
        rebuilt.forEach(Respelling::restoreKind);
    }

    private void restoreName(Node name) {
        boolean hasMark = !marks.subSet(name.start(), name.end()).isEmpty();
        name.setText(
                hasMark
                        ? NewNameCharacters.unescape(original.substring(name.start(), name.end()))
                        : names.getOrDefault(name.start(), name.text()));
    }

    private boolean isImportMeta(Node access) {
        return "import".equals(names.get(access.start()))
                && access.child(Role.EXPRESSION).is(Kind.IDENTIFIER);
    }

    private static void restoreKind(Node node) {
        boolean isAwait = node.is(Kind.VOID_EXPRESSION);
        var restored = new Node(isAwait ? Kind.AWAIT_EXPRESSION : Kind.META_PROPERTY, node.start(), node.end());
        Role role = isAwait ? Role.EXPRESSION : Role.NAME;
        restored.setChildren(role, node.list(role));
        node.replaceWith(restored);
    }

    private void restoreOperator(Node binary, int at) {
        if (ins.contains(at)) binary.setOperator(Operator.IN);
        if (marks.contains(at)) binary.setOperator(Operator.LESS);
    }

    private static void restoreParentheses(Node array) {
        var parenthesised = new Node(Kind.PARENTHESIZED_EXPRESSION, array.start(), array.end());
        parenthesised.setChildren(
                Role.EXPRESSION,
                array.list(Role.ELEMENTS).stream().reduce(Respelling::comma).stream()
                        .toList());
        array.replaceWith(parenthesised);
    }

    private static Node comma(Node left, Node right) {
        return new NodeMaker(left.start()).binary(left, Operator.COMMA, right);
    }
}
