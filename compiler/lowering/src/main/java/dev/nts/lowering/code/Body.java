package dev.nts.lowering.code;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Positions;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lowering of one function. Subclasses say what differs between programs and the library. */
public abstract class Body {
    public final Output output;
    public final Bindings bindings;
    public final FunctionFacts function;
    public final Emitter emit;
    public final Jumps jumps;
    public final Variables variables;
    public final Conditions conditions;
    public final Operators operators;
    public final Statements statements;

    protected Body(Output output, Bindings bindings, FunctionFacts function, Header header) {
        this.output = output;
        this.bindings = bindings;
        this.function = function;
        this.emit = new Emitter(
                header, function.module().source().source(), function.node().start());
        this.jumps = new Jumps(emit);
        this.variables = new Variables(this);
        this.conditions = new Conditions(this);
        this.operators = new Operators(this);
        this.statements = new Statements(this);
    }

    /** Lowers an expression, leaving to {@link Operators#lower} what has no special meaning. */
    protected abstract Instr lowerValue(Node expression);

    /** Lowers a statement, leaving to {@link Statements#lower} what has no special meaning. */
    protected abstract void lowerStatement(Node statement);

    /** Evaluates the parts of what is assigned to. */
    public abstract Target target(Node expression);

    /** Gives a declared name or pattern its first value. */
    public abstract void bind(Node name, Instr value);

    /** Lowers one declarator of {@code var}, {@code let} or {@code const}. */
    public abstract void declare(Node declaration);

    /** Lowers a function that is written in this one, and makes its closure. */
    public abstract Instr closure(Node inner);

    /** The type of a captured variable's storage. */
    protected abstract Type typeOf(Variable variable);

    /** The operand of {@code typeof}, which may be an undeclared name. */
    public Instr typeofOperand(Node expression) {
        return value(expression);
    }

    /** Runs code that may declare resources, and disposes of them. */
    public void withResources(List<Node> declaring, Runnable code) {
        code.run();
    }

    public final Instr value(Node expression) {
        int outer = moveTo(expression);
        Instr value = lowerValue(expression);
        emit.moveTo(outer);
        return value;
    }

    public final Instr value(Node parent, Role role) {
        return value(parent.child(role));
    }

    public final List<Instr> values(List<Node> expressions) {
        List<Instr> values = new ArrayList<>(expressions.size());
        for (Node expression : expressions) values.add(value(expression));
        return values;
    }

    public final void statement(Node statement) {
        int outer = moveTo(statement);
        try {
            lowerStatement(statement);
        } catch (DiagnosticException refusal) {
            throw refusal;
        } catch (RuntimeException fault) {
            throw LocatedFault.at(emit.origin(), fault);
        }
        emit.moveTo(outer);
    }

    /** Makes the node the origin of what follows. Returns the offset that was in force. */
    public final int moveTo(Node node) {
        return emit.moveTo(Positions.of(node, function.module().source().text()));
    }

    /** Whether the node is this name, with no declaration in the function or module. */
    public final boolean isFreeName(Node node, String name) {
        return Syntax.isIdentifier(node, name) && bindings.reference(node) == null;
    }

    public final Instr newClosure(FunctionFacts inner) {
        return emit.add(new Op.NewClosure(inner.name()), variables.scopeFor(inner));
    }

    public final Instr invoke(String calleeText, Instr callee, Instr receiver, List<Instr> arguments) {
        return emit.add(new Op.Call(calleeText), prepend(callee, receiver, arguments));
    }

    public final Instr construct(String calleeText, Instr callee, Instr newTarget, List<Instr> arguments) {
        return emit.add(new Op.Construct(calleeText), prepend(callee, newTarget, arguments));
    }

    private static List<Instr> prepend(Instr first, Instr second, List<Instr> rest) {
        return Stream.concat(Stream.of(first, second), rest.stream()).toList();
    }

    /** The value, or the default's if it is undefined. */
    public final Instr orDefault(Instr value, @Nullable Node initialiser) {
        if (initialiser == null) return value;
        return emit.choose(emit.is(value, Constant.UNDEFINED), () -> value(initialiser), () -> value);
    }

    public final DiagnosticException error(Node node, String cause, String help) {
        return function.module().error(node, cause, help);
    }
}
