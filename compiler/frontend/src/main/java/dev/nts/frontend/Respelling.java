package dev.nts.frontend;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Trivia;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Changes to a text that keep every offset, and the way back from the changed text's tree to the original's. */
final class Respelling {
    private final String original;
    private final Map<Integer, String> names = new HashMap<>();
    private final Set<Integer> ins = new HashSet<>();
    /** The offset of each closing parenthesis, by that of its opening one. */
    private final Map<Integer, Integer> parentheses = new HashMap<>();

    private Set<Integer> marks = Set.of();

    Respelling(String original) {
        this.original = original;
    }

    String original() {
        return original;
    }

    /** How many changes there are, marks aside. */
    int size() {
        return names.size() + ins.size() + parentheses.size();
    }

    /** Makes a word a plain name. */
    void asName(int at, String word) {
        names.put(at, word);
    }

    /** Makes an {@code in} the {@code <=} that has its length and its precedence. */
    void asComparison(int at) {
        ins.add(at);
    }

    void asBrackets(int open, int close) {
        if (original.startsWith("(", open) && original.startsWith(")", close)) parentheses.put(open, close);
    }

    /** Takes what {@link MisreadMarks} found in place of what it found before. Tells whether they differ. */
    boolean setMarks(Set<Integer> found) {
        boolean differs = !found.equals(marks);
        marks = found;
        return differs;
    }

    String text() {
        char[] text = original.toCharArray();
        for (int at : marks) (original.startsWith("</", at) ? ">/" : "//").getChars(0, 2, text, at);
        names.keySet().forEach(at -> text[at] = '$');
        ins.forEach(at -> "<=".getChars(0, 2, text, at));
        parentheses.forEach((open, close) -> {
            text[open] = '[';
            text[close] = ']';
        });
        return new String(text);
    }

    void restore(Node root) {
        String parsed = text();
        root.walk(node -> {
            switch (node.kind()) {
                case IDENTIFIER -> node.setText(names.getOrDefault(node.start(), node.text()));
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
