package dev.nts.java;

import dev.nts.snapshot.JavaUse;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a file that declares Java packages to TypeScript, with every class that those lead to. */
public final class Declarations {
    /** The declarations of one package, and the packages that they name. */
    private record Module(SortedMap<String, List<String>> classes, SortedSet<String> imports) {}

    private final Hierarchy hierarchy;
    private final SortedMap<String, Module> modules = new TreeMap<>();
    private final Set<String> reached = new HashSet<>();
    private final Deque<JavaType> pending = new ArrayDeque<>();

    private Declarations(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public static String write(Hierarchy hierarchy, Collection<String> packages, String firstLine) {
        var declarations = new Declarations(hierarchy);
        packages.forEach(name -> hierarchy.classPath.typesIn(name).forEach(declarations::reach));
        while (!declarations.pending.isEmpty()) declarations.declare(declarations.pending.remove());
        // Java allows what TypeScript would not, such as a static member that differs from its parent's.
        StringBuilder text = new StringBuilder(firstLine + "\n// @ts-nocheck\n");
        declarations.modules.forEach((name, module) -> {
            text.append("\ndeclare module \"")
                    .append(JavaUse.PREFIX)
                    .append(name)
                    .append("\" {\n");
            for (String other : module.imports())
                text.append(
                        "  import * as %s from \"%s%s\";\n".formatted(TypeText.aliasOf(other), JavaUse.PREFIX, other));
            module.classes()
                    .values()
                    .forEach(lines ->
                            lines.forEach(line -> text.append("  ").append(line).append('\n')));
            text.append("}\n");
        });
        return text.toString();
    }

    private void reach(JavaType type) {
        if (!type.outer().isEmpty()) reach(hierarchy.classPath.get(type.outer()));
        else if (Stream.of(type.name().split("\\.", -1)).allMatch(Identifiers::isName)
                && Identifiers.isBindable(type.simpleName())
                && reached.add(type.name())) pending.add(type);
    }

    private void declare(JavaType type) {
        Module module = modules.computeIfAbsent(type.packageName(), _ -> new Module(new TreeMap<>(), new TreeSet<>()));
        module.classes().put(type.name(), linesOf(type, mentioned -> {
            module.imports().add(mentioned.packageName());
            reach(mentioned);
        }));
    }

    private List<String> linesOf(JavaType type, Consumer<JavaType> mention) {
        List<String> nested = type.nested().stream()
                .flatMap(name -> hierarchy.classPath.find(name).stream())
                .filter(member -> hierarchy.classPath.isPublic(member) && Identifiers.isBindable(member.simpleName()))
                .flatMap(member -> linesOf(member, mention).stream())
                .toList();
        return new ClassDeclaration(hierarchy, type, mention).lines(nested);
    }
}
