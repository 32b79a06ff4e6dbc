package dev.nts.optimiser.regexp;

import dev.nts.optimiser.regexp.Term.Assertion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses a pattern that the frontend has found valid. */
final class PatternParser {
    /** This also bounds the depth of every recursion over the tree. */
    private static final int LONGEST_SOURCE = 1000;
    /** Keeps sums of counts and positions within an I32. */
    private static final int LARGEST_COUNT = 100_000;

    private static final int MOST_UNROLLED = 4;
    private static final Pattern QUANTIFIER = token("[*+?]|\\{(\\d+)(,(\\d+)?)?}");
    private static final Pattern GROUP_NAME = token("\\?<([\\w$]+)>");
    private static final Pattern REFERENCE = token("\\\\(?:([1-9]\\d*)|k<([\\w$]+)>)");

    private final PatternText text;
    private final List<String> names = new ArrayList<>();
    private boolean hasBackreferences;
    private boolean matchesSurrogates;

    private PatternParser(PatternText text) {
        this.text = text;
    }

    /** Empty if the pattern is left to the interpreter. */
    static Optional<ParsedPattern> parse(String source, String flags) {
        PatternText text = new PatternText(source, flags);
        // With both u and i, some letters beyond ASCII are cases of ASCII ones.
        boolean foldsUnicode = text.hasFlag('u') && text.hasFlag('i');
        if (source.length() > LONGEST_SOURCE || text.hasFlag('v') || foldsUnicode) return Optional.empty();
        try {
            return Optional.of(new PatternParser(text).pattern());
        } catch (LeftToInterpreter _) {
            return Optional.empty();
        }
    }

    private static Pattern token(String syntax) {
        return Pattern.compile(syntax);
    }

    private ParsedPattern pattern() {
        Term root = choiceOf(branches());
        LeftToInterpreter.unless(text.atEnd());
        boolean suitsCodeUnits = !text.hasFlag('u') || !(matchesSurrogates || root.canBeEmpty());
        return new ParsedPattern(root, names, hasBackreferences, suitsCodeUnits);
    }

    private List<Term> branches() {
        List<Term> branches = new ArrayList<>();
        do {
            List<Term> terms = new ArrayList<>();
            while (!text.atEnd() && !text.sees("|") && !text.sees(")")) {
                Term term = term();
                terms.addAll(term instanceof Term.Sequence(var inner) ? inner : List.of(term));
            }
            branches.add(terms.size() == 1 ? terms.getFirst() : new Term.Sequence(terms));
        } while (text.eat("|"));
        return branches;
    }

    /** A choice among single units, such as {@code .|\n}, is a set, which repeats in a tight loop. */
    private static Term choiceOf(List<Term> branches) {
        if (branches.size() == 1) return branches.getFirst();
        UnitSet all = UnitSet.NONE;
        for (Term branch : branches) {
            if (!(branch instanceof Term.Unit(UnitSet set))) return new Term.Choice(branches);
            all = all.union(set);
        }
        return new Term.Unit(all);
    }

    private Term term() {
        if (text.eat("^")) return text.hasFlag('m') ? Assertion.LINE_START : Assertion.INPUT_START;
        if (text.eat("$")) return text.hasFlag('m') ? Assertion.LINE_END : Assertion.INPUT_END;
        if (text.eat("\\b")) return Assertion.WORD_BOUNDARY;
        if (text.eat("\\B")) return Assertion.NOT_WORD_BOUNDARY;
        int firstGroup = names.size() + 1;
        Term atom = atom();
        MatchResult quantifier = text.eat(QUANTIFIER);
        return quantifier == null ? atom : repeat(atom, quantifier, groupsFrom(firstGroup));
    }

    private Term.Groups groupsFrom(int first) {
        return new Term.Groups(first, names.size() + 1);
    }

    private Term repeat(Term body, MatchResult quantifier, Term.Groups groups) {
        int least = quantifier.group().equals("+") ? 1 : 0;
        int most = quantifier.group().equals("?") ? 1 : Term.UNBOUNDED;
        if (quantifier.group(1) != null) {
            least = count(quantifier.group(1));
            most = quantifier.group(2) == null ? least : count(quantifier.group(3));
        }
        boolean greedy = !text.eat("?") || least == most;
        LeftToInterpreter.unless(most > 0 && least <= most);
        if (body instanceof Term.Unit && least == most && most <= MOST_UNROLLED)
            return new Term.Sequence(Collections.nCopies(most, body));
        if (least > 0 || most > 1 || body.canBeEmpty()) return new Term.Repeat(body, least, most, greedy, groups);
        Term nothing = new Term.Sequence(List.of());
        return new Term.Choice(greedy ? List.of(body, nothing) : List.of(nothing, body));
    }

    private static int count(@Nullable String digits) {
        if (digits == null) return Term.UNBOUNDED;
        LeftToInterpreter.unless(Double.parseDouble(digits) <= LARGEST_COUNT);
        return Integer.parseInt(digits);
    }

    private Term atom() {
        if (text.eat("(")) return group();
        MatchResult reference = text.eat(REFERENCE);
        if (reference != null) return backreference(reference);
        LeftToInterpreter.unless(text.eat(QUANTIFIER) == null);
        UnitSet set = text.readSet();
        matchesSurrogates |= set.overlaps(UnitSet.SURROGATES);
        return new Term.Unit(set);
    }

    /** Unless its group comes first, what looks like a reference may be an escape of Annex B. */
    private Term backreference(MatchResult reference) {
        int group = reference.group(1) != null ? count(reference.group(1)) : names.indexOf(reference.group(2)) + 1;
        LeftToInterpreter.unless(group > 0 && group <= names.size() && !text.hasFlag('i'));
        hasBackreferences = true;
        return new Term.Backreference(group);
    }

    private Term group() {
        if (text.eat("?:")) return choiceOf(groupBranches());
        if (text.eat("?=")) return lookahead(false);
        if (text.eat("?!")) return lookahead(true);
        if (text.eat("?<=")) return lookbehind(false);
        if (text.eat("?<!")) return lookbehind(true);
        MatchResult named = text.eat(GROUP_NAME);
        LeftToInterpreter.unless(named == null ? !text.sees("?") : !names.contains(named.group(1)));
        names.add(named == null ? "" : named.group(1));
        int group = names.size();
        return new Term.Capture(group, choiceOf(groupBranches()));
    }

    private List<Term> groupBranches() {
        List<Term> branches = branches();
        LeftToInterpreter.unless(text.eat(")"));
        return branches;
    }

    private Term lookahead(boolean negative) {
        int firstGroup = names.size() + 1;
        Term body = choiceOf(groupBranches());
        return new Term.Look(body, negative, groupsFrom(firstGroup));
    }

    /** With no groups to fill, a branch of fixed length matches the same forwards as backwards. */
    private Term lookbehind(boolean negative) {
        int firstGroup = names.size() + 1;
        List<Term> branches = groupBranches().stream()
                .<Term>map(branch -> new Term.Sequence(List.of(new Term.StepBack(fixedLength(branch)), branch)))
                .toList();
        LeftToInterpreter.unless(groupsFrom(firstGroup).isEmpty());
        return new Term.Look(choiceOf(branches), negative, groupsFrom(firstGroup));
    }

    private static int fixedLength(Term term) {
        return switch (term) {
            case Term.Unit _ -> 1;
            case Assertion _, Term.Look _ -> 0;
            case Term.Sequence(var terms) ->
                terms.stream().mapToInt(PatternParser::fixedLength).sum();
            default -> throw new LeftToInterpreter();
        };
    }
}
