package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Body;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.List;

/** The lowering of one of a program's functions. It only hands each kind of syntax to its specialist. */
final class ProgramBody extends Body {
    final ProgramLowering program;
    final NameAccess names;
    final Accesses accesses;
    final Calls calls;
    final ModuleCalls modules;
    final Coroutine coroutine;
    private final Resources resources;
    /** Whether a {@code return} with an operand has been lowered. */
    boolean returnsValue;

    ProgramBody(ProgramLowering program, FunctionFacts function, Header header) {
        super(program.output, program.bindings, function, header);
        this.program = program;
        this.names = new NameAccess(this);
        this.accesses = new Accesses(this);
        this.calls = new Calls(this);
        this.modules = new ModuleCalls(this);
        this.coroutine = new Coroutine(this);
        this.resources = new Resources(this);
    }

    @Override
    protected Instr lowerValue(Node node) {
        return switch (node.kind()) {
            case IDENTIFIER, THIS_KEYWORD -> names.read(node);
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION, CALL_EXPRESSION -> accesses.chain(node);
            case DELETE_EXPRESSION -> accesses.delete(node);
            case NEW_EXPRESSION -> calls.construct(node);
            case TAGGED_TEMPLATE_EXPRESSION -> calls.taggedTemplate(node);
            case ARRAY_LITERAL_EXPRESSION -> new ArrayLiterals(this).literal(node);
            case OBJECT_LITERAL_EXPRESSION -> new ObjectLiteral(this, node).lower();
            case REGULAR_EXPRESSION_LITERAL -> new SiteObjects(this).regExp(node);
            case CLASS_EXPRESSION -> new ClassDefinition(this, node).evaluate(null);
            case AWAIT_EXPRESSION -> coroutine.await(node, value(node, Role.EXPRESSION));
            case YIELD_EXPRESSION -> coroutine.yieldExpression(node);
            case META_PROPERTY ->
                Syntax.name(node).equals("target") ? names.read(node) : new SiteObjects(this).importMeta();
            case BINARY_EXPRESSION -> lowerBinary(node);
            default -> operators.lower(node);
        };
    }

    private Instr lowerBinary(Node node) {
        Node left = node.child(Role.LEFT);
        if (!left.is(Kind.PRIVATE_IDENTIFIER) || node.operator() != Operator.IN) return operators.lower(node);
        return new PrivateAccess(this, left).isIn(value(node, Role.RIGHT));
    }

    @Override
    protected void lowerStatement(Node node) {
        if (node.has(Flag.AMBIENT) && !node.is(Kind.ENUM_DECLARATION)) return;
        switch (node.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION, NAMESPACE_EXPORT_DECLARATION -> {}
            case EXPORT_ASSIGNMENT -> {
                if (bindings.reference(node) != null && !node.has(Flag.EXPORT_EQUALS))
                    variables.initialise(bindings.variable(node), value(node, Role.EXPRESSION));
            }
            case CLASS_DECLARATION ->
                variables.initialise(bindings.variable(node), new ClassDefinition(this, node).evaluate(null));
            case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> new ForEachLoop(this, node).lower();
            case WITH_STATEMENT -> new WithObjects(this).lower(node);
            case RETURN_STATEMENT -> lowerReturn(node);
            case ENUM_DECLARATION -> new Namespaces(this).lowerEnum(node);
            case MODULE_DECLARATION -> new Namespaces(this).lowerNamespace(node);
            case IMPORT_EQUALS_DECLARATION -> new Namespaces(this).lowerAlias(node);
            default -> statements.lower(node);
        }
        if (node.is(Kind.CLASS_DECLARATION) || node.is(Kind.FUNCTION_DECLARATION)) new Namespaces(this).export(node);
    }

