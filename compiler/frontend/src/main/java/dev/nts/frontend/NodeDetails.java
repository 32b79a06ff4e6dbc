package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Trivia;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Copies what the wire format keeps in a node's own record: its text, flags and operator. */
final class NodeDetails {
    private static final int LET = 1;
    private static final int CONST = 1 << 1;
    private static final int USING = 1 << 2;
    private static final int OPTIONAL_CHAIN = 1 << 5;
    private static final int AMBIENT = 1 << 23;
    private static final int CONTAINS_INVALID_ESCAPE = 1 << 11;

    private static final List<Operator> PREFIX_OPERATORS = List.of(
            Operator.PLUS, Operator.MINUS, Operator.BIT_NOT, Operator.NOT, Operator.INCREMENT, Operator.DECREMENT);
    private static final Map<String, Operator> OPERATORS_BY_SYMBOL =
            Arrays.stream(Operator.values()).collect(Collectors.toMap(Operator::symbol, operator -> operator));

    private final WireTree tree;
    private final String source;

    NodeDetails(WireTree tree, String source) {
        this.tree = tree;
        this.source = source;
    }

    void copy(int index, Node node) {
        int flags = tree.flags(index);
        int variant = tree.variant(index);
        boolean firstBit = (variant & 1) != 0;
        if (!node.is(Kind.SOURCE_FILE)) node.setText(tree.text(index));
        // The decorators of a `declare`d field do run.
        flagIf((flags & AMBIENT) != 0 && !node.is(Kind.DECORATOR), node, Flag.AMBIENT);
        switch (node.kind()) {
            case VARIABLE_DECLARATION_LIST -> copyDeclarationKeyword(flags, node);
            case PROPERTY_ACCESS_EXPRESSION,
                    ELEMENT_ACCESS_EXPRESSION,
                    CALL_EXPRESSION,
                    NON_NULL_EXPRESSION,
                    TAGGED_TEMPLATE_EXPRESSION -> flagIf((flags & OPTIONAL_CHAIN) != 0, node, Flag.OPTIONAL_CHAIN);
            case PREFIX_UNARY_EXPRESSION -> node.setOperator(PREFIX_OPERATORS.get(variant & 7));
            case POSTFIX_UNARY_EXPRESSION -> node.setOperator(firstBit ? Operator.DECREMENT : Operator.INCREMENT);
            case IMPORT_CLAUSE -> flagIf(variant != 0, node, variant == 1 ? Flag.TYPE_ONLY : Flag.PHASED_IMPORT);
            case IMPORT_SPECIFIER, EXPORT_SPECIFIER, EXPORT_DECLARATION, IMPORT_EQUALS_DECLARATION ->
                flagIf(firstBit, node, Flag.TYPE_ONLY);
            case EXPORT_ASSIGNMENT -> flagIf(firstBit, node, Flag.EXPORT_EQUALS);
            case HERITAGE_CLAUSE -> flagIf(firstBit, node, Flag.IMPLEMENTS);
            case NO_SUBSTITUTION_TEMPLATE_LITERAL -> copyTemplatePiece(node, "`", tree.extendedWord(index, 1));
            case TEMPLATE_HEAD, TEMPLATE_MIDDLE -> copyTemplatePiece(node, "${", tree.extendedWord(index, 2));
            case TEMPLATE_TAIL -> copyTemplatePiece(node, "`", tree.extendedWord(index, 2));
            default -> {}
        }
    }

    /** Leaves the node without an operator only in a file with syntax errors. */
    void copyBinaryOperator(int token, Node node) {
        int start = Trivia.scan(source, tree.position(token)).end();
        Operator operator =
                OPERATORS_BY_SYMBOL.get(source.substring(Math.min(start, tree.end(token)), tree.end(token)));
        if (operator != null) node.setOperator(operator);
    }

    private static void copyDeclarationKeyword(int flags, Node node) {
        flagIf((flags & LET) != 0, node, Flag.LET);
        flagIf((flags & USING) != 0, node, Flag.USING);
        // TypeScript spells `await using` as CONST together with USING.
        flagIf((flags & CONST) != 0, node, (flags & USING) != 0 ? Flag.AWAIT : Flag.CONST);
    }

    private void copyTemplatePiece(Node node, String closer, int tokenFlags) {
        int end = node.end() - closer.length();
        String raw = source.substring(Math.min(node.start() + 1, end), end);
        node.setRawText(raw.replace("\r\n", "\n").replace('\r', '\n'));
        flagIf((tokenFlags & CONTAINS_INVALID_ESCAPE) != 0, node, Flag.INVALID_ESCAPE);
    }

    private static void flagIf(boolean condition, Node node, Flag flag) {
        if (condition) node.addFlag(flag);
    }
}
