package dev.nts.analysis;

import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers the reachable places that cannot be compiled, and how each was reached. */
final class Refusals {
    private record Candidate(Site site, HeapObject start, Atom key) {}

    private final Heap heap;
    private final Set<String> packageFiles;
    private final Map<Origin, Refusal> refused = new LinkedHashMap<>();
    private final Set<Candidate> candidates = new LinkedHashSet<>();
    private final Set<Site> named = new LinkedHashSet<>();
    private final Set<Site> withLocale = new LinkedHashSet<>();

    Refusals(Heap heap, Collection<IrFunction> program) {
        this.packageFiles = program.stream()
                .map(IrFunction::header)
                .filter(header -> header.has(Header.Trait.PACKAGE))
                .map(header -> header.origin().file())
                .collect(Collectors.toSet());
        this.heap = heap;
    }

    /** Tells whether that fails the build. */
    boolean refuse(Site site, String cause, String help) {
        Site caller = site.instance().cause();
        // A stub of C bindings is the program's, but is named as the library is. Its caller is to blame.
        if (caller != null
                && site.instr().origin().inLibrary()
                && !site.instance().header().isProvided()) return refuse(caller, cause, help);
        Origin at = site.instr().origin();
        if (!isRefusable(site)) return false;
        refused.computeIfAbsent(at, _ -> new Refusal(at, cause, help, chain(site.instance())));
        return true;
    }

    /** Notes a read of a member that we lack, and tells whether it is refused unless the program supplies it. */
    boolean suspect(Site site, HeapObject start, Keys keys) {
        if (start.equals(heap.world()) || !isRefusable(site) || keys.isWild()) return false;
        keys.names().forEach(key -> candidates.add(new Candidate(site, start, key)));
        return true;
    }

    /** Whether the site may be using what a refused read gave. That has every member, so that the code after it is seen. */
    boolean mayFollowRefusal(Site site) {
        return !(refused.isEmpty() && candidates.isEmpty()) && isRefusable(site);
    }

    /** A package often holds such code on a path that never runs; there it throws instead. */
    private boolean isRefusable(Site site) {
        Origin at = site.instr().origin();
        return !at.inLibrary() && !packageFiles.contains(at.file());
    }

    /** With no facts about the library, a read can be judged only by how it is written. */
    void suspectByName(Site site) {
        named.add(site);
    }

    /** Likewise for a call that may ask for a locale that we lack. */
    void suspectLocale(Site call) {
        if (LocaleCalls.passesLocale(call.instr())) withLocale.add(call);
    }

    List<Refusal> confirmed(Collection<IrFunction> program) {
        Set<Constant> defined = named.isEmpty() && withLocale.isEmpty() ? Set.of() : definedKeys(program);
        for (Site call : withLocale) {
            if (defined.contains(Constant.of(LocaleCalls.methodOf(call.instr())))) continue;
            LocaleCalls.gapAt(call).ifPresent(gap -> refuse(call, gap.cause(), gap.help()));
        }
        for (Site site : named) {
            Builtin.Missing missing = findByName(site.instr());
            if (missing != null && !defined.contains(missing.key())) refuse(site, missing.cause(), missing.help());
        }
        for (Candidate candidate : candidates) {
            Builtin.Missing missing = find(candidate.start(), candidate.key(), new HashSet<>());
            if (missing != null) refuse(candidate.site(), missing.cause(), missing.help());
        }
        return List.copyOf(refused.values());
    }

    private static Set<Constant> definedKeys(Collection<IrFunction> program) {
        Set<Constant> keys = new HashSet<>();
        Set<Operation> defining = EnumSet.copyOf(Operation.DEFINITIONS);
        defining.addAll(List.of(Operation.SET, Operation.SET_SLOPPY));
        program.forEach(function -> function.forEachInstr(instr -> {
            if (instr.op() instanceof Op.NewObject(List<Constant> literal)) keys.addAll(literal);
            if (defining.stream().anyMatch(instr::is) && instr.operand(1).constant() instanceof Constant key)
                keys.add(key);
        }));
        return keys;
    }

    /** A global, or what a chain of members leads to from one. Any other holder might be an object that has a member of that name. */
    private Builtin.@Nullable Missing findByName(Instr read) {
        return memberReadBy(read) instanceof Builtin.Missing missing ? missing : null;
    }

    private Builtin.@Nullable Member memberReadBy(Instr read) {
        Builtin holder = null;
        if (read.is(Operation.GET_GLOBAL)) holder = global();
        else if (read.is(Operation.GET)) holder = builtinReadBy(Refinements.original(read.operand(0)));
        return holder != null && read.operands().getLast().constant() instanceof Constant key
                ? heap.definitions().member(holder, key)
                : null;
    }

    private @Nullable Builtin builtinReadBy(Instr read) {
        return memberReadBy(read) instanceof Builtin.Data(var _, Constant.BuiltinRef(String name), var _)
                ? heap.definitions().builtin(name)
                : null;
    }

    private Builtin global() {
        return heap.definitions().builtin(Names.GLOBAL_OBJECT);
    }

    private Builtin.@Nullable Missing find(HeapObject object, Atom key, Set<HeapObject> visited) {
        if (!visited.add(object)) return null;
        Builtin.Missing missing = Lookup.missing(heap, object, key);
        if (missing != null) return heap.property(object, key).has(Property.TOUCHED) ? null : missing;
        for (HeapObject prototype : HeapObject.in(heap.prototypes(object))) {
            Builtin.Missing inherited = find(prototype, key, visited);
            if (inherited != null) return inherited;
        }
        return null;
    }

    private static List<Refusal.Step> chain(Instance reached) {
        List<Refusal.Step> steps = new ArrayList<>();
        String callee = reached.header().displayName();
        for (Site cause = reached.cause();
                cause != null;
                cause = cause.instance().cause()) {
            if (cause.instr().origin().inLibrary()) continue;
            steps.add(new Refusal.Step(callee, cause.instr().origin()));
            callee = cause.instance().header().displayName();
        }
        return steps.reversed();
    }
}
