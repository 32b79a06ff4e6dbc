package dev.nts.lowering.modules;

import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Linker;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A .cts file that is written with {@code import} and {@code export}, which TypeScript compiles to
 * CommonJS. An import reads a property of what was required, and every store to an exported variable is
 * repeated on {@code exports}.
 */
public final class CompiledModule {
    private static final String DEFAULT = "default";

    private final ModuleFacts facts;
    private final ExportTable table;
    private final Variable exports;
    /** What each import declaration has required. */
    private final Map<Node, Variable> holders = new IdentityHashMap<>();

    private final Set<Node> kept = new LinkedHashSet<>();
    private final Map<String, Variable> forwarded = new LinkedHashMap<>();
    private final List<String> predeclared = new ArrayList<>();

    CompiledModule(ModuleFacts facts, ExportTable table) {
        this.facts = facts;
        this.table = table;
        this.exports = newGlobal("%exports");
    }

    /** Holds the original {@code exports}. */
    public Variable exports() {
        return exports;
    }

    /** Null for an import that binds no names. */
    public @Nullable Variable holder(Node declaration) {
        return holders.get(declaration);
    }

    /** The imports and re-exports that survive the erasure of types. */
    public Set<Node> declarations() {
        return kept;
    }

    /** The exports that are this file's imports. */
    public Map<String, Variable> forwarded() {
        return forwarded;
    }

    /** The exports that are undefined from the start, in the order of their keys. */
    public List<String> predeclared() {
        return predeclared;
    }

    /** @param name null for the namespace */
    Variable imported(Node declaration, @Nullable String name) {
        Variable holder = holders.computeIfAbsent(declaration, _ -> newGlobal("%import " + declaration.start()));
        if (name == null) return holder;
        Variable member = facts.scope().declare(holder.name() + "." + name, Variable.Sort.INTERNAL, null);
        member.standFor(new Variable.Property(holder, name));
        return member;
    }

    /** Call this once the file has been resolved. */
    void link(Bindings bindings, Linker linker) {
        table.entries.forEach((name, entry) -> {
            if (entry instanceof ExportTable.Local(String local))
                linkLocal(name, facts.scope().own(local), bindings, linker);
            else predeclared.add(name);
        });
        for (Variable variable : facts.scope().variables()) {
            if (variable.is(Variable.Sort.IMPORT) && variable.isUsed()) keep(variable);
        }
        for (Node statement : facts.source().root().list(Role.STATEMENTS)) {
            boolean isNeeded = statement.has(Role.MODULE_SPECIFIER) && !statement.has(Role.IMPORT_CLAUSE);
            if (isNeeded && !statement.has(Flag.TYPE_ONLY) && !exportsOnlyTypes(statement)) kept.add(statement);
        }
    }

    private static boolean exportsOnlyTypes(Node statement) {
        Node clause = statement.optional(Role.EXPORT_CLAUSE);
        return clause != null
                && clause.is(Kind.NAMED_EXPORTS)
                && clause.list(Role.ELEMENTS).stream().allMatch(specifier -> specifier.has(Flag.TYPE_ONLY));
    }

    private void linkLocal(String name, @Nullable Variable variable, Bindings bindings, Linker linker) {
        if (variable == null || isConstEnum(variable.declaration())) return;
        boolean isDefault = name.equals(DEFAULT)
                && variable.declaration() instanceof Node declaration
                && (declaration.has(Flag.DEFAULT) || declaration.is(Kind.EXPORT_ASSIGNMENT));
        if (!variable.is(Variable.Sort.FUNCTION) && !isDefault) predeclared.add(name);
        if (variable.is(Variable.Sort.IMPORT)) {
            forwarded.put(name, linker.imported(variable));
            keep(variable);
        } else {
            variable.copyTo(new Variable.Property(exports, name));
            bindings.exposeAtStart(variable);
        }
    }

    private static boolean isConstEnum(@Nullable Node declaration) {
        return declaration != null && declaration.is(Kind.ENUM_DECLARATION) && declaration.has(Flag.CONST);
    }

    private void keep(Variable alias) {
        kept.add(ExportResolver.declarationOf(Objects.requireNonNull(alias.declaration())));
    }

    private Variable newGlobal(String name) {
        Variable variable = facts.scope().declare(name, Variable.Sort.VAR, null);
        variable.capture();
        return variable;
    }
}
