package dev.nts.bind.c;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a build compiles in place of a file of bindings. It comes in pieces, of which a program gets only those that it
 * needs, since a header may declare thousands of functions and some that its library lacks.
 *
 * @param checksum that of the declarations which go with it
 * @param exports the piece of JavaScript that each export names
 * @param script JavaScript's declarations, by their names, in an order in which they can be evaluated
 * @param shims C's definitions, by the names of the kernel functions that they define
 */
public record Stubs(
        String checksum, Map<String, String> exports, Map<String, String> script, Map<String, String> shims) {
    private static final Pattern SYMBOL = Pattern.compile("\\b\\w++\\$\\d+");

    /** A module with those of the exports that are wanted. */
    public String module(Predicate<String> isWanted) {
        List<String> wanted = exports.keySet().stream().filter(isWanted).toList();
        Set<String> needed = closure(wanted.stream().map(exports::get).toList());
        StringBuilder text = new StringBuilder(select(script, needed));
        wanted.forEach(name -> text.append("export { " + exports.get(name) + " as " + name + " };\n"));
        return text + "export {};\n";
    }

    private Set<String> closure(Collection<String> roots) {
        Set<String> needed = new HashSet<>();
        var pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            String symbol = pending.pop();
            if (needed.add(symbol))
                SYMBOL.matcher(script.getOrDefault(symbol, "")).results().forEach(found -> pending.add(found.group()));
        }
        return needed;
    }

    /** The C of these kernel functions, to follow the headers and runtime/kernel/c/foreign/calls.h. */
    public String shimsFor(Set<String> kernelFunctions) {
        return select(shims, kernelFunctions);
    }

    private static String select(Map<String, String> pieces, Set<String> wanted) {
        return pieces.entrySet().stream()
                .filter(piece -> wanted.contains(piece.getKey()))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining());
    }
}
