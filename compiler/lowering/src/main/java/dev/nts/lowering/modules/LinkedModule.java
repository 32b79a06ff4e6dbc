package dev.nts.lowering.modules;

import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A module of the program: a file, or one of Node's own. */
public final class LinkedModule {
    /** What gives the module its exports. */
    public enum Form {
        ES_MODULE,
        /** A CommonJS file that uses nothing of CommonJS. */
        SCRIPT,
        JSON,
        /** Exports the members of the global of the same name. */
        BUILTIN,
        /** One of Node's own, from the host layer. */
        HOSTED
    }

    private final ModuleFacts facts;
    private final Form form;
    private final Variable namespace;
    private final Variable record;
    final ExportTable exports;
    final Set<LinkedModule> requests = new LinkedHashSet<>();
    final SortedMap<String, Variable> namespaceMembers = new TreeMap<>();
    /** The exports of a hosted module. */
    final Set<String> hostedNames = new LinkedHashSet<>();

    boolean cyclic;

    LinkedModule(ModuleFacts facts, Form form) {
        this.facts = facts;
        this.form = form;
        this.exports = new ExportTable(facts.source().root());
        this.namespace = facts.scope().declare("%namespace", Variable.Sort.INTERNAL, null);
        this.record = facts.scope().declare("%record", Variable.Sort.INTERNAL, null);
        record.capture();
    }

    public ModuleFacts facts() {
        return facts;
    }

    public Form form() {
        return form;
    }

    /** Holds the namespace object, if anything uses that. */
    public Variable namespace() {
        return namespace;
    }

    /** Holds the library's record of the module, in a program that is evaluated through records. */
    public Variable record() {
        return record;
    }

    /** What it imports, in order, once types are erased. */
    public Collection<LinkedModule> requests() {
        return requests;
    }

    /** The exports that its namespace object has, in the order of that object's keys. */
    public SortedMap<String, Variable> namespaceMembers() {
        return namespaceMembers;
    }

    /** The keys of {@link #namespaceMembers}: its own as the source has them, then those from {@code export *}. */
    public List<String> exportNamesAsWritten() {
        Set<String> names = new LinkedHashSet<>(exports.entries.keySet());
        names.addAll(namespaceMembers.keySet());
        names.retainAll(namespaceMembers.keySet());
        return List.copyOf(names);
    }

    /** For one of Node's own: its name without the prefix. */
    public String builtinName() {
        String path = facts.source().path();
        return path.substring(path.lastIndexOf(':') + 1);
    }

    /** Whether another module may call its functions before it has started. */
    public boolean isCyclic() {
        return cyclic;
    }

    /** For a built-in module or a JSON file: the variable of an export, which is made on demand. */
    Variable syntheticExport(String name) {
        Variable existing = facts.scope().own("export " + name);
        return existing != null ? existing : facts.scope().declare("export " + name, Variable.Sort.INTERNAL, null);
    }

    /** Those of {@link #syntheticExport}, by the name that each is exported under. */
    public Map<String, Variable> syntheticExports() {
        Map<String, Variable> found = new LinkedHashMap<>();
        for (Variable variable : facts.scope().variables()) {
            if (variable.name().startsWith("export "))
                found.put(variable.name().substring("export ".length()), variable);
        }
        return found;
    }
}
