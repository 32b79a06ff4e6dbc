package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;

/** Legacy octal, the escapes of strings and templates, and regular expressions. */
final class LiteralRules {
    private final Report report;
    private final UnicodeProperties properties;

    LiteralRules(Report report, UnicodeProperties properties) {
        this.report = report;
        this.properties = properties;
    }

    void check(Node literal, Context context) {
        switch (literal.kind()) {
            case NUMERIC_LITERAL, BIG_INT_LITERAL -> checkNumber(literal, context);
            case REGULAR_EXPRESSION_LITERAL -> checkRegExp(literal);
            case STRING_LITERAL -> {
                if (context.has(Trait.STRICT) && !Nodes.parent(literal).is(Kind.JSX_ATTRIBUTE))
                    refuseOctalEscapes(literal, "strict code");
            }
            default -> {
                if (!isTagged(literal)) refuseOctalEscapes(literal, "a template");
            }
        }
    }

    private void checkNumber(Node literal, Context context) {
        String text = report.textOf(literal);
        if (text.length() < 2 || text.charAt(0) != '0' || !isDigit(text.charAt(1))) return;
        if (context.has(Trait.STRICT) || literal.is(Kind.BIG_INT_LITERAL)) {
            report.add(literal, "this number cannot start with a zero", "remove the zero, or write 0o for octal");
        }
    }

    private static boolean isTagged(Node piece) {
        Node template = piece;
        if (!piece.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL)) template = Nodes.parent(piece);
        if (template.is(Kind.TEMPLATE_SPAN)) template = Nodes.parent(template);
        return template.role() == Role.TEMPLATE;
    }

    private void refuseOctalEscapes(Node literal, String where) {
        String text = report.textOf(literal);
        for (int at = text.indexOf('\\'); at >= 0 && at + 2 < text.length(); at = text.indexOf('\\', at + 2)) {
            char escaped = text.charAt(at + 1);
            if (isDigit(escaped) && (escaped != '0' || isDigit(text.charAt(at + 2)))) {
                report.add(literal, where + " cannot have the escape \\" + escaped, "write the character as \\xHH");
                return;
            }
        }
    }

    private static boolean isDigit(char unit) {
        return unit >= '0' && unit <= '9';
    }

    private void checkRegExp(Node literal) {
        String text = literal.text();
        report.addIf(
                report.breaksLine(literal.start(), literal.end()),
                literal,
                "a line cannot end in a regular expression");
        int end = text.lastIndexOf('/');
        PatternSyntax.problemIn(text.substring(1, end), text.substring(end + 1), properties)
                .ifPresent(problem ->
                        report.add(literal, "invalid regular expression: " + problem, "correct the pattern"));
    }
}
