package dev.nts.analysis.guess;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Guards;
import dev.nts.analysis.Instance;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Body;
import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.analysis.heap.Worklist;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A field-based flow analysis, after Feldthaus and others: all the properties of one name are one variable,
 * whichever objects they are in, and computed keys are ignored. That is unsound, takes linear time, and in
 * untyped code still finds most callees and most kinds of number and container.
 */
public final class Guesses {
    private final Worklist worklist = new Worklist();
    private final Bodies bodies;
    private final BuiltinNames builtins;
    private final Map<String, Body> program = new LinkedHashMap<>();
    private final Map<Instr, Guess> values = new HashMap<>();

    /** By a property's key, the instruction that loads a variable, or a function's name for its result. */
    private final Map<Object, Guess> places = new HashMap<>();

    private final Guess nothing = new Guess(worklist);
    private final Guess elements = new Guess(worklist);

    public Guesses(Analysis analysis, Bodies bodies) {
        this.bodies = bodies;
        builtins = new BuiltinNames(analysis.heap().definitions());
        for (Instance instance : analysis.instances()) {
            if (!instance.header().isPlain()) program.put(instance.header().name(), instance.body());
        }
        program.values().forEach(this::connect);
        worklist.drain();
    }

    /** It is empty where there is no evidence. */
    public Guess of(Instr value) {
        return values.getOrDefault(Refinements.original(value), nothing);
    }

    private Guess value(Instr instr) {
        return values.computeIfAbsent(Refinements.original(instr), _ -> new Guess(worklist));
    }

    private Guess place(Object name) {
        Guess known = places.get(name);
        if (known != null) return known;
        Guess place = new Guess(worklist);
        places.put(name, place);
        if (name instanceof Constant key) seed(place, key);
        return place;
    }

    private void seed(Guess property, Constant key) {
        if (key.equals(Constant.of("length"))) property.add(Guess.INTEGER);
        for (Constant function : builtins.functionsNamed(key)) {
            Header header = function instanceof Constant.FunctionRef(String name) ? bodies.header(name) : null;
            if (header == null || header.has(Header.Trait.INLINE)) property.add(function);
            else if (header.result().kind() == Type.Kind.NUMBER) property.add(function);
        }
    }

