package dev.nts.lowering.scope;

import dev.nts.snapshot.Node;
import java.util.List;

/** The top level of a script, whose names belong to the whole realm and not to one file. */
public final class GlobalScope {
    private GlobalScope() {}

    /** Opens the names that the script has declared to other scripts, and adds those of earlier ones. */
    static void share(Bindings bindings, ModuleFacts script) {
        for (Variable variable : script.scope().variables()) {
            if (variable.is(Variable.Sort.INTERNAL)) continue;
            variable.capture();
            variable.reassigned |= !variable.is(Variable.Sort.CONST);
            if (variable.hasDeadZone()) continue;
            variable.isGlobalProperty = true;
            // The global object gives access to a function before anything mentions its name.
            bindings.deadZones.addUse(new Reference(variable, script, 0, null));
        }
        bindings.earlierLexicals.forEach(lexical -> inherit(script, lexical));
    }

    private static void inherit(ModuleFacts script, GlobalLexical lexical) {
        Variable own = script.scope().own(lexical.name());
        if (own != null) {
            Node declaration = own.declaration();
            throw script.error(
                    declaration == null ? script.source().root() : declaration,
                    "an earlier script has already declared '" + lexical.name() + "'",
                    "rename one of them");
        }
        Variable.Sort sort = lexical.isConstant() ? Variable.Sort.CONST : Variable.Sort.LET;
        Variable variable = script.scope().declare(lexical.name(), sort, null);
        variable.globalName = lexical.global();
        variable.initialisedAt = -1;
        variable.reassigned = !lexical.isConstant();
        variable.capture();
    }

    /** The lexical declarations that the script itself makes. */
    public static List<GlobalLexical> lexicals(ModuleFacts script) {
        return script.scope().variables().stream()
                .filter(variable -> variable.hasDeadZone() && variable.declaration() != null)
                .map(variable ->
                        new GlobalLexical(variable.name(), variable.globalName(), variable.is(Variable.Sort.CONST)))
                .toList();
    }
}
