package dev.nts.lowering.scope;

import dev.nts.ir.Constant;
import dev.nts.ir.Op;
import dev.nts.snapshot.Node;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A binding. Those that the compiler makes up have a name that no identifier can have. */
public final class Variable {
    public static final String THIS = "this";
    public static final String ARGUMENTS = "arguments";
    public static final String NEW_TARGET = "%newTarget";
    public static final String CALLEE = "%callee";
    /** What an object literal, enum or namespace is building. */
    public static final String OBJECT = "%object";

    public static final String WITH = "%with";
    public static final String DEFAULT_EXPORT = "%default";

    static final int NEVER = Integer.MAX_VALUE;

    /** How a variable is declared. */
    public enum Sort {
        VAR(false),
        FUNCTION(false),
        /** Also a class declaration's outer name. */
        LET(true),
        CONST(true),
        /** Also the parameter of a catch clause. */
        PARAMETER(true),
        /** The name of a function expression, within it. */
        OWN_NAME(false),
        /** The {@code this} of a derived constructor. Any other is {@link #INTERNAL}. */
        DERIVED_THIS(true),
        /** An enum or namespace. */
        CONTAINER(true),
        /** Stands for a property of the enum or namespace that its scope builds. */
        MEMBER(false),
        /** Stands for a variable of another module. */
        IMPORT(false),
        INTERNAL(false);

        private final boolean hasDeadZone;

        Sort(boolean hasDeadZone) {
            this.hasDeadZone = hasDeadZone;
        }
    }

    /** A property of the object that a variable holds. */
    public record Property(Variable holder, String name) {}

    private final String name;
    private final Sort sort;
    private final Scope scope;
    private final @Nullable Node declaration;
    private Op.@Nullable Refuse refusal;
    private @Nullable Property property;
    private List<Property> copies = List.of();
    private boolean absent;
    boolean used;
    boolean captured;
    boolean reassigned;
    private boolean isHostExport;
    boolean assignedByClosure;
    boolean usedEarly;
    boolean holdsArgumentList;
    int argumentIndex = -1;
    boolean isGlobalProperty;

    @Nullable
    String globalName;

    /** The tick after which it has its value. */
    int initialisedAt;
    /** In a switch, the end of its clause: later clauses can be entered without initialising it. */
    int certainUntil = NEVER;

    @Nullable
    Constant constant;

    @Nullable
    FunctionFacts function;

    @Nullable
    ClassFacts classFacts;

    Variable(String name, Sort sort, Scope scope, @Nullable Node declaration) {
        this.name = name;
        this.sort = sort;
        this.scope = scope;
        this.declaration = declaration;
        this.initialisedAt = sort.hasDeadZone ? NEVER : -1;
    }

    /** Whether a name, which may be any string, could be taken for one of the compiler's own. */
    static boolean isReserved(String name) {
        return name.equals(THIS) || name.startsWith("%");
    }

    public String name() {
        return name;
    }

    public boolean is(Sort other) {
        return sort == other;
    }

    boolean hasDeadZone() {
        return sort.hasDeadZone;
    }

    public Scope scope() {
        return scope;
    }

    public @Nullable Node declaration() {
        return declaration;
    }

    public boolean isUsed() {
        return used;
    }

    public boolean isReassigned() {
        return reassigned;
    }

    /** For a variable that code outside the syntax tree reads or writes. */
    public void capture() {
        used = true;
        captured = true;
    }

    /** For a variable that only stands in for something that we lack. */
    public void refuseUse(Op.Refuse why) {
        refusal = why;
    }

    /** For a variable that would hold one of Node's modules that we lack, or a part of one. Reading it throws. */
    public void markAbsent(Op.Refuse why) {
        refusal = why;
        absent = true;
    }

    /** For a variable that has no storage, and is only read. */
    public void standFor(Property read) {
        property = read;
    }

    public @Nullable Property property() {
        return property;
    }

    /** Has every store to the variable repeated on the property. */
    public void copyTo(Property copy) {
        copies = Stream.concat(copies.stream(), Stream.of(copy)).toList();
    }

    public List<Property> copies() {
        return copies;
    }

    public boolean isAbsent() {
        return absent;
    }

    /** For an assignment that is written as a declaration, such as a `var` of a parameter's name. */
    public void markReassigned() {
        reassigned = true;
    }

    public Op.@Nullable Refuse refusal() {
        return refusal;
    }

    /** For {@code arguments}: whether it holds only the array of the arguments, because no object is needed. */
    public boolean holdsArgumentList() {
        return holdsArgumentList;
    }

    /** For a parameter that is an element of {@code arguments}, and whose storage holds that object; else -1. */
    public int argumentIndex() {
        return argumentIndex;
    }

    public boolean isGlobal() {
        return captured && scope.isOnce();
    }

    /** Whether it is a script's `var` or function, which lives in the global object. */
    public boolean isGlobalProperty() {
        return isGlobalProperty;
    }

    public boolean isField() {
        return captured && !scope.isOnce();
    }

    /** Whether its own function can read it from a local, which holds even for a field if no closure writes it. */
    public boolean hasLocal() {
        return !captured || (isField() && !assignedByClosure);
    }

    public String globalName() {
        if (globalName == null) globalName = scope.owner().module().uniqueName(name);
        return globalName;
    }

    /** Whether a boolean beside it tells if it has been initialised. */
    public boolean hasFlag() {
        return usedEarly && !startsUndefined();
    }

    /** TypeScript makes a module's enums and namespaces `var`s, which matters only to an early use. */
    public boolean startsUndefined() {
        return sort == Sort.VAR || (usedEarly && sort == Sort.CONTAINER && scope.parent() == null);
    }

    /** Its value if that is known; it then has no storage. */
    public @Nullable Constant constant() {
        return constant;
    }

    /** The class that its declaration gives it. */
    public @Nullable ClassFacts classFacts() {
        return classFacts;
    }

    /** For an export of one of Node's modules. None needs its namespace object, which would link all the others. */
    public void markHostExport() {
        isHostExport = true;
    }

    /** Whether it always holds a function that cannot tell what it was called on. */
    boolean ignoresReceiver() {
        if (isHostExport) return true;
        if (function == null || reassigned) return false;
        Variable receiver = function.scope().own(THIS);
        return receiver == null || !receiver.used;
    }
}
