package dev.nts.lowering.modules;

import dev.nts.ir.Origin;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A module of the program: a file, one of Node's own, or the face that a CommonJS file shows to imports. */
public final class LinkedModule {
    private static final String EXPORT_PREFIX = "export ";

    /** What gives the module its exports. */
    public enum Form {
        ES_MODULE,
        /** A global script, which has none. */
        SCRIPT,
        COMMONJS,
        /** Loaded as CommonJS is. */
        JSON,
        /** An ES module that exports what a {@link #wrapped} CommonJS or JSON file does. */
        WRAPPER,
        /** One of Node's own, from the host layer. */
        HOSTED,
        /** One of Node's own that we lack, as a package imports it: every use of an export throws. */
        ABSENT
    }

    private final ModuleFacts facts;
    private final Form form;
    private final Variable namespace;
    private final Variable record;
    final ExportTable exports;
    final Set<LinkedModule> requests = new LinkedHashSet<>();
    final SortedMap<String, Variable> namespaceMembers = new TreeMap<>();
    /** The exports of a hosted module or a wrapper. */
    final Set<String> syntheticNames = new LinkedHashSet<>();

    private final @Nullable CompiledModule compiled;

    boolean cyclic;

    @Nullable
    LinkedModule wrapped;

    Load.@Nullable Throws failure;

    LinkedModule(ModuleFacts facts, Form form) {
        this.facts = facts;
        this.form = form;
        this.exports = new ExportTable(facts.source().root());
        this.namespace = facts.scope().declare("%namespace", Variable.Sort.INTERNAL, null);
        this.record = facts.scope().declare("%record", Variable.Sort.INTERNAL, null);
        this.compiled = facts.source().isCompiledToCommonJs() ? new CompiledModule(facts, exports) : null;
        if (!isCommonJs()) record.capture();
    }

    public ModuleFacts facts() {
        return facts;
    }

    public Form form() {
        return form;
    }

    /** Whether it is evaluated by {@code require}, and has neither a record nor a namespace. */
    public boolean isCommonJs() {
        return form == Form.COMMONJS || form == Form.JSON;
    }

    public boolean isNodesOwn() {
        return form == Form.HOSTED;
    }

    /** Its absolute path. */
    public String location() {
        return (wrapped == null ? facts : wrapped.facts).source().placement().location();
    }

    public boolean isJsonWrapper() {
        return wrapped != null && wrapped.form == Form.JSON;
    }

    public @Nullable CompiledModule compiled() {
        return compiled;
    }

    public LinkedModule wrapped() {
        return Objects.requireNonNull(wrapped);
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

    /** An export of another module. */
    public record Forwarded(String path, String name) {}

    /** Of a module whose specifiers are all relative paths: what it has as {@code export { x } from}, by name. */
    public Map<String, Forwarded> forwardedExports() {
        Map<String, Forwarded> forwarded = new HashMap<>();
        exports.entries.forEach((name, entry) -> {
            if (entry instanceof ExportTable.Indirect(var declaration, String original) && original != null)
                forwarded.put(name, new Forwarded(pathNamedBy(declaration), original));
        });
        return forwarded;
    }

    /** Likewise, the paths of the modules that it imports, apart from those. */
    public Set<String> importedPaths() {
        Set<String> paths = new LinkedHashSet<>();
        for (Node statement : facts.source().root().list(Role.STATEMENTS)) {
            boolean isStar = statement.is(Kind.EXPORT_DECLARATION) && !statement.has(Role.EXPORT_CLAUSE);
            if (isStar || statement.is(Kind.IMPORT_DECLARATION)) paths.add(pathNamedBy(statement));
        }
        return paths;
    }

    private String pathNamedBy(Node declaration) {
        String specifier = declaration.child(Role.MODULE_SPECIFIER).text();
        return Path.of(facts.source().path())
                .resolveSibling(specifier)
                .normalize()
                .toString();
    }

    /** For one of Node's own: its name without the prefix. */
    public String builtinName() {
        String path = facts.source().path();
        return path.substring((Origin.LIBRARY_PREFIX + "node:").length());
    }

    /** Whether another module may call its functions before it has started. */
    public boolean isCyclic() {
        return cyclic;
    }

    /** For a module that has no source of its own: the variable of an export, which is made on demand. */
    Variable syntheticExport(String name) {
        Variable existing = facts.scope().own(EXPORT_PREFIX + name);
        return existing != null ? existing : facts.scope().declare(EXPORT_PREFIX + name, Variable.Sort.INTERNAL, null);
    }

    /** Those of {@link #syntheticExport}, by the name that each is exported under. */
    public Map<String, Variable> syntheticExports() {
        Map<String, Variable> found = new LinkedHashMap<>();
        for (Variable variable : facts.scope().variables()) {
            if (variable.name().startsWith(EXPORT_PREFIX))
                found.put(variable.name().substring(EXPORT_PREFIX.length()), variable);
        }
        return found;
    }
}
