package dev.nts.lowering.modules;

import dev.nts.ir.Origin;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.CommonJsScope;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one resolved file uses {@code require} and {@code module}. Most files only call the first with a
 * literal and reach {@code exports} through the second. Those need neither as Node makes it, and so no
 * table that would make the analysis mix up the exports of different files.
 */
final class LoaderUses {
    private static final Set<String> OWN_LOCATIONS = Set.of("import.meta.url", "import.meta.filename", "__filename");

    /** The calls {@code require("x")}, and the declarations {@code import a = require("x")}, with their literals. */
    final Map<Node, Node> loads = new LinkedHashMap<>();
    /** The calls {@code require.resolve("x")}, likewise. */
    final Map<Node, Node> resolves = new LinkedHashMap<>();
    /** Each {@code require.main} that is only compared with {@code module}. */
    final List<Node> mainTests = new ArrayList<>();
    /** Whether code may do anything else with a {@code require} function or a module object. */
    boolean escapes;

    boolean namesCache;
    boolean getsBuiltins;
    boolean resolvesImports;

    private final LinkedModule module;
    private final Bindings bindings;
    private final Set<Variable> requires = new HashSet<>();
    private final Set<Node> ownCreations = new HashSet<>();

    LoaderUses(LinkedModule module, Bindings bindings) {
        this.module = module;
        this.bindings = bindings;
        Node root = module.facts().source().root();
        Variable require = parameter(CommonJsScope.REQUIRE);
        if (require != null) requires.add(require);
        root.list(Role.STATEMENTS).forEach(this::findCreatedRequire);
        root.walk(this::visit);
        Variable arguments = parameter(Variable.ARGUMENTS);
        escapes |= arguments != null && arguments.isUsed();
        if (require != null && require.isReassigned()) forgetCalls();
    }

    private void forgetCalls() {
        escapes = true;
        loads.keySet().removeIf(site -> site.is(Kind.CALL_EXPRESSION));
        resolves.clear();
        mainTests.clear();
    }

    private @Nullable Variable parameter(String name) {
        return CommonJsScope.parameter(module.facts(), name);
    }

    private @Nullable Variable variableOf(Node node) {
        Reference reference = bindings.reference(node);
        return reference == null ? null : reference.variable();
    }

    /** {@code const require = createRequire(import.meta.url)}, under any names. */
    private void findCreatedRequire(Node statement) {
        Node list = statement.optional(Role.DECLARATION_LIST);
        if (list == null || !list.has(Flag.CONST)) return;
        for (Node declaration : list.list(Role.DECLARATIONS)) {
            Node name = declaration.child(Role.NAME);
            Node call = declaration.optional(Role.INITIALIZER);
            Variable variable = variableOf(name);
            if (variable == null || call == null || !createsOwnRequire(call)) continue;
            if (module.exports.entries.containsValue(new ExportTable.Local(name.text()))) continue;
            requires.add(variable);
            ownCreations.add(call.child(Role.EXPRESSION));
        }
    }

    private boolean createsOwnRequire(Node call) {
        return call.is(Kind.CALL_EXPRESSION)
                && isImportedCreateRequire(call.child(Role.EXPRESSION))
                && call.has(Role.ARGUMENTS)
                && OWN_LOCATIONS.contains(module.facts().source().sourceOf(call.child(Role.ARGUMENTS)));
    }

    private boolean isImportedCreateRequire(Node node) {
        Variable variable = variableOf(node);
        return variable != null
                && variable.name().equals("export createRequire")
                && variable.scope().owner().module().source().path().equals(Origin.LIBRARY_PREFIX + "node:module");
    }

