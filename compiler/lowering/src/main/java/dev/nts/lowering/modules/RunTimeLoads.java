package dev.nts.lowering.modules;

import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a program's calls of {@code require} and {@code import()} load, and how much of Node's loader they need. */
public final class RunTimeLoads {
    /** By site, for those with a literal. */
    final Map<Node, Load> direct = new LinkedHashMap<>();

    final Map<Node, Resolution> resolves = new IdentityHashMap<>();
    final Map<Node, ModuleFacts> mainTests = new IdentityHashMap<>();
    final Map<LinkedModule, Map<String, Resolution>> requireTables = new LinkedHashMap<>();
    final Map<LinkedModule, Map<String, Resolution>> importTables = new LinkedHashMap<>();
    final Set<LinkedModule> required = new LinkedHashSet<>();
    final Set<LinkedModule> imported = new LinkedHashSet<>();
    final Set<LinkedModule> builtins = new LinkedHashSet<>();
    final Map<LinkedModule, Load.Throws> failures = new HashMap<>();
    final Set<ModuleFacts> metaResolvers = new HashSet<>();
    boolean namesCache;
    boolean getsBuiltins;
    boolean computesImports;
    boolean requiresEsModule;
    boolean mayNotFind;

    /** Null unless the node is a {@code require} or an {@code import()} with a literal. */
    public @Nullable Load direct(Node site) {
        return direct.get(site);
    }

    /** Null unless the node is a {@code require.resolve} with a literal. */
    public @Nullable Resolution resolved(Node call) {
        return resolves.get(call);
    }

    /** Whether the node is a {@code require.main} that is only compared with {@code module}. */
    public boolean isMainTest(Node access) {
        return mainTests.containsKey(access);
    }

    public boolean testsMain(ModuleFacts module) {
        return mainTests.containsValue(module);
    }

    /** For each file whose {@code require} is used as a value: what it makes of the specifiers that are known. */
    public Map<LinkedModule, Map<String, Resolution>> requireTables() {
        return requireTables;
    }

    /** Likewise for each file with a computed {@code import()}, or with {@code import.meta.resolve}. */
    public Map<LinkedModule, Map<String, Resolution>> importTables() {
        return importTables;
    }

    /** The files that something may require. */
    public Set<LinkedModule> required() {
        return required;
    }

    /** What a computed {@code import()} may give. */
    public Set<LinkedModule> imported() {
        return imported;
    }

    /** Those of Node's modules that the program names. */
    public Set<LinkedModule> builtins() {
        return builtins;
    }

    /** What loading it throws, if it or something that it imports cannot be parsed or linked. */
    public Load.@Nullable Throws failure(LinkedModule module) {
        return failures.get(module);
    }

    /** Whether module objects must be as Node's are, with a cache, parents and children. */
    public boolean showsModules() {
        return !requireTables.isEmpty();
    }

    /** Whether the program may put entries of its own into {@code require.cache}. */
    public boolean namesCache() {
        return namesCache;
    }

    /** Whether anything, if only the message of an error, may tell who required a file. */
    public boolean tracksParents() {
        return showsModules() || mayNotFind || requiresEsModule;
    }

    public boolean findsBuiltinsByName() {
        return showsModules() || getsBuiltins;
    }

    public boolean computesImports() {
        return computesImports;
    }

    public boolean requiresEsModule() {
        return requiresEsModule;
    }

    public boolean hasMetaResolve(ModuleFacts module) {
        return metaResolvers.contains(module);
    }
}
