package dev.nts.optimiser;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.RefusedException;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Normaliser;
import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.transform.Copier;
import dev.nts.optimiser.assume.Assumptions;
import dev.nts.optimiser.link.Linker;
import java.util.LinkedHashMap;
import java.util.Map;

/** The pipeline from HIR to MIR. */
public final class Optimiser {
    /**
     * @param optimise false for the generic path alone
     * @param validate whether the program is to test every proved fact as it runs
     * @param stressGuards whether guards are to fail on purpose
     * @param verify whether to check the IR after every pass
     */
    public record Options(boolean optimise, boolean validate, boolean stressGuards, boolean verify) {}

    /** @param hasWholeLibrary whether the library is unspecialised, and so as in every other such program */
    public record Result(Program mir, boolean hasWholeLibrary) {}

    // Steps of analysis, well above what programs need that do not reach for every built-in.
    private static final long BASE_BUDGET = 4_000_000;
    private static final long BUDGET_PER_INSTRUCTION = 200;

    private final Program hir;
    private final Library library;
    private final Options options;
    private final Definitions definitions = Definitions.empty();

    private Optimiser(Program hir, Library library, Options options) {
        this.hir = hir;
        this.library = library;
        this.options = options;
        definitions.addAll(library.definitions());
        definitions.addAll(hir.definitions());
    }

    /** @throws RefusedException if the program reaches code that cannot be compiled */
    public static Result run(Program hir, Library library, Options options) {
        Optimiser optimiser = new Optimiser(hir, library, options);
        Linker linker = PassFailure.blame("analyse", Origin.GENERATED, optimiser::analyse);
        Program mir = PassFailure.blame("specialise", Origin.GENERATED, () -> linker.link(hir.entry()));
        new MirPipeline(mir, linker.statics(), options).run();
        Analysis analysis = linker.analysis();
        return new Result(mir, analysis == null || analysis.heap().isCoarse());
    }

    private Linker analyse() {
        Linker.Checks checks = new Linker.Checks(options.validate(), options.stressGuards());
        if (!options.optimise()) {
            // The same programs are refused at every level, but only one that may be needs analysing.
            if (RefusalScan.mayRefuse(hir, library.definitions())) analyseWhole();
            return new Linker(
                    new Bodies(normalisedFunctions(), plainLibrary(), false),
                    definitions,
                    hir.definitions(),
                    null,
                    checks);
        }
        Analysed whole = analyseWhole();
        return new Linker(whole.bodies(), definitions, hir.definitions(), whole.analysis(), checks);
    }

    private record Analysed(Bodies bodies, Analysis analysis) {}

    /** Each round that does not settle it gives up some assumptions, or the following of the library. */
    private Analysed analyseWhole() {
        Assumptions assumptions = new Assumptions();
        boolean coarse = false;
        long budget = BASE_BUDGET
                + BUDGET_PER_INSTRUCTION
                        * hir.functions().values().stream()
                                .mapToLong(IrFunction::size)
                                .sum();
        while (true) {
            Map<String, IrFunction> functions = normalisedFunctions();
            assumptions.startRound();
            assumptions.rewrite(functions, definitions);
            if (options.verify()) functions.values().forEach(Verifier::verifyHir);
            Library provided =
                    coarse ? plainLibrary() : new PreparedHost(library, file -> assumptions.rewrite(file, definitions));
            Bodies bodies = new Bodies(functions, provided, true);
            Analysis analysis = Analysis.run(
                    bodies, definitions, hir.entry(), new Analysis.Options(coarse, budget, options.stressGuards()));
            if (analysis.isAbandoned()) {
                coarse = true;
                continue;
            }
            if (!assumptions.areConfirmedBy(analysis)) continue;
            if (!analysis.refusals().isEmpty()) throw new RefusedException(analysis.refusals());
            return new Analysed(bodies, analysis);
        }
    }

    /** With no rewrites, since lone instances may assume nothing. */
    private Library plainLibrary() {
        return new PreparedHost(library, _ -> {});
    }

    private Map<String, IrFunction> normalisedFunctions() {
        Map<String, IrFunction> functions = new LinkedHashMap<>();
        hir.functions().forEach((name, original) -> {
            IrFunction copy = Copier.copy(original);
            functions.put(name, PassFailure.blame("normalise", copy.header().origin(), () -> {
                Normaliser.run(copy);
                return copy;
            }));
        });
        return functions;
    }
}