    private void visit(Node node) {
        if (node.has(Flag.AMBIENT)) return;
        switch (node.kind()) {
            case IDENTIFIER -> visitName(node);
            case PROPERTY_ACCESS_EXPRESSION -> {
                namesCache |= Reevaluation.namesCache(node);
                escapes |= Reevaluation.namesCache(node) && Syntax.name(node).startsWith("_");
            }
            case META_PROPERTY ->
                resolvesImports |=
                        LoadSites.isImportSource(node) || (Syntax.name(node).equals("meta") && mayReadResolve(node));
            case EXTERNAL_MODULE_REFERENCE -> {
                Node alias = Syntax.parent(node);
                if (bindings.reference(alias) != null) loads.put(alias, node.child(Role.EXPRESSION));
            }
            default -> {}
        }
    }

    private static boolean mayReadResolve(Node meta) {
        Node user = Syntax.parent(Syntax.wrapped(meta));
        return !user.is(Kind.PROPERTY_ACCESS_EXPRESSION) || Syntax.name(user).equals("resolve");
    }

    private void visitName(Node name) {
        Variable variable = variableOf(name);
        getsBuiltins |= name.text().equals("getBuiltinModule");
        if (variable != null && requires.contains(variable)) visitRequire(name, variable);
        else if (variable != null && variable == parameter(CommonJsScope.MODULE)) escapes |= !isPlainModuleUse(name);
        else if (name.text().equals("createRequire") || isImportedCreateRequire(name)) visitCreateRequire(name);
    }

    private void visitCreateRequire(Node name) {
        Node parent = Syntax.parent(name);
        escapes |= !parent.is(Kind.IMPORT_SPECIFIER) && !ownCreations.contains(name) && !ownCreations.contains(parent);
    }

    private void visitRequire(Node name, Variable variable) {
        Node use = Syntax.wrapped(name);
        Node user = Syntax.parent(use);
        if (name.role() == Role.NAME && user.is(Kind.VARIABLE_DECLARATION)) {
            if (variable.declaration() != name) variable.markReassigned();
            return;
        }
        String member = user.is(Kind.PROPERTY_ACCESS_EXPRESSION) ? Syntax.name(user) : "";
        boolean isPlain = switch (member) {
            case "" -> noteCall(use, loads) || Probes.isOnlyTested(use);
            case "resolve" -> noteCall(user, resolves);
            case "main" -> isComparedWithModule(user) && mainTests.add(user);
            default -> false;
        };
        escapes |= !isPlain;
    }

    private static boolean noteCall(Node callee, Map<Node, Node> calls) {
        Node call = Syntax.parent(callee);
        if (!Syntax.isCallee(callee) || call.has(Flag.OPTIONAL_CHAIN)) return false;
        List<Node> arguments = call.list(Role.ARGUMENTS);
        if (arguments.size() != 1 || !Syntax.isStringLiteral(arguments.getFirst())) return false;
        if (arguments.getFirst().text().isEmpty()) return false;
        calls.put(call, arguments.getFirst());
        return true;
    }

    private boolean isComparedWithModule(Node main) {
        Variable own = parameter(CommonJsScope.MODULE);
        return own != null
                && !own.isReassigned()
                && isStrictlyCompared(main)
                && Syntax.parent(main).children().stream().anyMatch(operand -> variableOf(operand) == own);
    }

    private static boolean isStrictlyCompared(Node operand) {
        Node parent = Syntax.parent(operand);
        return Syntax.isBinary(parent, Operator.STRICT_EQUAL) || Syntax.isBinary(parent, Operator.STRICT_NOT_EQUAL);
    }

    private static boolean isPlainModuleUse(Node name) {
        Node use = Syntax.wrapped(name);
        Node user = Syntax.parent(use);
        if (!Syntax.isAccess(user) || use.role() != Role.EXPRESSION)
            return Probes.isOnlyTested(use) || isStrictlyCompared(use);
        Node key = user.optional(Role.ARGUMENT_EXPRESSION);
        boolean isExports = key == null
                ? Syntax.name(user).equals("exports")
                : Syntax.isStringLiteral(key) && key.text().equals("exports");
        return isExports && !Syntax.isCallee(Syntax.wrapped(user));
    }
}
