package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.function.BiFunction;

/** Lowers array literals, and argument lists that have a spread. */
final class ArrayLiterals {
    private final ProgramBody body;
    private final Emitter emit;

    ArrayLiterals(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    static boolean hasSpread(List<Node> elements) {
        return elements.stream().anyMatch(element -> element.is(Kind.SPREAD_ELEMENT));
    }

    Instr literal(Node literal) {
        return build(
                literal.list(Role.ELEMENTS),
                (operand, value) ->
                        emit.call(Helper.ITERATOR_METHOD_OF, value, emit.text(ErrorText.ofIterable(operand))));
    }

    /** V8 has a message of its own for a list whose only spread comes last. */
    Instr arguments(List<Node> arguments) {
        boolean onlyLast = arguments.isEmpty() || !hasSpread(arguments.subList(0, arguments.size() - 1));
        return build(
                arguments,
                (operand, value) -> onlyLast
                        ? emit.call(Helper.SPREAD_ARGUMENT_METHOD, value, emit.text(ErrorText.of(operand)))
                        : emit.call(Helper.ITERATOR_METHOD, value));
    }

    private Instr build(List<Node> elements, BiFunction<Node, Instr, Instr> iteratorMethod) {
        List<Instr> prefix = elements.stream()
                .takeWhile(element -> !element.is(Kind.SPREAD_ELEMENT))
                .map(this::element)
                .toList();
        Instr array = emit.array(prefix);
        for (Node element : elements.subList(prefix.size(), elements.size())) {
            if (element.is(Kind.SPREAD_ELEMENT)) {
                Node operand = element.child(Role.EXPRESSION);
                Instr value = body.value(operand);
                emit.call(Helper.SPREAD_INTO_WITH, array, value, iteratorMethod.apply(operand, value));
            } else {
                emit.generic(Operation.ARRAY_APPEND, array, element(element));
            }
        }
        return array;
    }

    private Instr element(Node element) {
        return element.is(Kind.OMITTED_EXPRESSION) ? emit.constant(Constant.HOLE) : body.value(element);
    }
}
