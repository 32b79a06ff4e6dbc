package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.LocalAnalysis;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.guess.Guess;
import dev.nts.analysis.guess.Guesses;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.optimiser.pass.StackChecks;
import dev.nts.optimiser.regexp.RegExpLiterals;
import dev.nts.optimiser.specialise.Entries;
import dev.nts.optimiser.specialise.Specialiser;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes MIR of each function as something refers to it, starting from the entry. A function has one MIR
 * body for each of its instances that is called.
 */
public final class Linker {
    /** The checks that a build makes at run time. */
    public record Checks(boolean validate, boolean stressGuards) {}

    /** Hears of each instruction once it is translated, to the MIR values numbered from {@code firstId} on. */
    public interface Observer {
        void translated(Instance instance, Instr source, IrFunction mir, int firstId);
    }

    private final Bodies bodies;
    private final Definitions definitions;
    private final @Nullable Analysis analysis;
    private final Checks checks;
    private final Library outline;
    private final LocalAnalysis local;
    private final Definitions output = Definitions.empty();
    private final Map<String, IrFunction> functions = new LinkedHashMap<>();
    private final Layouts layouts;
    private final Variables variables;
    private final StaticValues statics;
    private final RegExpLiterals regExps = new RegExpLiterals(this);
    private @Nullable Guesses guesses;
    private final Compactness compactness;
    private Observer observer = (_, _, _, _) -> {};
    private final Set<String> invoked = new HashSet<>();
    private final Map<Instance, Signature> signatures = new HashMap<>();
    private final Map<String, Integer> instanceCounts = new HashMap<>();
    private final Set<String> entries = new HashSet<>();
    private final Deque<Supplier<IrFunction>> pending = new ArrayDeque<>();

    /**
     * @param definitions those of the library and the program together
     * @param analysis null for the generic path
     * @param outline that of the prebuilt library; empty if the program is to have its own
     */
    public Linker(
            Bodies bodies,
            Definitions definitions,
            Definitions program,
            @Nullable Analysis analysis,
            Checks checks,
            Goal goal,
            Library outline) {
        this.bodies = bodies;
        this.definitions = definitions;
        this.analysis = analysis;
        this.checks = checks;
        compactness = new Compactness(this, goal);
        this.outline = outline;
        output.addAll(outline.definitions());
        local = new LocalAnalysis(bodies, definitions, analysis);
        variables = new Variables(definitions, program, output, analysis);
        layouts = new Layouts(bodies, output, analysis);
        statics = new StaticValues(this, output);
        if (analysis == null) return;
        for (HeapObject object : analysis.heap().objects()) {
            Header function = object.function();
            if (function != null && object.state().has(HeapObject.INVOKED)) invoked.add(function.name());
        }
    }

    public Program link(String entry) {
        String start = "#start";
        pending.add(() -> Entries.start(this, start, bodies.header(entry)));
        for (IrFunction function : bodies.programFunctions()) {
            if (function.header().has(Header.Trait.EXPORTED))
                pending.add(() -> Entries.exported(this, function.header()));
        }
        if (hasPrebuilt()) statics.lower(new Constant.DataRef(StaticValues.PROGRAM_STRINGS));
        for (Global global : outline.definitions().globals().values()) {
            if (global.initial() instanceof Constant.DataRef(String data)) statics.declareIfPrebuilt(data);
        }
        HostLink.allIn(outline.definitions()).forEach(link -> variables.define(link.name(), statics));
        return finish(start);
    }

    /** Makes the lone instances of these functions, and all that they lead to. */
    public Program linkLibrary(Collection<String> roots) {
        String strings = StaticValues.PROGRAM_STRINGS;
        output.data().put(strings, new StaticData.External(strings, BufferKind.SLOTS.typeName()));
        roots.forEach(root -> require(local.analyse(root)));
        return finish("");
    }

    public void observeWith(Observer newObserver) {
        observer = newObserver;
    }

    public Observer observer() {
        return observer;
    }

    public Library outline() {
        return outline;
    }

    public boolean hasPrebuilt() {
        return !outline.definitions().structs().isEmpty();
    }

    public Compactness compactness() {
        return compactness;
    }

    private Program finish(String start) {
        require(local.analyse(StackChecks.OVERFLOW));
        do {
            while (!pending.isEmpty()) {
                IrFunction function = pending.remove().get();
                functions.put(function.name(), function);
            }
        } while (statics.finishOne());
        return new Program(start, functions, output);
    }

    public Bodies bodies() {
        return bodies;
    }

    public Definitions definitions() {
        return definitions;
    }

    /** The MIR's definitions so far. */
    public Definitions output() {
        return output;
    }

    public @Nullable Analysis analysis() {
        return analysis;
    }

    public Guesses guesses() {
        if (guesses == null) guesses = new Guesses(Objects.requireNonNull(analysis), bodies);
        return guesses;
    }

    /** Whether the program's function may be run through the generic convention. */
    public boolean isInvoked(Header function) {
        return invoked.contains(function.name());
    }

    /**
     * How a value is held. Where little is proved, a number that is probably an integer stays boxed: testing its
     * tag costs less than converting it to a double and back.
     */
    public Rep repOf(Instance instance, Instr value) {
        Rep rep = Reps.of(instance.flow(value));
        boolean guesses = rep == Rep.F64 && hasPrebuilt() && instance.context() != Instance.Context.ALONE;
        return guesses && !guesses().of(value).may(Guess.FRACTION) ? Rep.VALUE : rep;
    }

    public Checks checks() {
        return checks;
    }

    public LocalAnalysis local() {
        return local;
    }

    public Layouts layouts() {
        return layouts;
    }

    public Variables variables() {
        return variables;
    }

    public StaticValues statics() {
        return statics;
    }

    public RegExpLiterals regExps() {
        return regExps;
    }

    /** Puts a function that was written in MIR in the program, and gives its address. */
    public Constant addGenerated(IrFunction function) {
        pending.add(() -> function);
        return new Constant.CodeRef(function.name());
    }

    /** Puts the instance's function in the program. */
    public Signature require(Instance instance) {
        Signature known = signatures.get(instance);
        if (known != null) return known;
        String name = instance.header().name();
        if (instance.context() != Instance.Context.ALONE) name += "#" + instanceCounts.merge(name, 1, Integer::sum);
        Signature signature = Signature.of(name, instance, local.tests().types());
        signatures.put(instance, signature);
        add(name, () -> Specialiser.run(this, instance, signature));
        return signature;
    }

    private void add(String name, Supplier<IrFunction> make) {
        pending.add(() -> outline.load(name)
                .filter(stub -> !stub.header().has(Header.Trait.INLINE))
                .orElseGet(make));
    }

    /** The code that the generic convention calls, or null if nothing ever invokes the function so. */
    Constant entry(Header function, boolean constructs) {
        boolean isClassCall = !constructs && function.kind() == Header.Kind.CLASS;
        boolean mayRun = analysis == null || !analysis.follows(function) || invoked.contains(function.name());
        if (!isClassCall && !(mayRun && Analysis.accepts(function, constructs))) return Constant.NULL;
        String name = isClassCall ? "#callClass" : function.name() + (constructs ? "#construct" : "#call");
        if (constructs && function.has(Header.Trait.IGNORES_NEW)) name = Entries.CONSTRUCT_BY_CALLING;
        return addEntry(name, function, constructs);
    }

    private Constant addEntry(String name, Header function, boolean constructs) {
        if (entries.add(name)) add(name, () -> Entries.generic(this, name, function, constructs));
        return new Constant.CodeRef(name);
    }
}
