package dev.nts.lowering.modules;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Picks the CommonJS files that a program may well evaluate twice: after a failure, or after it deletes
 * them from {@code require.cache}. These are lowered as function bodies. The rest keep their variables in
 * globals, and a second evaluation of one of those throws.
 */
final class Reevaluation {
    private final Snapshot snapshot;
    private final Set<String> paths = new HashSet<>();
    private final Set<String> withDependencies = new HashSet<>();

    private Reevaluation(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    static Set<String> pathsIn(Snapshot snapshot) {
        var search = new Reevaluation(snapshot);
        for (SourceModule module : snapshot.modules()) {
            if (module.format() == SourceModule.Format.COMMONJS
                    || !module.requires().isEmpty()) {
                module.root().walk(node -> search.visit(module, node));
            }
        }
        search.paths.removeIf(path -> !canRepeat(snapshot.module(path)));
        return search.paths;
    }

    /** Whether the node is written as {@code require.cache} or {@code Module._cache}. */
    static boolean namesCache(Node node) {
        if (!node.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return false;
        Node holder = node.child(Role.EXPRESSION);
        String name = (holder.is(Kind.IDENTIFIER) ? holder.text() : Syntax.name(holder)).toLowerCase(Locale.ROOT);
        return switch (Syntax.name(node)) {
            case "cache" -> name.contains("req");
            case "_cache" -> name.contains("module") || name.equals("constructor");
            default -> false;
        };
    }

    private static boolean canRepeat(SourceModule module) {
        return module.format() == SourceModule.Format.COMMONJS && !module.isCompiledToCommonJs();
    }

    private void visit(SourceModule module, Node node) {
        if (namesCache(node)) addCandidatesForDeletion(module);
        Node argument = node.is(Kind.CALL_EXPRESSION) ? node.optional(Role.ARGUMENTS) : null;
        if (argument == null || !Syntax.isStringLiteral(argument)) return;
        if (!(module.requires().get(argument.text()) instanceof Resolution.Source(String path))) return;
        if (LoadSites.isInTry(node) || (LoadSites.isInFunction(node) && throwsAtTopLevel(path)))
            addWithDependencies(path);
    }

    private boolean throwsAtTopLevel(String path) {
        return LoadSites.hasAtTopLevel(snapshot.module(path).root(), node -> node.is(Kind.THROW_STATEMENT));
    }

    private void addCandidatesForDeletion(SourceModule module) {
        paths.addAll(required(module));
        snapshot.modules().stream().filter(other -> !other.isInPackage()).forEach(other -> paths.add(other.path()));
    }

    private void addWithDependencies(String start) {
        var pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            String path = pending.pop();
            paths.add(path);
            if (withDependencies.add(path)) pending.addAll(required(snapshot.module(path)));
        }
    }

    private static List<String> required(SourceModule module) {
        return module.requires().values().stream()
                .flatMap(found -> found instanceof Resolution.Source(String path) ? Stream.of(path) : Stream.of())
                .toList();
    }
}
