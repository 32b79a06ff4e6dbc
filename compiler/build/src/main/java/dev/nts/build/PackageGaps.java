package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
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
import java.util.stream.Collectors;

/** Lists the places in a program's packages that throw, or find nothing, where Node would go on. */
final class PackageGaps {
    private static final int MAX_LINES = 20;

    private final HostModules host;
    /** The places of each cause. */
    private final Map<String, SortedSet<Origin>> places = new TreeMap<>();

    private final Set<Origin> seen = new HashSet<>();

    private PackageGaps(HostModules host) {
        this.host = host;
    }

    /** Reads the HIR and not the analysis, so that the list is the same with and without optimisation. */
    static Optional<Diagnostic> in(Program hir, HostModules host, Places names) {
        var gaps = new PackageGaps(host);
        for (IrFunction function : hir.functions().values()) {
            if (function.header().has(Header.Trait.PACKAGE)) function.forEachInstr(gaps::visit);
        }
        if (gaps.places.isEmpty()) return Optional.empty();
        List<String> lines = new ArrayList<>(List.of("packages hold code that cannot be compiled:"));
        gaps.places.forEach((cause, origins) -> lines.add(names.of(origins.getFirst()) + ": " + cause
                + (origins.size() == 1 ? "" : " (and " + (origins.size() - 1) + " more)")));
        String shown = lines.stream().limit(MAX_LINES + 1).collect(Collectors.joining("\n"));
        String rest =
                gaps.places.size() > MAX_LINES ? "\nand " + (gaps.places.size() - MAX_LINES) + " more causes" : "";
        return Optional.of(Diagnostic.error(
                        shown + rest, "that matters only if it runs; it then throws an error that can be caught")
                .asWarning());
    }

    private void visit(Instr instr) {
        // A probe is marked just before the read that it makes, at the same place.
        causeOf(instr)
                .filter(_ -> seen.add(instr.origin()))
                .ifPresent(cause -> places.computeIfAbsent(
                                cause,
                                _ -> new TreeSet<>(Comparator.comparing(Origin::file)
                                        .thenComparingInt(Origin::line)
                                        .thenComparingInt(Origin::column)))
                        .add(instr.origin()));
    }

    private Optional<String> causeOf(Instr instr) {
        return instr.op() instanceof Op.Refuse refusal
                ? Optional.of(refusal.cause())
                : missingIn(instr).map(Builtin.Missing::cause);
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
