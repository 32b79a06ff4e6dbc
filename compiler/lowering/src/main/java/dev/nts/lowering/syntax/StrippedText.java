package dev.nts.lowering.syntax;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A file as Node runs it, which is where the text of its functions comes from. Node puts blanks in place
 * of types, so every offset stays, and adds or moves a mark where the blanks would change the meaning.
 * What Node cannot strip, such as an enum or a decorator, is left as it is written.
 */
public final class StrippedText {
    private static final Set<Flag> TYPE_MODIFIERS =
            EnumSet.of(Flag.PUBLIC, Flag.PROTECTED, Flag.PRIVATE, Flag.READONLY, Flag.OVERRIDE, Flag.ABSTRACT);
    private static final Set<Flag> PLACEMENT_MODIFIERS = EnumSet.of(Flag.EXPORT, Flag.DEFAULT, Flag.STATIC);
    private static final Set<String> PLACEMENT_WORDS = Set.of("export", "default", "static");

    private final Blanks blanks;
    private final String source;

    public StrippedText(SourceModule module) {
        this.source = module.text();
        this.blanks = new Blanks(source);
        if (module.path().matches("(?s).*\\.[cm]?tsx?")) visit(module.root());
    }

    public String text() {
        return blanks.result();
    }

    /** Where the text of a function or class starts: after its decorators, {@code export} and {@code static}. */
    public int start(Node function) {
        List<Integer> modifiers = modifiers(function);
        int after = modifiers.isEmpty() ? function.start() : blanks.wordEnd(modifiers.getLast());
        return blanks.firstKept(Math.max(after, afterDecorators(function)));
    }

    /** An arrow's text does not take in an assertion that ends its body. */
    public int end(Node function) {
        return blanks.lastKept(function.end());
    }

    private void visit(Node node) {
        if (isErased(node)) {
            eraseWhole(node);
            return;
        }
        eraseModifiers(node);
        switch (node.kind()) {
            case AS_EXPRESSION, SATISFIES_EXPRESSION -> eraseAssertion(node);
            case NON_NULL_EXPRESSION -> blanks.erase(node.end() - 1, node.end());
            case TYPE_ASSERTION_EXPRESSION -> eraseBracketed(node.start(), node.list(Role.TYPE));
            case PARAMETER, VARIABLE_DECLARATION, PROPERTY_DECLARATION -> eraseAnnotation(node);
            case CLASS_DECLARATION, CLASS_EXPRESSION -> eraseTypeParameters(node);
            default -> {
                if (node.kind().roles().contains(Role.PARAMETERS)) eraseSignature(node);
            }
        }
        if (node.has(Role.TYPE_ARGUMENTS))
            eraseBracketed(node.children().getFirst().end(), node.list(Role.TYPE_ARGUMENTS));
        for (Role role : node.kind().roles()) {
            if (role != Role.METADATA
                    && role != Role.TYPE
                    && role != Role.TYPE_ARGUMENTS
                    && role != Role.TYPE_PARAMETERS) node.list(role).forEach(this::visit);
        }
    }

    private static boolean isErased(Node node) {
        return switch (node.kind()) {
            case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION, INDEX_SIGNATURE -> true;
            case HERITAGE_CLAUSE -> node.has(Flag.IMPLEMENTS);
            case MODULE_DECLARATION -> !Merging.isInstantiated(node);
            case FUNCTION_DECLARATION, METHOD_DECLARATION, CONSTRUCTOR, GET_ACCESSOR, SET_ACCESSOR ->
                !node.has(Role.BODY);
            case PROPERTY_DECLARATION -> node.has(Flag.DECLARE) || node.has(Flag.ABSTRACT);
            case PARAMETER -> Syntax.name(node).equals("this");
            default -> node.has(Flag.DECLARE);
        };
    }

    private void eraseWhole(Node node) {
        blanks.erase(node.start(), node.end());
        int next = blanks.token(node.end());
        if (node.is(Kind.PARAMETER)) {
            if (source.startsWith(",", next)) blanks.erase(node.end(), next + 1);
        } else if (node.role() == Role.STATEMENTS) {
            if (continuesLine(node.end(), "([`+-/")) keepApart(node);
        } else if (node.role() != Role.MEMBERS && node.role() != Role.HERITAGE_CLAUSES) {
            blanks.put(node.start(), ';');
        }
    }

    /** Whether the next line starts with one of these, and so could be taken to go on with this one. */
    private boolean continuesLine(int end, String marks) {
        int next = blanks.token(end);
        return next < source.length() && marks.indexOf(source.charAt(next)) >= 0 && blanks.breaksLine(end, next);
    }

