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

    ClassDeclarations(ClassFacts facts) {
        this.facts = facts;
        this.scope = facts.scope();
    }

    void declare() {
        scope.declareInternal(ClassFacts.CONSTRUCTOR);
        scope.declareInternal(ClassFacts.PROTOTYPE);
        scope.declareInternal(ClassFacts.STATIC_OWNER);
        if (!facts.standardDecorators(facts.node()).isEmpty()) scope.declareInternal(ClassFacts.DECORATION);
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
        boolean decorated = !facts.standardDecorators(member).isEmpty();
        if (decorated && !facts.has(ClassFacts.DECORATION)) scope.declareInternal(ClassFacts.DECORATION);
        if (ClassFacts.isPrivate(member)) declarePrivate(member);
        if (!member.is(Kind.PROPERTY_DECLARATION)) return;
        if (decorated) scope.declareInternal(ClassFacts.slotName(member, ClassFacts.Slot.DECORATED));
        String key = Literals.keyText(member.child(Role.NAME));
        if (key == null) scope.declareInternal(ClassFacts.slotName(member, ClassFacts.Slot.COMPUTED_KEY));
        if (member.has(Flag.ACCESSOR)) {
            String description = "#" + Objects.requireNonNullElse(key, "").replaceFirst("^#", "") + "_accessor_storage";
            declareSymbol(ClassFacts.slotName(member, ClassFacts.Slot.STORAGE), description);
        }
    }

    private void declarePrivate(Node member) {
        String text = Syntax.name(member);
        boolean isStatic = ClassFacts.isStatic(member);
        boolean autoAccessor = member.has(Flag.ACCESSOR);
        boolean isField = member.is(Kind.PROPERTY_DECLARATION) && !autoAccessor;
        if (isField) declareSymbol(text, text);
        if (member.is(Kind.METHOD_DECLARATION)) scope.declareInternal(text);
        if (autoAccessor || member.is(Kind.GET_ACCESSOR)) scope.declareInternal("get " + text);
        if (autoAccessor || member.is(Kind.SET_ACCESSOR)) scope.declareInternal("set " + text);
        if (!isField && !isStatic && !facts.has(ClassFacts.BRAND)) {
            declareSymbol(ClassFacts.BRAND, facts.nameInErrors());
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

    private void declareSymbol(String name, String description) {
        Variable variable = scope.declareInternal(name);
        facts.symbols.put(variable, description);
        if (scope.isOnce()) variable.constant = new Constant.Symbol(variable.globalName(), description, true);
    }
}
