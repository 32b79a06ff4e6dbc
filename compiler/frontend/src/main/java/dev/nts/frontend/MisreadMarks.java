package dev.nts.frontend;

import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Trivia;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the marks that TypeScript's scanner gets wrong: Annex B's comments, which are {@code <!--} anywhere
 * and {@code -->} before the first token of a line, a {@code <} before a slash, which it takes for JSX, and {@link
 * NewNameCharacters}.
 */
final class MisreadMarks {
    private static final Set<Kind> LITERALS = EnumSet.of(
            Kind.STRING_LITERAL,
            Kind.REGULAR_EXPRESSION_LITERAL,
            Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL,
            Kind.TEMPLATE_HEAD,
            Kind.TEMPLATE_MIDDLE,
            Kind.TEMPLATE_TAIL,
            Kind.JSX_ELEMENT,
            Kind.JSX_FRAGMENT,
            Kind.JSX_SELF_CLOSING_ELEMENT);

    private MisreadMarks() {}

    /**
     * Only a parser can tell where literals are, and its tree may be wrong after a mark that it misread. So
     * the answer is certain once the text, with these marks respelled, gives it again.
     */
    static Set<Integer> in(String text, Node root, Goal goal) {
        boolean hasNewCharacters = NewNameCharacters.anyIn(text);
        if (!hasNewCharacters && Stream.of("<!--", "-->", "</").noneMatch(text::contains)) return Set.of();
        Map<Integer, Integer> literalEnds = new HashMap<>();
        root.walk(node -> {
            if (LITERALS.contains(node.kind()) && node.end() > node.start()) literalEnds.put(node.start(), node.end());
        });
        Set<Integer> marks = new HashSet<>();
        for (int end = 0; end < text.length(); ) {
            int at = Trivia.scan(text, end).end();
            boolean isComment = goal != Goal.MODULE && startsComment(text, end, at);
            if (isComment || (text.startsWith("</", at) && !text.startsWith("</*", at))) marks.add(at);
            if (hasNewCharacters && !NewNameCharacters.standIn(text, at).isEmpty()) marks.add(at);
            end = isComment
                    ? lineEnd(text, at)
                    : literalEnds.getOrDefault(at, at + (text.startsWith("<<", at) ? 2 : 1));
        }
        return marks;
    }

    private static boolean startsComment(String text, int previousEnd, int at) {
        return text.startsWith("<!--", at)
                || (text.startsWith("-->", at) && (previousEnd == 0 || Trivia.breaksLine(text, previousEnd, at)));
    }

    private static int lineEnd(String text, int from) {
        int end = from;
        while (end < text.length() && !SourceText.isLineTerminator(text.charAt(end))) end++;
        return end;
    }
}
