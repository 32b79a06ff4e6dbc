package dev.nts.lowering.library;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Body;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lowering of one of the library's functions. */
final class LibraryBody extends Body {
    final LibraryLowering library;
    final LibraryFile file;
    private final @Nullable Declaration struct;
    private final LibraryAccesses accesses;
    private final LibraryCalls calls;

    /** @param struct for a method or an initialiser, its struct; {@code this} is then the first parameter */
    LibraryBody(
            LibraryLowering library,
            LibraryFile file,
            FunctionFacts function,
            Header header,
            @Nullable Declaration struct) {
        super(library.output, library.bindings, function, header);
        this.library = library;
        this.file = file;
        this.struct = struct;
        this.accesses = new LibraryAccesses(this);
        this.calls = new LibraryCalls(this);
    }

    IrFunction lowerFunction() {
        enter();
        return lowerCode();
    }

    IrFunction lowerInitialiser() {
        enter();
        Declaration parent = library.structs.parent(struct());
        if (parent == null) initialiseFields();
        else if (!function.node().is(Kind.CONSTRUCTOR)) initialiseParent(emit.parameters());
        return lowerCode();
    }

    private void enter() {
        Node node = function.node();
        if (node.has(Flag.ASYNC) || node.has(Flag.STAR))
            throw error(node, "the library's functions cannot suspend", "");
        variables.enter(function.scope());
        for (Variable variable : function.scope().variables()) {
            if (variable.name().equals(Variable.THIS)) variables.initialiseIfUsed(variable, this::receiver);
            if (variable.is(Variable.Sort.OWN_NAME))
                variables.initialiseIfUsed(variable, () -> emit.implicit(Op.Input.CALLEE));
        }
        int index = struct == null ? 0 : 1;
        for (Node parameter : Syntax.parameters(node)) {
            if (parameter.has(Flag.REST) && struct != null) throw file.outsideDialect(parameter);
            Instr argument = parameter.has(Flag.REST) ? emit.implicit(Op.Input.REST) : emit.parameter(index++);
            Node name = parameter.child(Role.NAME);
            if (parameter.has(Role.INITIALIZER)) bind(name, orDefault(argument, parameter.child(Role.INITIALIZER)));
            else variables.initialise(declared(name), argument);
        }
    }

    private Instr receiver() {
        if (struct != null) return emit.parameter(0);
        Instr receiver = emit.implicit(Op.Input.RECEIVER);
        if (!Syntax.declaresThis(function.node())) return receiver;
        return assume(library.annotations.declaredType(file, function.node().child(Role.PARAMETERS)), receiver);
    }

    private IrFunction lowerCode() {
        Node code = function.node().optional(Role.BODY);
        if (code != null && !code.is(Kind.BLOCK)) {
            emit.returnValue(value(code));
        } else if (code != null) {
            Scope own = bindings.optionalScope(code);
            if (own != null) variables.enter(own);
            variables.hoistFunctions(own == null ? function.scope() : own);
            statements.lowerAll(code.list(Role.STATEMENTS));
        }
        Type.Kind result = emit.header().result().kind();
        if (result == Type.Kind.VOID || result == Type.Kind.ANY) emit.returnValue(emit.undefined());
        return emit.finish();
    }

    Declaration struct() {
        if (struct == null)
            throw error(function.node(), "`super` belongs directly in a struct's method or constructor", "");
        return struct;
    }

    Declaration parentStruct() {
        Declaration parent = library.structs.parent(struct());
        if (parent == null) throw error(function.node(), struct().name() + " has no parent for `super` to mean", "");
        return parent;
    }

    /** Does what {@code super(...)} does, given the instance and the arguments. */
    void initialiseParent(List<Instr> arguments) {
        Declaration parent = parentStruct();
        LibraryCalls.callDirect(
                emit, library.headers.initialiser(parent, library.structs.constructor(parent)), arguments);
        initialiseFields();
    }

    private void initialiseFields() {
        Scope scope = bindings.scope(struct().node());
        variables.within(scope, () -> {
            variables.initialiseIfUsed(scope.variable(Variable.THIS), this::receiver);
            for (Node member : struct().node().list(Role.MEMBERS)) {
                if (!member.has(Role.INITIALIZER)) continue;
                Structs.Declared field = Objects.requireNonNull(library.structs.field(struct(), Syntax.name(member)));
                moveTo(member);
                emit.add(
                        new Op.StoreField(field.struct().name(), field.name()),
                        receiver(),
                        value(member, Role.INITIALIZER));
            }
        });
    }

