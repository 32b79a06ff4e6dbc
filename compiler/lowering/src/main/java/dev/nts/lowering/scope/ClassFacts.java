package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.LegacyDecoration;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of a class. Its scope holds what its methods and initialisers need to share. */
public final class ClassFacts {
    public static final String CONSTRUCTOR = "%constructor";
    public static final String PROTOTYPE = "%prototype";
    /** The object that has the static private members: the class that the decorators leave. */
    public static final String STATIC_OWNER = "%staticOwner";
    /** The private symbol that marks instances as having the private methods. */
    public static final String BRAND = "%brand";
    /** The function that initialises instances, if the constructor does not do so itself. */
    public static final String INITIALISER = "%initialiser";

    public static final String DECORATION = "%decoration";

    /** A value that a member may keep in the class's scope. */
    public enum Slot {
        COMPUTED_KEY,
        /** The private symbol under which an auto-accessor keeps its value. */
        STORAGE,
        /** What a decorated field or auto-accessor has to run. */
        DECORATED
    }

    private final Node node;
    private final Scope scope;
    private final Variable binding;
    private final boolean isLegacy;
    private final List<LegacyDecoration> legacyDecorations;
    final Map<String, PrivateName> privateNames = new HashMap<>();
    /** The variables that hold private symbols, with the descriptions of those. */
    final Map<Variable, String> symbols = new LinkedHashMap<>();

    @Nullable
    FunctionFacts constructor;

    @Nullable
    Scope instanceScope;

    @Nullable
    Scope staticScope;

    ClassFacts(Node node, Scope scope, Variable binding, boolean isLegacy) {
        this.isLegacy = isLegacy;
        this.legacyDecorations = isLegacy ? LegacyDecoration.allOf(node) : List.of();
        this.node = node;
        this.scope = scope;
        this.binding = binding;
    }

    public Node node() {
        return node;
    }

    public Scope scope() {
        return scope;
    }

    /** The class's name within its own body. */
    public Variable binding() {
        return binding;
    }

    /** What V8 calls the class when an object lacks its private methods. */
    public String nameInErrors() {
        return node.has(Role.NAME) ? Syntax.name(node) : "anonymous";
    }

    /** The decorators of the class or of one of its members, unless they are those of experimentalDecorators. */
    public List<Node> standardDecorators(Node decorated) {
        return isLegacy ? List.of() : decorated.list(Role.DECORATORS);
    }

    public List<LegacyDecoration> legacyDecorations() {
        return legacyDecorations;
    }

    public boolean isDerived() {
        return Syntax.heritage(node) != null;
    }

    public boolean has(String internal) {
        return scope.own(internal) != null;
    }

    public Variable internal(String name) {
        return scope.variable(name);
    }

    public @Nullable Variable slot(Node member, Slot slot) {
        return scope.own(slotName(member, slot));
    }

    static String slotName(Node member, Slot slot) {
        return "%" + slot.name().toLowerCase(Locale.ROOT) + member.start();
    }

    public Map<Variable, String> symbols() {
        return symbols;
    }

    public FunctionFacts constructor() {
        return Objects.requireNonNull(constructor);
    }

    /** Whether the constructor has one place, in its own code, at which {@code this} comes to be. */
    public boolean initialisesInline() {
        return !has(INITIALISER);
    }

    /** The scope of the instance fields' initialisers. Its owner is the function that runs them. */
    public Scope instanceScope() {
        return Objects.requireNonNull(instanceScope);
    }

    public Scope staticScope() {
        return Objects.requireNonNull(staticScope);
    }

    /** The fields, methods, accessors and static blocks that exist at run time. */
    public List<Node> members() {
        return node.list(Role.MEMBERS).stream().filter(ClassFacts::exists).toList();
    }

    static boolean exists(Node member) {
        if (member.has(Flag.AMBIENT) || member.has(Flag.DECLARE) || member.has(Flag.ABSTRACT)) return false;
        return member.is(Kind.PROPERTY_DECLARATION) || (member.has(Role.BODY) && !member.is(Kind.CONSTRUCTOR));
    }

    public static boolean isStatic(Node member) {
        return member.has(Flag.STATIC) || member.is(Kind.CLASS_STATIC_BLOCK_DECLARATION);
    }

    public static boolean isPrivate(Node member) {
        return member.has(Role.NAME) && member.child(Role.NAME).is(Kind.PRIVATE_IDENTIFIER);
    }
}
