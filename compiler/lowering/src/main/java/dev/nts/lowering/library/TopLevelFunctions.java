package dev.nts.lowering.library;

import dev.nts.ir.Constant;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The functions that have no scope: those that are declared, and those written in top-level forms. */
final class TopLevelFunctions {
    /** A function that is yet to be lowered. */
    record Entry(LibraryFile file, Node node, String name, String displayName) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Node, String> builtinNames = new IdentityHashMap<>();
    private final Map<Node, Boolean> needingObject = new IdentityHashMap<>();
    private final Set<Node> constructors = Collections.newSetFromMap(new IdentityHashMap<>());

    TopLevelFunctions(Directory directory) {
        for (LibraryFile file : directory.files()) {
            for (Declaration declaration : file.declarations()) {
                Node node = declaration.node();
                if (node.has(Role.BODY)) entries.add(new Entry(file, node, declaration.name(), Syntax.name(node)));
                if (declaration.isConstant() && node.has(Role.INITIALIZER)) noteBuiltin(directory, declaration);
            }
        }
    }

    /** A function's name may be used as a value before the constant that makes it a built-in is reached. */
    private void noteBuiltin(Directory directory, Declaration constant) {
        Node call = Syntax.unwrap(constant.node().child(Role.INITIALIZER));
        if (!call.is(Kind.CALL_EXPRESSION) || !call.has(Role.ARGUMENTS)) return;
        String form = directory.ambientName(constant.file(), call.child(Role.EXPRESSION));
        Declaration function = directory.find(
                constant.file(), Syntax.unwrap(call.child(Role.ARGUMENTS)).text());
        boolean wraps = form.equals("builtinFunction") || form.equals("builtinConstructor");
        if (wraps && function != null) builtinNames.put(function.node(), constant.name());
    }

    List<Entry> entries() {
        return entries;
    }

    /** Adds a function expression or a method of a literal, and gives its name. */
    String add(LibraryFile file, Node function, String displayName) {
        String name = file.facts().uniqueName(displayName.isEmpty() ? "%anonymous" : displayName);
        entries.add(new Entry(file, function, name, displayName));
        return name;
    }

    void makeBuiltin(Node function, String builtin, boolean constructs) {
        builtinNames.put(function, builtin);
        if (constructs) constructors.add(function);
    }

    boolean constructs(Node function) {
        return constructors.contains(function);
    }

    /** Whether the function uses what only a call of its object gives it, and so is never called directly. */
    boolean needsObject(Node function) {
        return needingObject.computeIfAbsent(
                function,
                node -> Syntax.declaresThis(node)
                        || Syntax.parameters(node).stream().anyMatch(parameter -> parameter.has(Flag.REST))
                        || asksAboutCall(node.child(Role.BODY)));
    }

    private static boolean asksAboutCall(Node node) {
        if (node.has(Role.BODY)) return false;
        if (node.role() == Role.EXPRESSION && Syntax.parent(node).is(Kind.CALL_EXPRESSION)) {
            if (Syntax.isIdentifier(node, "argumentCount") || Syntax.isIdentifier(node, "newTarget")) return true;
        }
        return node.children().stream().anyMatch(TopLevelFunctions::asksAboutCall);
    }

    /** The function's one object. */
    Constant objectOf(Declaration function) {
        String builtin = builtinNames.get(function.node());
        return builtin == null ? new Constant.FunctionRef(function.name()) : new Constant.BuiltinRef(builtin);
    }
}
