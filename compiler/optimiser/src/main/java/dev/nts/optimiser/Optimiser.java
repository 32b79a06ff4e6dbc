package dev.nts.optimiser;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Cause;
import dev.nts.analysis.RefusedException;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Normaliser;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.HostLink;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Names;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.ir.Verifier;
import dev.nts.ir.transform.Copier;
import dev.nts.optimiser.assume.Assumptions;
import dev.nts.optimiser.explain.Explanation;
import dev.nts.optimiser.explain.Findings;
import dev.nts.optimiser.explain.LibraryParts;
import dev.nts.optimiser.link.Goal;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.StaticValues;
import dev.nts.optimiser.pass.Pruning;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pipeline from HIR to MIR. */
public final class Optimiser {
    /**
     *
     * @param validate whether the program is to test every proved fact as it runs
     * @param stressGuards whether guards are to fail on purpose
     * @param verify whether to check the IR after every pass
     */
    public record Options(Goal goal, boolean validate, boolean stressGuards, boolean verify) {
        boolean optimise() {
            return goal != Goal.NOTHING;
        }
    }

    /**
     * @param usesPrebuilt whether it is to be linked with the prebuilt library
     * @param precision what the analysis proved, in a few words
     */
    public record Result(Program mir, boolean usesPrebuilt, String precision) {}

    /** The library for every program that has no facts about it. */
    public record Prebuilt(Program mir, Program outline) {}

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

    /**
     * @param outline gives that of {@link #prebuild}, and is asked only if the program needs it
     * @throws RefusedException if the program reaches code that cannot be compiled
     */
    public static Result run(Program hir, Library library, Options options, Supplier<Library> outline) {
        Optimiser optimiser = new Optimiser(hir, library, options);
        Analysed analysed = PassFailure.blame("analyse", Origin.GENERATED, optimiser::analyse);
        boolean usesPrebuilt = analysed == null || analysed.analysis().heap().isCoarse();
        Library prebuilt = usesPrebuilt ? outline.get() : Library.empty();
        Linker linker = optimiser.linker(analysed, prebuilt);
        Program mir = PassFailure.blame("specialise", Origin.GENERATED, () -> linker.link(hir.entry()));
        // The prebuilt library leaves its globals, and the list of the other strings, to the program.
        var roots = new Pruning.Roots(
                List.of(mir.entry()),
                prebuilt.definitions().globals().keySet(),
                usesPrebuilt ? List.of(StaticValues.PROGRAM_STRINGS) : List.of());
        new MirPipeline(mir, linker, options).run(roots);
        return new Result(mir, usesPrebuilt, analysed == null ? "none" : Precision.describe(analysed.analysis()));
    }

    /** Optimises the program as {@link #run} does, to tell what is left. */
    public static Explanation explain(Program hir, Library library, Options options, Supplier<Library> outline) {
        Optimiser optimiser = new Optimiser(hir, library, options);
        Analysed analysed = PassFailure.blame("analyse", Origin.GENERATED, optimiser::analyseWhole);
        List<Cause> coarseBecause = analysed.coarseBecause();
        Linker linker = optimiser.linker(analysed, coarseBecause.isEmpty() ? Library.empty() : outline.get());
        Findings observed = new Findings();
        linker.observeWith(observed);
        Program mir = PassFailure.blame("specialise", Origin.GENERATED, () -> linker.link(hir.entry()));
        List<Explanation.Finding> findings = observed.list(analysed.analysis());
        if (!coarseBecause.isEmpty()) return new Explanation(coarseBecause, findings, List.of());
        new MirPipeline(mir, linker, options).run(new Pruning.Roots(List.of(mir.entry()), List.of(), List.of()));
        return new Explanation(List.of(), findings, LibraryParts.of(mir));
    }

    /** Makes MIR of all that the library exports. None of the host layer is in it. */
    public static Prebuilt prebuild(Library library, Goal goal, boolean validate, boolean verify) {
        Options options = new Options(goal, validate, false, verify);
        Program nothing = new Program("", Map.of(), Definitions.empty());
        for (HostLink link : HostLink.allIn(library.definitions()))
            nothing.definitions().globals().put(link.name(), link.global(false));
        Linker linker = new Optimiser(nothing, library, options).linker(null, Library.empty());
        List<String> exports = library.namesStartingWith("").stream()
                .filter(name -> !name.contains("#") && isForEveryTarget(library, name))
                .toList();
        Program mir = PassFailure.blame("specialise", Origin.GENERATED, () -> linker.linkLibrary(exports));
        MirPipeline pipeline = new MirPipeline(mir, linker, options);
        pipeline.run(new Pruning.Roots(exports, List.of(), List.of()));
        return new Prebuilt(mir, Outline.of(mir, pipeline::isSmall));
    }

    private static boolean isForEveryTarget(Library library, String function) {
        String file = library.load(function).orElseThrow().header().origin().file();
        return Stream.of(Names.JAVA, Names.C, Names.C_API, Names.CAPABILITIES).noneMatch(file::startsWith);
    }

    /** Null for the generic path. */
    private @Nullable Analysed analyse() {
        if (options.optimise()) return analyseWhole();
        // The same programs are refused at every level, but only one that may be needs analysing.
        if (RefusalScan.mayRefuse(hir, library.definitions())) analyseWhole();
        return null;
    }

    private Linker linker(@Nullable Analysed analysed, Library outline) {
        return new Linker(
                analysed == null ? new Bodies(normalisedFunctions(), plainLibrary(), false) : analysed.bodies(),
                definitions,
                hir.definitions(),
                analysed == null ? null : analysed.analysis(),
                new Linker.Checks(options.validate(), options.stressGuards()),
                options.goal(),
                outline);
    }

    private record Analysed(Bodies bodies, Analysis analysis, List<Cause> coarseBecause) {}

    /** Each round that does not settle it gives up some assumptions, or the following of the library. */
    private Analysed analyseWhole() {
        Assumptions assumptions = new Assumptions();
        List<Cause> coarseBecause = List.of();
        long budget = BASE_BUDGET
                + BUDGET_PER_INSTRUCTION
                        * hir.functions().values().stream()
                                .mapToLong(IrFunction::size)
                                .sum();
        while (true) {
            boolean coarse = !coarseBecause.isEmpty();
            Map<String, IrFunction> functions = normalisedFunctions();
            assumptions.startRound();
            assumptions.rewrite(functions, definitions);
            if (options.verify()) functions.values().forEach(Verifier::verifyHir);
            Library provided = coarse
                    ? new PreparedHost(library, Optimiser::dropGuards)
                    : new PreparedHost(library, file -> assumptions.rewrite(file, definitions));
            Bodies bodies = new Bodies(functions, provided, true);
            Analysis analysis = Analysis.run(
                    bodies, definitions, hir.entry(), new Analysis.Options(coarse, budget, options.stressGuards()));

            if (analysis.isAbandoned()) {
                coarseBecause = analysis.whyAbandoned();
                assumptions.refuteAll();
                continue;
            }
            if (!assumptions.areConfirmedBy(analysis)) continue;
            if (!analysis.refusals().isEmpty()) throw new RefusedException(analysis.refusals());
            return new Analysed(bodies, analysis, coarseBecause);
        }
    }

    /** Where little is proved, nearly every function that has a typed instance also needs its general one. */
    private static void dropGuards(Map<String, IrFunction> file) {
        for (IrFunction function : file.values()) {
            Header header = function.header();
            if (header.isPlain())
                function.setHeader(header.withParameters(
                        Collections.nCopies(header.parameters().size(), Type.ANY)));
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
