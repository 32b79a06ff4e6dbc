package dev.nts.backend.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A function of the kernel. Copying its optimised body into the caller here is much cheaper than having
 * LLVM's inliner do so, and leaves the C as its only source.
 */
final class Routine {
    private static final Pattern HEAD = Pattern.compile("(.*) (\\S+) @([\\w.]+)\\((.*)\\)[^()]*");
    private static final Pattern CONVENTION = Pattern.compile("\\b\\w+cc\\b");
    private static final Pattern SYMBOL = Pattern.compile("@([\\w.]+)");
    private static final Pattern LOCAL = Pattern.compile("%(\\d+)");
    private static final Pattern LABEL = Pattern.compile("(\\d+):.*");
    private static final Pattern NOT_COPIED = Pattern.compile(" = alloca |^  (ret|switch) ");

    /** A line of the body, as text around the numbers of values and blocks. There is one more text than numbers. */
    record Line(List<String> texts, List<Integer> locals, boolean isLabel) {
        private static Line of(String line) {
            Matcher label = LABEL.matcher(line);
            String text = label.matches() ? "%" + label.group(1) : line.strip();
            List<Integer> locals = LOCAL.matcher(text)
                    .results()
                    .map(found -> Integer.valueOf(found.group(1)))
                    .toList();
            return new Line(List.of(LOCAL.split(text, -1)), locals, label.matches());
        }

        String with(IntFunction<String> names) {
            StringBuilder line = new StringBuilder(texts.getFirst());
            for (int i = 0; i < locals.size(); i++) {
                line.append(names.apply(locals.get(i))).append(texts.get(i + 1));
            }
            return line.toString();
        }
    }

    private final String name;
    private final String convention;
    private final String result;
    private final List<String> parameters;
    private final List<Line> lines;
    private final List<String> symbols;

    /** @param body empty for a function that is only declared */
    Routine(String head, List<String> body) {
        Matcher parts = HEAD.matcher(head);
        if (!parts.matches()) throw new IllegalArgumentException("cannot read clang's " + head);
        Matcher named = CONVENTION.matcher(parts.group(1));
        convention = named.find() ? named.group() + " " : "";
        result = parts.group(2);
        name = parts.group(3);
        parameters = parameterTypes(parts.group(4));
        lines = canBeCopied(body) ? body.stream().map(Line::of).toList() : List.of();
        symbols = symbolsIn(String.join("\n", body));
    }

    static List<String> symbolsIn(String text) {
        return SYMBOL.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** It must have a line for each instruction, need no stack, and return only at its end. */
    private static boolean canBeCopied(List<String> body) {
        return !body.isEmpty()
                && body.getLast().startsWith("  ret ")
                && body.subList(0, body.size() - 1).stream().noneMatch(NOT_COPIED.asPredicate());
    }

    /** A parameter is its type, then attributes. Either may hold commas within parentheses. */
    private static List<String> parameterTypes(String list) {
        List<String> types = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < list.length(); i++) {
            char c = list.charAt(i);
            if (c == '(') depth++;
            if (c == ')') depth--;
            if (c == ',' && depth == 0) {
                types.add(typeOf(list.substring(start, i)));
                start = i + 2;
            }
        }
        if (!list.isEmpty()) types.add(typeOf(list.substring(start)));
        return types;
    }

    private static String typeOf(String parameter) {
        int star = parameter.lastIndexOf('*');
        return star < 0 ? parameter.split(" ", 2)[0] : parameter.substring(0, star + 1);
    }

    String name() {
        return name;
    }

    /** Empty for C's own, else with a space after it. */
    String convention() {
        return convention;
    }

    String result() {
        return result;
    }

    List<String> parameters() {
        return parameters;
    }

    /** Empty if it must be called. The last is its return. */
    List<Line> lines() {
        return lines;
    }

    boolean hasBranches() {
        return lines.stream().anyMatch(Line::isLabel);
    }

    /** Those that its body names. */
    List<String> symbols() {
        return symbols;
    }
}
