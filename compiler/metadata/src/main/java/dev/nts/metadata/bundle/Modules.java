package dev.nts.metadata.bundle;

import dev.nts.frontend.ScriptReader;
import dev.nts.metadata.io.Glob;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the bundle's files, and the modules that a bundler packed into them, load each other. */
final class Modules {
    /** The runtimes themselves, which hold no JavaScript that names native APIs. */
    private static final Pattern RUNTIME =
            Pattern.compile("@nativescript/(\\w+-node-api|macos|ios)|(node|ns|system_lib):.*");

    private final Bundle bundle;
    private final Index index;
    private final Findings findings;

    Modules(Bundle bundle, Index index, Findings findings) {
        this.bundle = bundle;
        this.index = index;
        this.findings = findings;
    }

    /** Code that is loaded must be code that is analysed. */
    void load(Set<String> specifiers, Node at) {
        for (String specifier : specifiers) {
            if (specifier.matches("(node:)?vm"))
                findings.unbounded(at, "'vm' runs code that is not part of the bundle");
            if (specifier.endsWith(".json")
                    || RUNTIME.matcher(specifier).matches()
                    || ScriptReader.isNodeModule(specifier)) continue;
            if (Glob.isLiteral(specifier)) {
                if (bundle.resolve(specifier, at) == null)
                    findings.unbounded(at, "'" + specifier + "' is loaded, and is not in the bundle");
            } else if (!bundle.isFolder()) {
                findings.unbounded(at, "a file is loaded by a name that is not known; give the bundle's whole folder");
            }
        }
    }

    /**
     * If the target is {@code module.exports}, the nodes that get what is stored there. Going by the property's name
     * would make it the value of every module.
     */
    @Nullable
    List<Node> importersOf(Node target) {
        Node module = target.child(Role.EXPRESSION);
        if (!Syntax.name(target).equals("exports") || !module.is(Kind.IDENTIFIER)) return null;
        Variable variable = index.scopes.of(module);
        List<Node> importers = variable == null ? importersOfFile(Syntax.root(target)) : importersOfFactory(variable);
        if (importers == null) return null;
        List<Node> all = new ArrayList<>(importers);
        for (Node read : Index.at(index.reads, "exports")) {
            Node object = read.optional(Role.EXPRESSION);
            if (object != null
                    && object.text().equals(module.text())
                    && index.scopes.of(object) == variable
                    && Syntax.root(read) == Syntax.root(target)) all.add(read);
        }
        return all;
    }

    private List<Node> importersOfFile(Node file) {
        List<Node> importers = new ArrayList<>();
        index.callsWith.forEach((specifier, calls) -> {
            if (specifier.startsWith(".") || specifier.startsWith("~/"))
                calls.stream()
                        .filter(call -> bundle.isFileOf(specifier, call, file))
                        .forEach(importers::add);
        });
        for (Node specifier : index.imports) {
            if (bundle.isFileOf(specifier.text(), specifier, file))
                importers.addAll(Syntax.parent(specifier).list(Role.IMPORT_CLAUSE));
        }
        return importers;
    }

    private @Nullable List<Node> importersOfFactory(Variable module) {
        Node parameter = Syntax.parent(module.writes.getFirst());
        if (!parameter.is(Kind.PARAMETER)) return null;
        Node factory = Syntax.parent(parameter);
        Node member = factory.is(Kind.METHOD_DECLARATION) ? factory : Syntax.outside(factory);
        if (Syntax.parent(member).is(Kind.PROPERTY_ASSIGNMENT)) member = Syntax.parent(member);
        Node table = Syntax.parent(member);
        boolean isFirst = factory.child(Role.PARAMETERS) == parameter;
        // Webpack's factories take the module first, and stand in a table under the ids that they are loaded by.
        if (isFirst && table.is(Kind.OBJECT_LITERAL_EXPRESSION)) return Index.at(index.callsWith, Syntax.name(member));
        if (isFirst && table.is(Kind.ARRAY_LITERAL_EXPRESSION))
            return Index.at(index.callsWith, Integer.toString(table.children().indexOf(member)));
        return isFirst ? null : callsOfLoader(Syntax.isCall(table) ? table : Syntax.parent(table));
    }

    /** esbuild's are wrapped as {@code var load = helper(factory)}. */
    private @Nullable List<Node> callsOfLoader(Node wrapper) {
        if (!Syntax.isCall(wrapper) || !Syntax.parent(wrapper).is(Kind.VARIABLE_DECLARATION)) return null;
        Variable loader = index.scopes.of(Syntax.parent(wrapper).child(Role.NAME));
        if (loader == null || !loader.exportedAs.isEmpty()) return null;
        List<Node> calls = loader.reads.stream()
                .map(Syntax::callOf)
                .filter(Objects::nonNull)
                .toList();
        return calls.size() == loader.reads.size() ? calls : null;
    }
}