    private void connect(Body body) {
        List<Instr> parameters = body.function().entry().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (Guards.expected(body.header(), i) == Flow.STRING)
                value(parameters.get(i)).add(Guess.STRING);
        }
        for (Block block : body.function().blocks()) {
            block.instrs().forEach(instr -> connect(body, instr));
            for (Edge edge : block.edges()) pass(edge.arguments(), edge.target().parameters());
        }
    }

    private void pass(List<Instr> arguments, List<Instr> parameters) {
        for (int i = 0; i < arguments.size() && i < parameters.size(); i++)
            value(arguments.get(i)).flowTo(value(parameters.get(i)));
    }

    private void connect(Body body, Instr instr) {
        String function = body.header().name();
        switch (instr.op()) {
            case Op.Const(Constant constant) -> value(instr).add(kindOf(constant));
            case Op.LoadLocal(int index) -> place(List.of(function, index)).flowTo(value(instr));
            case Op.StoreLocal(int index) -> value(instr.operand(0)).flowTo(place(List.of(function, index)));
            case Op.LoadGlobal _, Op.LoadField _ -> place(instr.op()).flowTo(value(instr));
            case Op.StoreGlobal(String name) -> value(instr.operand(0)).flowTo(place(new Op.LoadGlobal(name)));
            case Op.StoreField(String struct, String field) ->
                value(instr.operand(1)).flowTo(place(new Op.LoadField(struct, field)));
            case Op.NewClosure(String name) -> value(instr).add(new Constant.FunctionRef(name));
            case Op.NewObject(List<Constant> keys) -> {
                value(instr).add(Guess.OBJECT);
                for (int i = 0; i < keys.size(); i++)
                    value(instr.operand(i + 1)).flowTo(place(keys.get(i)));
            }
            case Op.ArrayLiteral _ -> {
                value(instr).add(Guess.ARRAY);
                instr.operands().forEach(element -> value(element).flowTo(elements, Guess.FRACTION));
            }
            case Op.Implicit(Op.Input input)
            when input == Op.Input.REST -> value(instr).add(Guess.ARRAY);
            case Op.Return _ -> instr.operands().forEach(result -> value(result).flowTo(place(function)));
            case Op.Call _, Op.Construct _ -> invocation(instr);
            case Op.CallDirect(String callee) -> call(instr, callee, instr.operands());
            case Op.Generic(Operation operation) -> operation(instr, operation);
            default -> {}
        }
    }

    private static int kindOf(Constant constant) {
        if (constant instanceof Constant.Text) return Guess.STRING;
        if (!(constant instanceof Constant.Num(double number)) || !Double.isFinite(number)) return 0;
        return number == Math.rint(number) ? Guess.INTEGER : Guess.FRACTION;
    }

    private void invocation(Instr instr) {
        List<Instr> arguments = instr.operands().subList(2, instr.operands().size());
        Instr read = Refinements.original(instr.operand(0));
        if (read.is(Operation.GET)
                && BuiltinNames.givesLikeReceiver(read.operand(1).constant()))
            value(read.operand(0)).flowTo(value(instr), Guess.CONTAINER);
        value(read).forEachFunction(callee -> {
            if (callee instanceof Constant.FunctionRef(String name)) call(instr, name, arguments);
            boolean constructs = instr.op() instanceof Op.Construct || callee instanceof Constant.BuiltinRef;
            if (constructs) value(instr).add(builtins.constructedBy(callee));
        });
    }

    private void call(Instr instr, String function, List<Instr> arguments) {
        Body callee = program.get(function);
        if (callee != null) {
            pass(arguments, callee.function().entry().parameters());
            place(function).flowTo(value(instr));
            return;
        }
        Header header = bodies.header(function);
        // Of the numeric built-ins, those worth inlining round or choose, and the others compute.
        if (header.has(Header.Trait.LIBRARY) && header.result().kind() == Type.Kind.NUMBER)
            value(instr).add(header.has(Header.Trait.INLINE) ? Guess.INTEGER : Guess.FRACTION);
    }

    private void operation(Instr instr, Operation operation) {
        Guess result = value(instr);
        switch (operation) {
            case ADD -> instr.operands().forEach(each -> value(each).flowTo(result, Guess.NUMBER | Guess.STRING));
            case SUBTRACT, MULTIPLY, REMAINDER, NEGATE, INCREMENT, DECREMENT, TO_NUMBER, TO_NUMERIC -> {
                result.add(Guess.INTEGER);
                instr.operands().forEach(each -> value(each).flowTo(result, Guess.FRACTION));
            }
            case DIVIDE, EXPONENTIATE -> result.add(Guess.FRACTION);
            case TO_TEXT -> result.add(Guess.STRING);
            case GET_GLOBAL, GET, GET_PRIVATE, ARRAY_ELEMENT -> read(instr);
            case SET, SET_SLOPPY, SET_PRIVATE, DEFINE_PRIVATE, CREATE_DATA_PROPERTY, INIT_PROPERTY, INIT_METHOD -> {
                Constant name = nameOf(instr.operand(1));
                if (name != null) value(instr.operand(2)).flowTo(place(name));
                else value(instr.operand(2)).flowTo(elements, Guess.FRACTION);
            }
            default -> result.add(Operation.ARITHMETIC.contains(operation) ? Guess.INTEGER : 0);
        }
    }

    private void read(Instr instr) {
        Guess result = value(instr);
        Constant name = nameOf(instr.operands().getLast());
        if (name != null) {
            place(name).flowTo(result);
            return;
        }
        Guess container = value(instr.operand(0));
        int floats = Guess.of(TypedArrayKind.FLOAT32) | Guess.of(TypedArrayKind.FLOAT64);
        container.follow(() -> result.add((container.may(floats) ? Guess.FRACTION : 0)
                | (container.may(Guess.TYPED & ~floats) ? Guess.INTEGER : 0)
                | (container.kinds() & Guess.STRING)));
        Runnable fromArray = () -> result.add(container.may(Guess.ARRAY) ? elements.kinds() : 0);
        container.follow(fromArray);
        elements.follow(fromArray);
    }

    private static @Nullable Constant nameOf(Instr key) {
        Constant constant = key.constant();
        return constant instanceof Constant.Text || constant instanceof Constant.Symbol ? constant : null;
    }
}
