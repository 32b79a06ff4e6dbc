package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.lowering.modules.HostModules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists the places in a program's packages that throw, or find nothing, where Node would go on. */
final class PackageGaps {
    private static final int MAX_LINES = 20;

    private static final String HELP = "that matters only if it runs; it then throws an error that can be caught";
    private static final String HELP_FOR_CODE_FROM_TEXT =
            ". To do without code made from text, look for the package's option for a content security policy"
                    + " (often `jitless` or `noEval`), precompile with its own tool, or choose another package";
    private static final Comparator<Origin> SOURCE_ORDER =
            Comparator.comparing(Origin::file).thenComparingInt(Origin::line).thenComparingInt(Origin::column);

    private final HostModules host;

    /** The places of each cause: those in code that loading a module runs, and the rest. */
    private final Map<String, SortedSet<Origin>> atLoad = new TreeMap<>();

    private final Map<String, SortedSet<Origin>> later = new TreeMap<>();
    private final Set<Origin> seen = new HashSet<>();

    private PackageGaps(HostModules host) {
        this.host = host;
    }

    /** Reads the HIR and not the analysis, so that the list is the same with and without optimisation. */
    static Optional<Diagnostic> in(Program hir, HostModules host, Places names) {
        var gaps = new PackageGaps(host);
        Set<String> loading = LoadTimeCode.in(hir);
        hir.functions().forEach((name, function) -> {
            var places = loading.contains(name) ? gaps.atLoad : gaps.later;
            if (function.header().has(Header.Trait.PACKAGE)) function.forEachInstr(instr -> gaps.visit(instr, places));
        });
        return gaps.seen.isEmpty() ? Optional.empty() : Optional.of(gaps.warning(names));
    }

    private Diagnostic warning(Places names) {
        List<String> lines = new ArrayList<>(List.of("packages hold code that cannot be compiled:"));
        atLoad.forEach((cause, origins) ->
                origins.forEach(origin -> lines.add(names.of(origin) + ": as the module loads: " + cause)));
        later.entrySet().stream().limit(MAX_LINES).forEach(entry -> {
            int others = entry.getValue().size() - 1;
            lines.add(names.of(entry.getValue().getFirst()) + ": " + entry.getKey()
                    + (others == 0 ? "" : " (and " + others + " more)"));
        });
        if (later.size() > MAX_LINES) lines.add("and " + (later.size() - MAX_LINES) + " more causes");
        boolean compilesText = Stream.concat(atLoad.keySet().stream(), later.keySet().stream())
                .anyMatch(cause -> cause.endsWith("cannot be compiled ahead of time"));
        return Diagnostic.error(String.join("\n", lines), HELP + (compilesText ? HELP_FOR_CODE_FROM_TEXT : ""))
                .asWarning();
    }

    private void visit(Instr instr, Map<String, SortedSet<Origin>> places) {
        // A probe is marked just before the read that it makes, at the same place.
        causeOf(instr)
                .filter(_ -> seen.add(instr.origin()))
                .ifPresent(cause -> places.computeIfAbsent(cause, _ -> new TreeSet<>(SOURCE_ORDER))
                        .add(instr.origin()));
    }

    private Optional<String> causeOf(Instr instr) {
        if (handsOnFunction(instr))
            return Optional.of(
                    "`Function` is extended or handed on here, and what it makes cannot be compiled ahead of time");
        return instr.op() instanceof Op.Refuse refusal
                ? Optional.of(refusal.cause())
                : missingIn(instr).map(Builtin.Missing::cause);
    }

    /** A class that extends it, at once or through a mixin, calls it by the name {@code super}. */
    private static boolean handsOnFunction(Instr instr) {
        boolean isHeritage = instr.op() instanceof Op.CallDirect(String helper) && helper.equals("inheritedPrototype");
        return (isHeritage || instr.op() instanceof Op.Call)
                && instr.operands().stream()
                        .skip(isHeritage ? 0 : 2)
                        .anyMatch(value -> value.is(Operation.GET_GLOBAL)
                                && text(value.operand(0)).equals("Function"));
    }

    private Optional<Builtin.Missing> missingIn(Instr instr) {
        if (instr.is(Operation.GET_GLOBAL)) return host.missingGlobal(text(instr.operand(0)));
        if (!instr.is(Operation.GET) || !instr.operand(0).is(Operation.GET_GLOBAL)) return Optional.empty();
        return host.missingMember(text(instr.operand(0).operand(0)), text(instr.operand(1)));
    }

    private static String text(Instr value) {
        return value.constant() instanceof Constant.Text(String text) ? text : "";
    }
}
