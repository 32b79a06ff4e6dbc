package dev.nts.frontend;

import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A program's files of C bindings. Such a file only declares, so it runs as a re-export of a module of stubs. That
 * one is named as the library's are, so that an error in it is blamed on its caller.
 */
final class CImports {
    private static final String SPECIFIER = "stubs";

    private final JavaScriptParser parser;
    private final Map<Path, SourceText> files = new LinkedHashMap<>();

    CImports(TypeScriptServer server) {
        parser = new JavaScriptParser(server);
    }

    static boolean isBindings(SourceText source) {
        return source.text().startsWith(CPlatform.MARK);
    }

    boolean has(Path file) {
        return files.containsKey(file);
    }

    GraphFile add(Path path, SourceText bindings) {
        files.put(path, bindings);
        var source = new SourceText(bindings.file(), "export * from \"" + SPECIFIER + "\";");
        var file = new GraphFile(path, source, SourceModule.Format.ESM, parse(path, source));
        file.imports.put(SPECIFIER, new Resolution.Source(Snapshot.C_STUBS + bindings.file()));
        return file;
    }

    private Node parse(Path path, SourceText source) {
        ParsedFile file = parser.parse(path, source, Goal.MODULE);
        file.ownSyntaxErrors().orElseThrow().stream().findFirst().ifPresent(error -> {
            throw new IllegalStateException("a generated stub is malformed: " + error);
        });
        return file.root();
    }

    /** The modules, and the stubs that they need. */
    List<SourceModule> withStubs(List<SourceModule> modules, CPlatform platform) {
        List<SourceModule> all = new ArrayList<>(modules);
        files.forEach((path, bindings) -> {
            String text = platform.stubs(path, bindings, importedFrom(bindings.file(), modules));
            var source = new SourceText(Snapshot.C_STUBS + bindings.file(), text);
            all.add(new SourceModule(source, SourceModule.Format.ESM, parse(path, source), Map.of()));
        });
        return all;
    }

    /** True of every name if some module takes the exports as a whole. */
    private static Predicate<String> importedFrom(String path, List<SourceModule> modules) {
        Resolution bindings = new Resolution.Source(path);
        Set<String> names = new HashSet<>();
        for (SourceModule module : modules) {
            if (module.requires().containsValue(bindings)) return _ -> true;
            if (!module.resolutions().containsValue(bindings)) continue;
            if (module.root().list(Role.STATEMENTS).stream().noneMatch(each -> loads(module, each, bindings))
                    || Specifier.allIn(module.root()).stream().anyMatch(each -> mayLoadWhole(module, each, bindings))) {
                return _ -> true;
            }
            for (Node statement : module.root().list(Role.STATEMENTS)) {
                if (loads(module, statement, bindings) && !addNames(module, statement, names)) return _ -> true;
            }
        }
        return names::contains;
    }

    private static boolean loads(SourceModule module, Node statement, Resolution bindings) {
        Node specifier = statement.optional(Role.MODULE_SPECIFIER);
        return specifier != null && module.resolve(specifier.text()).equals(bindings);
    }

    /** Whether it is an {@code import()} that may be of the bindings. */
    private static boolean mayLoadWhole(SourceModule module, Specifier specifier, Resolution bindings) {
        Node name = specifier.name();
        boolean isDeclared = name.parent() != null && name.parent().has(Role.MODULE_SPECIFIER);
        return !isDeclared
                && (!SpecifierPatterns.isLiteral(name)
                        || module.resolve(name.text()).equals(bindings));
    }

    /** False if the statement may use any export. */
    private static boolean addNames(SourceModule module, Node statement, Set<String> names) {
        if (statement.is(Kind.EXPORT_DECLARATION)
                && nodesOf(statement, Kind.NAMED_EXPORTS).isEmpty()) return false;
        Stream.concat(
                        nodesOf(statement, Kind.IMPORT_SPECIFIER).stream(),
                        nodesOf(statement, Kind.EXPORT_SPECIFIER).stream())
                .map(each -> each.child(each.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME))
                .forEach(name -> names.add(name.text()));
        for (Node namespace : nodesOf(statement, Kind.NAMESPACE_IMPORT)) {
            Node declared = namespace.child(Role.NAME);
            for (Node use : nodesOf(module.root(), Kind.IDENTIFIER)) {
                if (use.equals(declared) || !use.text().equals(declared.text())) continue;
                Node parent = use.parent();
                if (parent == null || !(parent.is(Kind.PROPERTY_ACCESS_EXPRESSION) || parent.is(Kind.QUALIFIED_NAME)))
                    return false;
                names.add(parent.child(parent.has(Role.NAME) ? Role.NAME : Role.RIGHT)
                        .text());
            }
        }
        return true;
    }

    private static List<Node> nodesOf(Node root, Kind kind) {
        List<Node> found = new ArrayList<>();
        root.walk(node -> {
            if (node.is(kind)) found.add(node);
        });
        return found;
    }
}
