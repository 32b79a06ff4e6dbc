package dev.nts.lowering.code;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads and writes variables, wherever they live, and makes the structs of scopes. */
public final class Variables {
    private static final String LINK = "%outer";
    private static final String FLAG = "%ready";

    private final Body body;
    private final Emitter emit;
    private final Map<Variable, Integer> locals = new IdentityHashMap<>();
    private final Map<Variable, Integer> flags = new IdentityHashMap<>();
    private final Map<Scope, Integer> structs = new IdentityHashMap<>();
    private Scope current;

    Variables(Body body) {
        this.body = body;
        this.emit = body.emit;
        this.current = body.function.scope();
    }

    public boolean isStrict() {
        return current.isStrict();
    }

    /** Enters a scope, makes its hoisted functions and runs the code in it. */
    public void within(Scope scope, Runnable code) {
        Scope outer = current;
        enter(scope);
        hoistFunctions(scope);
        code.run();
        current = outer;
    }

    /** Evaluates an expression in a scope of its own. */
    public Instr valueWithin(Scope scope, Supplier<Instr> code) {
        Scope outer = current;
        enter(scope);
        Instr value = code.get();
        current = outer;
        return value;
    }

    /** Makes the scope's storage, and leaves it current. */
    public void enter(Scope scope) {
        current = scope;
        if (scope.hasStruct()) emit.store(structLocal(scope), newStruct(scope));
        for (Variable variable : scope.variables()) {
            if (variable.isGlobal()) continue;
            if (variable.hasFlag()) setFlag(variable, false);
            if (variable.startsUndefined()) store(variable, emit.undefined());
        }
    }

    public void hoistFunctions(Scope scope) {
        for (Scope.Hoisted hoisted : scope.hoisted()) store(hoisted.variable(), body.closure(hoisted.function()));
    }

    private Instr newStruct(Scope scope) {
        body.output.definitions().structs().computeIfAbsent(scope.structName(), name -> defineStruct(scope));
        Instr struct = emit.add(new Op.New(scope.structName()));
        Scope link = scope.link();
        if (link != null) emit.add(new Op.StoreField(scope.structName(), LINK), struct, structOf(link));
        return struct;
    }

    private Struct defineStruct(Scope scope) {
        List<Struct.Field> fields = new ArrayList<>();
        if (scope.link() != null) fields.add(new Struct.Field(LINK, Type.ANY));
        for (Variable variable : scope.variables()) {
            if (!variable.isField()) continue;
            fields.add(new Struct.Field(variable.name(), body.typeOf(variable)));
            if (variable.hasFlag()) fields.add(new Struct.Field(variable.name() + FLAG, Type.ANY));
        }
        return new Struct(scope.structName(), "", Struct.Role.SCOPE, fields, List.of());
    }

    /** Gives a loop's next iteration its own copy of the variables that closures capture. */
    public void renew(Scope scope) {
        Instr copy = newStruct(scope);
        for (Variable variable : scope.variables()) {
            if (!variable.isField()) continue;
            emit.add(new Op.StoreField(scope.structName(), variable.name()), copy, load(variable));
            if (variable.hasFlag())
                emit.add(new Op.StoreField(scope.structName(), variable.name() + FLAG), copy, emit.bool(true));
        }
        emit.store(structLocal(scope), copy);
    }

    /** What a closure of the function is made with. */
    Instr scopeFor(FunctionFacts inner) {
        Variable receiver = inner.capturedThis();
        if (receiver != null && isStoredLate(receiver)) storeField(receiver, receiver.name(), load(receiver));
        Scope scope = inner.closureScope();
        return scope == null ? emit.undefined() : structOf(scope);
    }

    /** An object under construction escapes no sooner than it must, so that its stores can be fused. */
    private static boolean isStoredLate(Variable variable) {
        return variable.name().equals(Variable.THIS)
                && variable.isField()
                && variable.hasLocal()
                && !variable.hasFlag()
                && variable.scope().owner().constructedClass() != null;
    }

    private int structLocal(Scope scope) {
        return structs.computeIfAbsent(scope, key -> emit.newLocal());
    }

    private Instr structOf(Scope scope) {
        if (scope.owner() == body.function) return emit.load(structLocal(scope));
        Instr struct = emit.implicit(Op.Input.SCOPE);
        for (Scope at = Objects.requireNonNull(body.function.closureScope());
                at != scope;
                at = Objects.requireNonNull(at.link())) {
            struct = emit.add(new Op.LoadField(at.structName(), LINK), struct);
        }
        return struct;
    }

    public Instr load(Reference reference) {
        Op.Refuse refusal = reference.variable().refusal();
        if (refusal == null) return loadChecked(reference);
        return emit.refuse(refusal, () -> {
            if (reference.variable().isAbsent()) emit.throwError(refusal.cause());
            return loadChecked(reference);
        });
    }

    private Instr loadChecked(Reference reference) {
        if (reference.needsCheck()) requireInitialised(reference.variable());
        return load(reference.variable());
    }

