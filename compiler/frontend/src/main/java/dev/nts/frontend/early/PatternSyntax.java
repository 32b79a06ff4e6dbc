package dev.nts.frontend.early;

import static dev.nts.frontend.early.PatternReader.END;
import static dev.nts.frontend.early.PatternReader.require;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a regular expression against the grammar of patterns, with Annex B's where there is no u or v flag. */
final class PatternSyntax {
    /** An open group, with the names of the groups in it. Those in different alternatives may repeat. */
    private record Group(boolean mayRepeat, Set<String> inAlternative, Set<String> inEarlierAlternatives) {
        Group(boolean mayRepeat) {
            this(mayRepeat, new HashSet<>(), new HashSet<>());
        }
    }

    private final PatternReader reader;
    private final PatternEscapes escapes;
    private final PatternClasses classes;
    private final boolean hasNames;
    private final Deque<Group> open = new ArrayDeque<>(List.of(new Group(false)));
    private final Set<String> names = new HashSet<>();
    private final Set<String> referencedNames = new HashSet<>();
    private int captures;
    private int highestReference;

    /** @param hasNames whether {@code \k} is a reference, which it is once any group has a name */
    private PatternSyntax(String pattern, String flags, UnicodeProperties properties, boolean hasNames) {
        this.reader = new PatternReader(pattern, flags);
        this.hasNames = hasNames || reader.isUnicode;
        this.escapes = new PatternEscapes(reader, properties, this.hasNames);
        this.classes = new PatternClasses(reader, escapes);
    }

    static Optional<String> problemIn(String pattern, String flags, UnicodeProperties properties) {
        try {
            require(
                    flags.matches("[dgimsuvy]*") && areDistinct(flags) && !(flags.contains("u") && flags.contains("v")),
                    "invalid flags");
            var first = new PatternSyntax(pattern, flags, properties, false);
            first.read();
            if (!first.hasNames && !first.names.isEmpty()) new PatternSyntax(pattern, flags, properties, true).read();
            return Optional.empty();
        } catch (PatternReader.Invalid invalid) {
            return Optional.ofNullable(invalid.getMessage());
        }
    }

    private static boolean areDistinct(String letters) {
        return letters.chars().distinct().count() == letters.length();
    }

    private void read() {
        boolean mayRepeat = false;
        while (reader.peek() != END) {
            if (quantifier()) {
                require(mayRepeat, "nothing to repeat");
                mayRepeat = false;
            } else {
                mayRepeat = term();
            }
        }
        require(open.size() == 1, "unterminated group");
        require(names.containsAll(referencedNames), "no group has the name that \\k refers to");
        require(highestReference <= captures, "there is no group of that number");
    }

    /** Reads an atom, an assertion or a mark of a group. Tells whether a quantifier may follow. */
    private boolean term() {
        int point = reader.next(reader.isUnicode, "");
        switch (point) {
            case '^', '$' -> {}
            case '|' -> {
                open.element().inEarlierAlternatives().addAll(open.element().inAlternative());
                open.element().inAlternative().clear();
            }
            case '(' -> open.push(new Group(groupStart()));
            case ')' -> {
                return closeGroup();
            }
            case '\\' -> {
                return escape();
            }
            default -> {
                if (point == '[') classes.read();
                require(!reader.isUnicode || "{}]".indexOf(point) < 0, "lone bracket");
                return true;
            }
        }
        return false;
    }

    private boolean quantifier() {
        if (!reader.eat("*") && !reader.eat("+") && !reader.eat("?") && !bounds()) return false;
        reader.eat("?");
        return true;
    }

    private boolean bounds() {
        int start = reader.position;
        int least = reader.eat("{") ? reader.number(10, Integer.MAX_VALUE) : END;
        int most = least != END && reader.eat(",") ? reader.number(10, Integer.MAX_VALUE) : END;
        if (least == END || !reader.eat("}")) {
            reader.position = start;
            return false;
        }
        require(most == END || least <= most, "numbers out of order in a quantifier");
        return true;
    }

    /** Tells whether the group may be repeated. */
    private boolean groupStart() {
        if (reader.eat("?=") || reader.eat("?!")) return !reader.isUnicode;
        if (reader.eat("?<=") || reader.eat("?<!")) return false;
        if (reader.eat("?<")) {
            declare(escapes.groupName());
        } else if (reader.eat("?")) {
            modifiers();
            return true;
        }
        captures++;
        return true;
    }

    private void modifiers() {
        String letters = reader.takeWhile("ims");
        if (reader.eat("-")) {
            letters += reader.takeWhile("ims");
            require(!letters.isEmpty(), "invalid flag group");
        }
        require(areDistinct(letters), "repeated flag in a flag group");
        require(reader.eat(":"), "invalid group");
    }

    private void declare(String name) {
        boolean isNew = names.add(name);
        require(
                isNew || open.stream().noneMatch(group -> group.inAlternative().contains(name)),
                "duplicate group name");
        open.element().inAlternative().add(name);
    }

    private boolean closeGroup() {
        require(open.size() > 1, "unmatched ')'");
        Group closed = open.pop();
        open.element().inAlternative().addAll(closed.inAlternative());
        open.element().inAlternative().addAll(closed.inEarlierAlternatives());
        return closed.mayRepeat();
    }

    private boolean escape() {
        if (reader.eat("b") || reader.eat("B")) return false;
        if (hasNames && reader.eat("k")) {
            require(reader.eat("<"), "invalid named reference");
            referencedNames.add(escapes.groupName());
        } else if (reader.isUnicode && reader.isAtOneOf("123456789")) {
            highestReference = Math.max(highestReference, reader.number(10, Integer.MAX_VALUE));
        } else {
            escapes.read(false);
        }
        return true;
    }
}