    @Override
    protected Instr lowerValue(Node node) {
        return switch (node.kind()) {
            case IDENTIFIER, THIS_KEYWORD -> name(node);
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION ->
                accesses.target(node).load();
            case CALL_EXPRESSION -> calls.call(node);
            case NEW_EXPRESSION -> calls.newStruct(node);
            case ARRAY_LITERAL_EXPRESSION -> emit.array(values(node.list(Role.ELEMENTS)));
            case AS_EXPRESSION, TYPE_ASSERTION_EXPRESSION ->
                assume(library.annotations.declaredType(file, node), value(node, Role.EXPRESSION));
            case BINARY_EXPRESSION -> node.operator() == Operator.INSTANCEOF ? isInstance(node) : operators.lower(node);
            default -> operators.lower(node);
        };
    }

    private Instr isInstance(Node node) {
        Declaration tested = library.directory.requireStruct(file, node.child(Role.RIGHT));
        return emit.add(new Op.IsInstance(tested.name()), value(node, Role.LEFT));
    }

    private Instr name(Node node) {
        Reference reference = bindings.reference(node);
        if (reference != null) {
            boolean isArguments = reference.variable().is(Variable.Sort.INTERNAL) && !node.is(Kind.THIS_KEYWORD);
            if (isArguments) throw error(node, "the library's language has no `arguments`", "use a rest parameter");
            return variables.load(reference);
        }
        Declaration global = global(node);
        return global == null
                ? emit.constant(library.evaluator.named(file, node))
                : emit.add(new Op.LoadGlobal(global.name()));
    }

    private @Nullable Declaration global(Node identifier) {
        Declaration found = library.directory.find(file, identifier.text());
        return found != null && found.is(Kind.VARIABLE_DECLARATION) && !found.isConstant() ? found : null;
    }

    @Override
    protected void lowerStatement(Node statement) {
        statements.lower(statement);
    }

    @Override
    public Target target(Node expression) {
        Node node = Syntax.unwrap(expression);
        if (Syntax.isAccess(node)) return accesses.target(node);
        if (!node.is(Kind.IDENTIFIER)) throw file.outsideDialect(node);
        Reference reference = bindings.reference(node);
        if (reference != null) {
            return new Target(
                    () -> name(node),
                    value -> variables.assign(reference, assume(typeOf(reference.variable()), value)));
        }
        Declaration global = global(node);
        if (global == null) throw error(node, node.text() + " is not a variable", "");
        return new Target(() -> name(node), value -> emit.add(new Op.StoreGlobal(global.name()), value));
    }

    @Override
    public void bind(Node name, Instr value) {
        Variable variable = declared(name);
        variables.initialise(variable, assume(typeOf(variable), value));
    }

    private Variable declared(Node name) {
        if (!name.is(Kind.IDENTIFIER)) throw file.outsideDialect(name);
        return bindings.variable(name);
    }

    /** A variable whose type excludes undefined is not given that, since it is set before it is read. */
    @Override
    public void declare(Node declaration) {
        Node list = Syntax.parent(declaration);
        if (!Syntax.isLexical(list) || list.has(Flag.USING))
            throw error(list, "the library declares with let and const", "");
        Node name = declaration.child(Role.NAME);
        if (declaration.has(Role.INITIALIZER)) bind(name, value(declaration, Role.INITIALIZER));
        else if (typeOf(declared(name)).equals(Type.ANY)) bind(name, emit.undefined());
    }

    @Override
    public Instr closure(Node inner) {
        FunctionFacts facts = bindings.function(inner);
        Header header = library.headers.function(file, inner, facts.name(), FunctionNames.of(inner), false);
        output.add(new LibraryBody(library, file, facts, header, null).lowerFunction());
        return newClosure(facts);
    }

    @Override
    protected Type typeOf(Variable variable) {
        Node name = variable.declaration();
        if (name == null || !name.is(Kind.IDENTIFIER)) return Type.ANY;
        return library.annotations.declaredType(file, Syntax.parent(name));
    }

    Instr assume(Type type, Instr value) {
        return switch (type.kind()) {
            case ANY, VOID, NEVER -> value;
            default -> emit.add(new Op.Assume(type), value);
        };
    }
}