    /** Reads a variable that is known to be initialised. */
    public Instr load(Variable variable) {
        Constant constant = variable.constant();
        if (constant != null) return emit.constant(constant);
        if (variable.property() instanceof Variable.Property(Variable holder, String name))
            return emit.generic(Operation.GET, load(holder), emit.text(name));
        if (variable.is(Variable.Sort.MEMBER))
            return emit.generic(Operation.GET, holder(variable), emit.text(variable.name()));
        if (variable.isGlobalProperty()) return emit.generic(Operation.GET_GLOBAL, emit.text(variable.name()));
        if (variable.argumentIndex() < 0) return loadStorage(variable);
        return emit.call(Helper.READ_MAPPED_PARAMETER, loadStorage(variable), emit.number(variable.argumentIndex()));
    }

    private Instr loadStorage(Variable variable) {
        if (variable.isGlobal()) return emit.add(new Op.LoadGlobal(global(variable)));
        if (usesLocal(variable)) return emit.load(local(locals, variable));
        return loadField(variable, variable.name());
    }

    /** The enum or namespace that has the member. */
    public Instr holder(Variable member) {
        return load(member.scope().variable(Variable.OBJECT));
    }

    /** An assignment, which fails if the variable is constant or not yet initialised. */
    public void assign(Reference reference, Instr value) {
        Variable variable = reference.variable();
        if (reference.needsCheck() && !reference.isImport()) requireInitialised(variable);
        boolean ownName = variable.is(Variable.Sort.OWN_NAME);
        if (reference.isImport() || variable.is(Variable.Sort.CONST) || (ownName && isStrict())) {
            emit.fail(Helper.THROW_CONSTANT_ASSIGNMENT);
        } else if (!ownName) {
            store(variable, value);
        }
    }

    public void initialise(Variable variable, Instr value) {
        store(variable, value);
        if (variable.hasFlag()) setFlag(variable, true);
    }

    /** Initialises one of the compiler's variables, unless nothing reads it. */
    public void initialiseIfUsed(Variable variable, Supplier<Instr> value) {
        if (variable.isUsed() && variable.constant() == null) initialise(variable, value.get());
    }

    private void store(Variable variable, Instr value) {
        if (variable.is(Variable.Sort.MEMBER)) {
            emit.generic(Operation.SET, holder(variable), emit.text(variable.name()), value);
        } else if (variable.isGlobalProperty()) {
            assignGlobalProperty(variable.name(), value);
        } else if (variable.argumentIndex() >= 0) {
            emit.call(
                    Helper.WRITE_MAPPED_PARAMETER, loadStorage(variable), emit.number(variable.argumentIndex()), value);
        } else {
            fillStorage(variable, value);
        }
    }

    /** Sets the variable's own storage, which for a mapped parameter holds the {@code arguments} object. */
    public void fillStorage(Variable variable, Instr value) {
        if (variable.isGlobal()) emit.add(new Op.StoreGlobal(global(variable)), value);
        if (variable.isField() && !isStoredLate(variable)) storeField(variable, variable.name(), value);
        if (usesLocal(variable)) emit.store(local(locals, variable), value);
        for (Variable.Property copy : variable.copies())
            emit.generic(Operation.SET, load(copy.holder()), emit.text(copy.name()), value);
    }

    public void assignGlobalProperty(String name, Instr value) {
        if (isStrict()) emit.call(Helper.SET_GLOBAL, emit.text(name), value);
        else emit.generic(Operation.SET_SLOPPY, emit.builtin(Names.GLOBAL_OBJECT), emit.text(name), value);
    }

    private boolean usesLocal(Variable variable) {
        return variable.hasLocal() && variable.scope().owner() == body.function;
    }

    public void requireInitialised(Variable variable) {
        if (!variable.hasFlag()) return;
        emit.unless(isInitialised(variable), () -> {
            if (variable.is(Variable.Sort.DERIVED_THIS)) emit.fail(Helper.THROW_THIS_UNINITIALISED);
            else emit.fail(Helper.THROW_UNINITIALISED, emit.text(variable.name().replace("%", "")));
        });
    }

    /** For a variable that has a flag. */
    public Instr isInitialised(Variable variable) {
        if (variable.isGlobal()) return emit.add(new Op.LoadGlobal(globalFlag(variable)));
        if (variable.isField()) return loadField(variable, variable.name() + FLAG);
        return emit.load(local(flags, variable));
    }

    private void setFlag(Variable variable, boolean ready) {
        Instr value = emit.bool(ready);
        if (variable.isGlobal()) emit.add(new Op.StoreGlobal(globalFlag(variable)), value);
        else if (variable.isField()) storeField(variable, variable.name() + FLAG, value);
        else emit.store(local(flags, variable), value);
    }

    private int local(Map<Variable, Integer> table, Variable variable) {
        return table.computeIfAbsent(variable, key -> emit.newLocal());
    }

    private String global(Variable variable) {
        body.output.add(
                new Global(variable.globalName(), Type.ANY, variable.startsUndefined() ? Constant.UNDEFINED : null));
        return variable.globalName();
    }

    private String globalFlag(Variable variable) {
        body.output.add(new Global(variable.globalName() + FLAG, Type.ANY, Constant.FALSE));
        return variable.globalName() + FLAG;
    }

    private Instr loadField(Variable variable, String field) {
        return emit.add(new Op.LoadField(variable.scope().structName(), field), structOf(variable.scope()));
    }

    private void storeField(Variable variable, String field, Instr value) {
        emit.add(new Op.StoreField(variable.scope().structName(), field), structOf(variable.scope()), value);
    }
}
