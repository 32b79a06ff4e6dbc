package dev.nts.bind.c;

import dev.nts.bind.c.CType.Parameter;
import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How much room a function's parameter must have: a constant times the values of other parameters, each an integer
 * or a pointer to one.
 *
 * @param parameter the index of the pointer
 * @param inBytes false if it counts elements
 * @param isGuess whether it comes from the parameters' names, rather than a rule or the type
 * @param isOnlyForArrays whether a single value may be given whatever the count, which may then be about something else
 */
record Length(
        int parameter,
        long constant,
        List<Integer> factors,
        boolean inBytes,
        boolean isGuess,
        boolean isOnlyForArrays) {
    private static final Pattern NAME = Pattern.compile(
            "n|nmemb|nel(em)?s?|nitems|num|cap|cnt|sz|.*(len|length|size|count|capacity)|n_?bytes?|(n|num)_.+");

    static boolean isLength(Parameter parameter) {
        if (!(parameter.type() instanceof CType.Int integer)
                || !integer.enumeration().isEmpty()) return false;
        return parameter.name().isEmpty() ? integer.kind() == IntegerKind.SIZE_T : isNamedLikeLength(parameter);
    }

    private static boolean isNamedLikeLength(Parameter parameter) {
        return NAME.matcher(parameter.name().toLowerCase(Locale.ROOT)).matches();
    }

    private static boolean isCount(CType type) {
        return type instanceof CType.Int || (type instanceof Pointer pointer && pointer.target() instanceof CType.Int);
    }

    /** @param rule such as {@code length count * size} */
    static Length of(Rule rule, CType.Function function, int parameter) {
        long constant = 1;
        List<Integer> factors = new ArrayList<>();
        for (String factor : rule.argument().split("\\s*\\*\\s*", -1)) {
            if (factor.matches("\\d{1,9}") && constant == 1) constant = Long.parseLong(factor);
            else factors.add(indexOf(factor, function, rule));
        }
        return new Length(parameter, constant, factors, false, false, false);
    }

    private static int indexOf(String factor, CType.Function function, Rule rule) {
        return IntStream.range(0, function.parameters().size())
                .filter(i -> factor.equals(function.label(i)) || factor.equals("#" + (i + 1)))
                .filter(i -> isCount(function.parameters().get(i).type()))
                .findFirst()
                .orElseThrow(() -> rule.setting()
                        .error(
                                "'" + factor + "' is not a parameter that is an integer, or points to one",
                                "write `length count`, `length count * size`, `length 16` or `length #2`"));
    }

    /** A wrong guess refuses a right call, so this keeps to the usual shapes. */
    static Optional<Length> guess(CType.Function function, int index) {
        List<Parameter> all = function.parameters();
        if (!(all.get(index).type() instanceof Pointer pointer) || !isBuffer(pointer)) return Optional.empty();
        if (pointer.least() > 0) return Optional.of(new Length(index, pointer.least(), List.of(), false, false, false));
        if (pointer.has(Trait.TAKES_TEXT))
            return index + 1 < all.size() && isLengthOfText(all.get(index + 1))
                    ? counted(all, index, List.of(index + 1), false)
                    : Optional.empty();
        List<Integer> factors = factorsAfter(all, index, pointer);
        if (!factors.isEmpty()) return counted(all, index, factors, mayBeSingle(all, index, pointer));
        if (followsItsLength(all, index)) return counted(all, index, List.of(index - 1), true);
        boolean mayBeEmpty = pointer.target().size() == 0
                || (index + 1 < all.size() && all.get(index + 1).type() instanceof CType.Int);
        return mayBeEmpty ? Optional.empty() : Optional.of(new Length(index, 1, List.of(), false, true, false));
    }

    private static Optional<Length> counted(
            List<Parameter> all, int index, List<Integer> factors, boolean isOnlyForArrays) {
        boolean inBytes =
                all.get(factors.getFirst()).name().toLowerCase(Locale.ROOT).contains("byte");
        return Optional.of(new Length(index, 1, factors, inBytes, true, isOnlyForArrays));
    }

    /** Another number after a string is as often a limit, as in {@code strncmp}, or about something else. */
    private static boolean isLengthOfText(Parameter parameter) {
        String name = parameter.name().toLowerCase(Locale.ROOT);
        return isLength(parameter) && name.matches("(.*_)?(len|length)|_*size") && !name.contains("max");
    }

    /** As a struct, a place for one pointer, or an out-parameter that happens to come before an array. */
    private static boolean mayBeSingle(List<Parameter> all, int index, Pointer pointer) {
        return pointer.target() instanceof CType.Struct
                || pointer.target() instanceof Pointer
                || (!pointer.has(Trait.CONST)
                        && isTwin(pointer, all.get(index + 1).type()));
    }

    /** As in {@code (size_t n, const int *values)}, but not {@code (char *buffer, size_t n, int *error)}. */
    private static boolean followsItsLength(List<Parameter> all, int index) {
        return index > 0
                && isLength(all.get(index - 1))
                && ((Pointer) all.get(index).type()).target().size() > 0
                && !(index > 1 && all.get(index - 2).type() instanceof Pointer before && isBuffer(before));
    }

    private static boolean isBuffer(Pointer pointer) {
        return !pointer.has(Trait.CONSUMED)
                && (pointer.target().size() > 0 || pointer.target() instanceof CType.Nothing);
    }

    private static List<Integer> factorsAfter(List<Parameter> all, int index, Pointer pointer) {
        for (int i = index + 1; i < all.size(); i++) {
            Parameter next = all.get(i);
            boolean isAdjacent = i == index + 1;
            if (isSize(next)
                    && i + 1 < all.size()
                    && isSize(all.get(i + 1))
                    && pointer.target().size() == 0) return isAdjacent ? List.of(i, i + 1) : List.of();
            if (isAdjacent ? isLength(next) || isLengthCell(next, pointer) : isSize(next)) return List.of(i);
            if (isLength(next) || (!(next.type() instanceof CType.Scalar) && !isTwin(pointer, next.type()))) break;
        }
        return List.of();
    }

    private static boolean isSize(Parameter parameter) {
        return isLength(parameter) && ((CType.Int) parameter.type()).kind() == IntegerKind.SIZE_T;
    }

    /** As in {@code (char *buffer, size_t *length)}, but not {@code (int *width, int *count)}. */
    private static boolean isLengthCell(Parameter parameter, Pointer buffer) {
        return buffer.isToBytes() && isCount(parameter.type()) && isNamedLikeLength(parameter);
    }

    /** As the two of {@code memcpy}, or of a dot product. */
    private static boolean isTwin(Pointer first, CType other) {
        return other instanceof Pointer second && first.target().equals(second.target());
    }

    /** Such as "count * size". */
    String text(CType.Function function) {
        String product = factors.stream()
                .map(i -> function.parameters().get(i).name().isEmpty() ? "#" + (i + 1) : function.label(i))
                .collect(Collectors.joining(" * "));
        if (product.isEmpty()) return Long.toString(constant);
        return constant == 1 ? product : constant + " * " + product;
    }
}