    private void keepApart(Node statement) {
        List<Node> siblings = Syntax.parent(statement).list(Role.STATEMENTS);
        int index = Collections.binarySearch(siblings, statement, Comparator.comparingInt(Node::start));
        int previous = index == 0 ? -1 : siblings.get(index - 1).end() - 1;
        blanks.put(source.startsWith(";", previous) ? previous : statement.start(), ';');
    }

    private void eraseAssertion(Node node) {
        int end = node.child(Role.EXPRESSION).end();
        blanks.erase(end, node.end());
        if (continuesLine(node.end(), "([`")) blanks.put(blanks.token(end), ';');
    }

    /** The offsets of the modifiers that are no part of a function's text. */
    private List<Integer> modifiers(Node node) {
        long count = node.flags().stream()
                .filter(flag -> TYPE_MODIFIERS.contains(flag) || PLACEMENT_MODIFIERS.contains(flag))
                .count();
        List<Integer> offsets = new ArrayList<>();
        for (int at = node.start(); offsets.size() < count; at = blanks.token(blanks.wordEnd(at))) {
            if (source.startsWith("@", at)) at = afterDecorators(node);
            offsets.add(at);
        }
        return offsets;
    }

    private int afterDecorators(Node node) {
        return node.has(Role.DECORATORS)
                ? blanks.token(node.list(Role.DECORATORS).getLast().end())
                : node.start();
    }

    private void eraseModifiers(Node node) {
        if (Collections.disjoint(node.flags(), TYPE_MODIFIERS)) return;
        for (int at : modifiers(node)) {
            int end = blanks.wordEnd(at);
            if (!PLACEMENT_WORDS.contains(source.substring(at, end))) blanks.erase(at, end);
        }
        if (node.role() == Role.MEMBERS && couldJoinPreviousMember(node)) blanks.put(node.start(), ';');
    }

    private static boolean couldJoinPreviousMember(Node member) {
        if (member.has(Flag.STATIC) || member.has(Role.DECORATORS) || !member.has(Role.NAME)) return false;
        return member.has(Flag.STAR)
                || member.child(Role.NAME).is(Kind.COMPUTED_PROPERTY_NAME)
                || Set.of("in", "instanceof").contains(Syntax.name(member));
    }

    private void eraseAnnotation(Node node) {
        int colon = eraseMark(node.child(Role.NAME).end());
        if (!node.has(Role.TYPE)) return;
        blanks.erase(colon, node.child(Role.TYPE).end());
        boolean readsAsModifier = node.is(Kind.PROPERTY_DECLARATION)
                && !node.has(Role.INITIALIZER)
                && Set.of("get", "set", "static").contains(Syntax.name(node));
        if (readsAsModifier) blanks.put(colon, ';');
    }

    /** Erases the {@code ?} or {@code !} that may follow a name. Gives the offset of the next token. */
    private int eraseMark(int nameEnd) {
        int at = blanks.token(nameEnd);
        if (!source.startsWith("?", at) && !source.startsWith("!", at)) return at;
        blanks.erase(at, at + 1);
        return blanks.token(at + 1);
    }

    /** Gives the offset after the name and the type parameters, or the start if there are none. */
    private int eraseTypeParameters(Node node) {
        int from = node.has(Role.NAME) ? eraseMark(node.child(Role.NAME).end()) : afterDecorators(node);
        return node.has(Role.TYPE_PARAMETERS) ? eraseBracketed(from, node.list(Role.TYPE_PARAMETERS)) : from;
    }

    private int eraseBracketed(int from, List<Node> types) {
        int end = blanks.find('>', types.getLast().end()) + 1;
        blanks.erase(blanks.find('<', from), end);
        return end;
    }

    private void eraseSignature(Node function) {
        int open = eraseTypeParameters(function);
        if (function.is(Kind.ARROW_FUNCTION) && function.has(Role.TYPE_PARAMETERS))
            keepOnFirstLine(function, blanks.find('(', open));
        if (!function.has(Role.TYPE)) return;
        List<Node> parameters = function.list(Role.PARAMETERS);
        int close = blanks.find(
                ')', parameters.isEmpty() ? open : parameters.getLast().end());
        int end = function.child(Role.TYPE).end();
        blanks.erase(blanks.token(close + 1), end);
        if (function.is(Kind.ARROW_FUNCTION) && blanks.breaksLine(close, end)) blanks.move(close, end - 1);
    }

    /** No line may end after {@code async}, {@code return}, {@code throw} or {@code yield}. */
    private void keepOnFirstLine(Node arrow, int open) {
        boolean isRestricted = arrow.has(Flag.ASYNC)
                || Set.of(Kind.RETURN_STATEMENT, Kind.THROW_STATEMENT, Kind.YIELD_EXPRESSION)
                        .contains(Syntax.parent(arrow).kind());
        int bracket = blanks.find('<', arrow.start());
        if (isRestricted && blanks.breaksLine(bracket, open)) blanks.move(open, bracket);
    }
}
