package dev.nts.lowering.scope;

import dev.nts.ir.Constant;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Objects;

/** Declares the private names of a class, and the other variables that its evaluation sets. */
final class ClassDeclarations {
    private final ClassFacts facts;
    private final Scope scope;
    private final boolean decoratesPrivate;

    ClassDeclarations(ClassFacts facts) {
        this.facts = facts;
        this.scope = facts.scope();
        this.decoratesPrivate = facts.members().stream()
                .anyMatch(member -> ClassFacts.isPrivate(member) && member.has(Role.DECORATORS));
    }

    void declare() {
        scope.declareInternal(ClassFacts.CONSTRUCTOR);
        scope.declareInternal(ClassFacts.PROTOTYPE);
        scope.declareInternal(ClassFacts.STATIC_OWNER);
        if (facts.node().has(Role.DECORATORS)) scope.declareInternal(ClassFacts.DECORATION);
        Node constructor = Syntax.constructor(facts.node());
        if (facts.isDerived() && constructor != null && superCallWeight(constructor.children()) > 1) {
            scope.declareInternal(ClassFacts.INITIALISER);
        }
        facts.members().forEach(this::declareMember);
    }

    /** One for each super() call, and more for one in an arrow. */
    private static int superCallWeight(List<Node> nodes) {
        int weight = 0;
        for (Node node : nodes) {
            if (Syntax.isSuperCall(node)) weight++;
            int inside = superCallWeight(Syntax.bindsThis(node) ? node.list(Role.NAME) : node.children());
            weight += node.is(Kind.ARROW_FUNCTION) && inside > 0 ? inside + 1 : inside;
        }
        return weight;
    }

    private void declareMember(Node member) {
        boolean decorated = member.has(Role.DECORATORS);
        if (decorated && !facts.has(ClassFacts.DECORATION)) scope.declareInternal(ClassFacts.DECORATION);
        if (ClassFacts.isPrivate(member)) declarePrivate(member);
        if (!member.is(Kind.PROPERTY_DECLARATION)) return;
        if (decorated) scope.declareInternal(ClassFacts.slotName(member, ClassFacts.Slot.DECORATED));
        String key = Literals.keyText(member.child(Role.NAME));
        if (key == null) scope.declareInternal(ClassFacts.slotName(member, ClassFacts.Slot.COMPUTED_KEY));
        if (member.has(Flag.ACCESSOR)) {
            String description = "#" + Objects.requireNonNullElse(key, "").replaceFirst("^#", "") + "_accessor_storage";
            declareSymbol(ClassFacts.slotName(member, ClassFacts.Slot.STORAGE), description, true);
        }
    }

    private void declarePrivate(Node member) {
        String text = Syntax.name(member);
        boolean isStatic = ClassFacts.isStatic(member);
        boolean autoAccessor = member.has(Flag.ACCESSOR);
        boolean isField = member.is(Kind.PROPERTY_DECLARATION) && !autoAccessor;
        if (isField) declareSymbol(text, text, decoratesPrivate);
        if (member.is(Kind.METHOD_DECLARATION)) scope.declareInternal(text);
        if (autoAccessor || member.is(Kind.GET_ACCESSOR)) scope.declareInternal("get " + text);
        if (autoAccessor || member.is(Kind.SET_ACCESSOR)) scope.declareInternal("set " + text);
        if (!isField && !isStatic && !facts.has(ClassFacts.BRAND)) {
            declareSymbol(ClassFacts.BRAND, facts.nameInErrors(), decoratesPrivate);
        }
        facts.privateNames.put(
                text,
                new PrivateName(
                        text,
                        facts,
                        isStatic,
                        isField,
                        scope.own(text),
                        scope.own("get " + text),
                        scope.own("set " + text)));
    }

    /**
     * @param handedOut whether the library gets the symbol. The analysis needs a constant private symbol to
     *     be a constant at every use, which it would not be there.
     */
    private void declareSymbol(String name, String description, boolean handedOut) {
        Variable variable = scope.declareInternal(name);
        facts.symbols.put(variable, description);
        if (scope.isOnce() && !handedOut)
            variable.constant = new Constant.Symbol(variable.globalName(), description, true);
    }
}