    private void lowerReturn(Node node) {
        if (function.node().is(Kind.SOURCE_FILE) && function.module().source().format() != SourceModule.Format.COMMONJS)
            throw error(node, "`return` is allowed only in functions", "");
        returnsValue |= node.has(Role.EXPRESSION);
        if (node.has(Role.EXPRESSION) && emit.header().kind() == Header.Kind.ASYNC_GENERATOR) {
            jumps.returnValue(coroutine.await(node, value(node, Role.EXPRESSION)));
        } else {
            statements.lower(node);
        }
    }

    @Override
    public Target target(Node expression) {
        Node node = Syntax.unwrap(expression);
        if (node.is(Kind.IDENTIFIER)) return new Target(() -> value(node), value -> names.write(node, value));
        if (Syntax.isAccess(node) && !node.has(Flag.OPTIONAL_CHAIN)) return accesses.target(node);
        if (node.is(Kind.CALL_EXPRESSION)) return calls.asTarget(node);
        return new Target(
                () -> {
                    throw error(node, "a pattern can only be assigned to with =", "");
                },
                value -> new Destructuring(this, node).assign(value));
    }

    @Override
    public void bind(Node name, Instr value) {
        if (name.is(Kind.IDENTIFIER)) names.initialise(name, value);
        else new Destructuring(this, name).assign(value);
    }

    @Override
    public void declare(Node declaration) {
        Node name = declaration.child(Role.NAME);
        if (declaration.has(Role.INITIALIZER)) {
            bindDeclared(declaration, value(declaration, Role.INITIALIZER));
        } else if (!name.is(Kind.IDENTIFIER)) {
            throw error(declaration, "a pattern needs an initialiser", "");
        } else if (Syntax.isLexical(Syntax.parent(declaration))
                && !bindings.variable(name).is(Variable.Sort.MEMBER)) {
            bind(name, emit.undefined());
        }
    }

    /** Binds a declarator's name, having first noted the value for disposal if it is a resource. */
    void bindDeclared(Node declaration, Instr value) {
        if (Syntax.parent(declaration).has(Flag.USING)) resources.use(Syntax.parent(declaration), value);
        bind(declaration.child(Role.NAME), value);
    }

    @Override
    public void withResources(List<Node> declaring, Runnable code) {
        resources.around(declaring, code);
    }

    @Override
    public Instr closure(Node inner) {
        return closure(bindings.function(inner));
    }

    Instr closure(FunctionFacts inner) {
        output.attempt(() -> FunctionCode.lower(program, inner));
        return newClosure(inner);
    }

    /** The value of an expression that, if it is an anonymous function, takes its name from a computed key. */
    Instr namedValue(Node expression, Instr key) {
        if (!FunctionNames.isAnonymous(expression)) return value(expression);
        Node node = Syntax.unwrap(expression);
        if (node.is(Kind.CLASS_EXPRESSION)) return new ClassDefinition(this, node).evaluate(key);
        return namedClosure(node, key);
    }

    Instr namedClosure(Node inner, Instr key) {
        Instr closure = closure(inner);
        emit.generic(Operation.SET_FUNCTION_NAME, closure, key, emit.text(FunctionNames.prefix(inner)));
        return closure;
    }

    /** Evaluates the name of a property. */
    Instr key(Node name) {
        String text = Literals.keyText(name);
        if (text != null) return emit.constant(Literals.key(text));
        return emit.generic(Operation.TO_PROPERTY_KEY, value(name, Role.EXPRESSION));
    }

    @Override
    public Instr typeofOperand(Node expression) {
        Node node = Syntax.unwrap(expression);
        return node.is(Kind.IDENTIFIER) ? modules.probe(node, () -> names.readIfDeclared(node)) : value(expression);
    }

    @Override
    protected Type typeOf(Variable variable) {
        return Type.ANY;
    }

    /** Marks this point as one that cannot be compiled. Gives a value for the dead code that follows. */
    Instr refuse(String cause, String help) {
        return emit.refuse(new Op.Refuse(cause, help), () -> {
            emit.throwError(cause);
            return emit.undefined();
        });
    }
}
