package dev.nts.metadata.bundle;

import dev.nts.metadata.bundle.Value.Special;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.function.Predicate;

/** One pass over the parsed bundle: finds where tracked values arise other than by name, and has them followed. */
final class Analysis {
    private final Bundle bundle;
    private final Index index;
    private final Findings findings;
    private final Origins origins;
    private final Callees callees;
    private final Keys keys;
    private final Modules modules;
    private final Tracker tracker;
    private final Receivers receivers;
    private final StrayNames strayNames;

    Analysis(Bundle bundle, Index index, NativeSide nativeSide, Predicate<Site> isInDeclaredFile) {
        this.bundle = bundle;
        this.index = index;
        findings = new Findings(bundle, isInDeclaredFile);
        origins = new Origins(index);
        callees = new Callees(index, origins);
        keys = new Keys(origins, callees, index.computed);
        modules = new Modules(bundle, index, findings);
        tracker = new Tracker(index, findings, keys, callees, modules, nativeSide::isNamespace);
        receivers = new Receivers(index, origins, callees, nativeSide);
        strayNames = new StrayNames(index, origins, findings, nativeSide);
    }

    Usage run() {
        index.imports.forEach(specifier -> modules.load(keys.of(specifier), specifier));
        index.receivers.forEach((owner, uses) -> {
            if (getsGlobalReceiver(owner, uses)) uses.forEach(use -> tracker.flow(use, Special.GLOBAL));
        });
        for (Node read : Index.at(index.reads, "constructor")) {
            if (Syntax.isAccess(read) && isFunction(read.child(Role.EXPRESSION))) tracker.flow(read, Special.FUNCTION);
        }
        Index.at(index.reads, "createRequire")
                .forEach(read -> tracker.deliver(read, new Value.Returning(Special.REQUIRE)));
        Index.at(index.reads, "classNamed").forEach(read -> tracker.deliver(read, Special.LOOKUP));
        tracker.run();
        // Any function may be called with the global object for its receiver.
        if (tracker.handsGlobalOn || !index.receivers.isEmpty()) {
            index.reads.forEach(strayNames::note);
            keys.computed().forEach(strayNames::note);
        }
        Index.at(index.reads, "forName").forEach(this::noteReflection);
        Index.at(index.reads, "loadClass").forEach(this::noteReflection);
        noteMembers(findings.usage);
        noteStrings(findings.usage);
        return findings.usage;
    }

    private boolean getsGlobalReceiver(Node owner, List<Node> thisUses) {
        if (!index.scopes.isSloppy(owner)) return false;
        if (owner.is(Kind.SOURCE_FILE)) return true;
        // A constructor that may be called without `new` tests its receiver, and goes no further with the global one.
        if (thisUses.stream().anyMatch(use -> Syntax.isBinary(Syntax.parent(use), Operator.INSTANCEOF))) return false;
        List<Node> uses = origins.usesOf(owner);
        return uses != null && uses.stream().anyMatch(Analysis::isCalledAlone);
    }

    private static boolean isCalledAlone(Node function) {
        if (Syntax.callOf(function) instanceof Node call) return call.is(Kind.CALL_EXPRESSION);
        Node access = Syntax.parent(Syntax.outside(function));
        if (!Syntax.isAccess(access)
                || !Syntax.name(access).matches("call|apply")
                || !(Syntax.callOf(access) instanceof Node call)) return false;
        Node receiver = Syntax.argument(call, 0);
        return receiver == null
                || receiver.is(Kind.NULL_KEYWORD)
                || receiver.is(Kind.VOID_EXPRESSION)
                || receiver.text().equals("undefined");
    }

    /** The {@code constructor} of a function, or of a function's prototype, makes code from strings. */
    private boolean isFunction(Node expression) {
        for (Node origin : origins.of(expression)) {
            if (Syntax.isFunction(origin) || Syntax.isClass(origin)) return true;
            if (Syntax.isAccess(origin) && Syntax.name(origin).equals("constructor")) return true;
            if (callees.builtIn(origin)
                    .matches("(Object|Array|String)((\\.prototype)?\\.(?!prototype)\\w+)?|Function(\\.prototype)?"))
                return true;
            if (origin.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                    && origin.child(Role.EXPRESSION).is(Kind.ARRAY_LITERAL_EXPRESSION)) return true;
            boolean isPrototype = origin.is(Kind.CALL_EXPRESSION)
                    && callees.builtIn(origin.child(Role.EXPRESSION)).endsWith(".getPrototypeOf");
            if (isPrototype
                    && origin.has(Role.ARGUMENTS)
                    && origins.of(origin.child(Role.ARGUMENTS)).stream().anyMatch(Syntax::isFunction)) return true;
        }
        return false;
    }

    /** A class that Java finds by a name whose end is not known may be any in the package. */
    private void noteReflection(Node forName) {
        if (!Syntax.isAccess(forName) || !(Syntax.callOf(forName) instanceof Node call)) return;
        for (String name : keys.of(Syntax.argument(call, 0))) {
            int dot = name.lastIndexOf('.', name.indexOf(Keys.ANY));
            if (!name.contains(Keys.ANY)) findings.name(name.replace('$', '.'), call);
            else if (dot > 0) findings.whole(name.substring(0, dot), call);
        }
    }

    private void noteMembers(Usage usage) {
        index.reads.forEach((name, uses) -> noteMember(name, uses, usage));
        index.writes.forEach((name, uses) -> noteMember(name, uses, usage));
        keys.computed().forEach((name, uses) -> noteMember(name, uses, usage));
        usage.ownMembers.addAll(index.definitions.keySet());
        index.writes.forEach((name, targets) -> {
            if (targets.stream()
                    .anyMatch(target -> target.child(Role.EXPRESSION).is(Kind.THIS_KEYWORD)))
                usage.ownMembers.add(name);
        });
    }

    private void noteMember(String name, List<Node> uses, Usage usage) {
        if (usage.members.containsKey(name)) return;
        uses.stream()
                .filter(use -> receivers.mayBeUnnamed(use, name))
                .findFirst()
                .ifPresent(use -> usage.members.put(name, bundle.site(use)));
    }

    private void noteStrings(Usage usage) {
        index.strings.forEach((text, node) -> {
            Site site = bundle.site(node);
            usage.strings.put(text, site);
            CoreBindings.readMarkup(text, _ -> site, usage);
        });
        for (Node value : Index.at(index.definitions, "expression")) {
            keys.of(value).forEach(expression -> CoreBindings.readExpression(expression, bundle.site(value), usage));
        }
    }
}
