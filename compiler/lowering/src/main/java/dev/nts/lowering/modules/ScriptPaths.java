package dev.nts.lowering.modules;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a program needs the paths of its sources for {@code process.argv[1]}. Most do not. */
public final class ScriptPaths {
    private static final String ARGV = "argv";
    private static final Set<String> TAKES_TAIL = Set.of("slice", "splice", "at");
    private static final Set<String> IGNORES_SCRIPT = Set.of("length", "includes", "indexOf", "push");

    private ScriptPaths() {}

    /** Empty if nothing can read the script's path. Otherwise that, and those of the files that ask for their own. */
    public static List<String> of(LinkedProgram program) {
        List<SourceModule> sources = Stream.concat(program.modules().stream(), program.commonJsFiles().stream())
                .map(module -> module.facts().source())
                .toList();
        if (sources.stream().noneMatch(ScriptPaths::mayReadScript)) return List.of();
        Stream<SourceModule> located = sources.stream().filter(source -> has(source, ScriptPaths::asksForOwnPath));
        return Stream.concat(Stream.of(program.entry().facts().source()), located)
                .map(source -> source.placement().location())
                .distinct()
                .toList();
    }

    private static boolean has(SourceModule source, Predicate<Node> test) {
        var pending = new ArrayDeque<>(List.of(source.root()));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (test.test(node)) return true;
            pending.addAll(node.children());
        }
        return false;
    }

    private static boolean asksForOwnPath(Node node) {
        return node.is(Kind.META_PROPERTY) || Syntax.isIdentifier(node, "__filename");
    }

    private static boolean mayReadScript(SourceModule source) {
        if (!source.text().contains(ARGV)) return false;
        boolean isVariable = has(source, node -> isArgv(node) && isTakenOut(node));
        return has(source, node -> isArgv(node) && mayReadScript(node, isVariable));
    }

    /** @param isVariable whether a variable of this name may be the member of {@code process} */
    private static boolean mayReadScript(Node name, boolean isVariable) {
        Node parent = Syntax.parent(name);
        if (Syntax.isAccess(parent) && name.role() != Role.EXPRESSION) return !skipsScript(parent);
        // Under another name its uses are not followed.
        if (isTakenOut(name)) return name.role() == Role.PROPERTY_NAME;
        return isVariable && !skipsScript(name);
    }

    private static boolean isArgv(Node node) {
        return (node.is(Kind.IDENTIFIER) || Syntax.isStringLiteral(node))
                && node.text().equals(ARGV);
    }

    private static boolean isTakenOut(Node name) {
        Node parent = Syntax.parent(name);
        return parent.is(Kind.IMPORT_SPECIFIER) || parent.is(Kind.BINDING_ELEMENT);
    }

    private static boolean skipsScript(Node argv) {
        Node user = Syntax.parent(Syntax.wrapped(argv));
        if (user.is(Kind.ELEMENT_ACCESS_EXPRESSION)) return isPastScript(user.child(Role.ARGUMENT_EXPRESSION));
        if (user.is(Kind.VARIABLE_DECLARATION)) return startsWithTwoHoles(user.child(Role.NAME));
        if (!user.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return false;
        if (IGNORES_SCRIPT.contains(Syntax.name(user))) return true;
        return TAKES_TAIL.contains(Syntax.name(user))
                && Syntax.isCallee(user)
                && isPastScript(Syntax.parent(user).optional(Role.ARGUMENTS));
    }

    private static boolean isPastScript(@Nullable Node index) {
        return index != null && index.is(Kind.NUMERIC_LITERAL) && index.text().matches("[2-9]|\\d{2,}");
    }

    private static boolean startsWithTwoHoles(Node pattern) {
        return pattern.is(Kind.ARRAY_BINDING_PATTERN)
                && pattern.list(Role.ELEMENTS).stream().limit(2).noneMatch(element -> element.has(Role.NAME));
    }
}
