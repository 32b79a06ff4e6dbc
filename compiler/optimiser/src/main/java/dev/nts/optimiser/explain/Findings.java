package dev.nts.optimiser.explain;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Cause;
import dev.nts.analysis.Causes;
import dev.nts.analysis.Guards;
import dev.nts.analysis.Instance;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.regexp.RegExpLiterals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches what each instruction of the program is translated to, so that it reports what was really emitted. */
public final class Findings implements Linker.Observer {
    private record Translation(Instance instance, Instr source, IrFunction mir, int firstId, int endId) {}

    /** An operand, and the part of it that stands in the way. */
    private record Obstacle(int operand, String text, Predicate<Flow> part) {}

    private static final int MOST_KINDS_NAMED = 4;
    private static final Pattern GENERIC_CALLS = Pattern.compile("\\w+Cached|call\\d|callMany|constructMany");
    private static final Predicate<Flow> UNKNOWN = Causes::isUnknown;
    private static final Predicate<Flow> NOT_NUMBER = flow -> flow.may(~Flow.NUMBER);

    private final List<Translation> translations = new ArrayList<>();
    private final Map<IrFunction, NavigableMap<Integer, Instr>> emitted = new HashMap<>();

    @Override
    public void translated(Instance instance, Instr source, IrFunction mir, int firstId) {
        if (!source.origin().inLibrary() && !mir.header().has(Header.Trait.FALLBACK))
            translations.add(new Translation(instance, source, mir, firstId, mir.valueCount()));
    }

    /** Call this before any pass has changed the MIR. */
    public List<Explanation.Finding> list(Analysis analysis) {
        Causes causes = new Causes(analysis);
        Map<List<Object>, Explanation.Finding> findings = new LinkedHashMap<>();
        for (Translation each : translations) {
            Stream.of(
                            generic(each, causes),
                            interpreted(each),
                            boxed(each, causes),
                            declaredTypes(each, analysis, causes))
                    .flatMap(Optional::stream)
                    .forEach(finding -> findings.putIfAbsent(List.of(finding.at(), finding.text()), finding));
        }
        return findings.values().stream()
                .sorted(Comparator.comparing(
                        Explanation.Finding::at,
                        Comparator.comparing(Origin::file)
                                .thenComparingInt(Origin::line)
                                .thenComparingInt(Origin::column)))
                .toList();
    }

    private Optional<Explanation.Finding> generic(Translation each, Causes causes) {
        Collection<Instr> code = codeOf(each);
        String subject = subjectOf(each.source());
        if (subject.isEmpty() || code.stream().noneMatch(Findings::isGeneric)) return Optional.empty();
        Obstacle obstacle = obstacleTo(each);
        boolean hasFastPath = code.stream().anyMatch(instr -> instr.op() instanceof Op.Branch);
        boolean isCached = code.stream()
                .anyMatch(instr -> instr.op() instanceof Op.CallDirect(String name) && name.endsWith("Cached"));
        Explanation.Kind kind = hasFastPath && !isCached ? Explanation.Kind.GUARDED : Explanation.Kind.DYNAMIC;
        String text =
                subject + (isCached ? " uses an inline cache: " : hasFastPath ? " has a slow path: " : " is generic: ");
        List<Cause> chain = obstacle.operand() < 0
                ? List.of()
                : causes.of(each.instance(), each.source().operand(obstacle.operand()), obstacle.part());
        return Optional.of(finding(each, kind, text + obstacle.text(), chain));
    }

    private Optional<Explanation.Finding> interpreted(Translation each) {
        boolean isLeft = each.source().op() instanceof Op.CallDirect(String callee)
                && callee.startsWith(RegExpLiterals.COMPILE)
                && codeOf(each).stream().anyMatch(instr -> instr.op() instanceof Op.CallDirect);
        String text = "the regular expression is interpreted: it uses a rare feature, or is past the limits of size";
        return isLeft ? Optional.of(finding(each, Explanation.Kind.DYNAMIC, text, List.of())) : Optional.empty();
    }

    private static boolean isGeneric(Instr instr) {
        if (instr.op() instanceof Op.CallKernel(KernelFunction kernel))
            return kernel.name().equals("invoke");
        return instr.op() instanceof Op.CallDirect(String name)
                && (Operation.implementedBy(name).isPresent()
                        || GENERIC_CALLS.matcher(name).matches());
    }

    /** Empty for what has no faster form, such as defining a class. */
    private static String subjectOf(Instr source) {
        if (source.op() instanceof Op.Call(String callee)) return "the call of " + callee;
        if (source.op() instanceof Op.Construct(String callee)) return "new " + callee;
        if (!(source.op() instanceof Op.Generic(Operation operation))) return "";
        if (Operation.ARITHMETIC.contains(operation)) return "the arithmetic";
        if (Operation.ORDERINGS.contains(operation)) return "the comparison";
        String place =
                source.operands().size() > 1 && source.operand(1).constant() instanceof Constant.Text(String name)
                        ? "." + name
                        : "an element";
        return switch (operation) {
            case GET, GET_LISTED, GET_ENUMERATED -> "reading " + place;
            case SET, SET_SLOPPY -> "writing " + place;
            case GET_PRIVATE, SET_PRIVATE -> "the private field";
            case STRICT_EQUALS, LOOSE_EQUALS -> "the comparison";
            case COPY_PROPERTIES -> "the spread";
            default -> "";
        };
    }

    private static Obstacle obstacleTo(Translation each) {
        Instr source = each.source();
        IntFunction<Flow> flow = index -> each.instance().flow(source.operand(index));
        if (!(source.op() instanceof Op.Generic(Operation operation)))
            return new Obstacle(0, "the callee may be " + describe(flow.apply(0)), value -> value.may(Flow.OBJECT));
        if (operation == Operation.COPY_PROPERTIES) return new Obstacle(-1, "its keys are copied at run time", UNKNOWN);
        if (!Operation.ON_ONE_PROPERTY.contains(operation) && !Operation.ON_PRIVATE_NAMES.contains(operation)) {
            int index = NOT_NUMBER.test(flow.apply(0)) ? 0 : source.operands().size() - 1;
            return new Obstacle(index, "an operand may be " + describe(flow.apply(index)), NOT_NUMBER);
        }
        if (UNKNOWN.test(flow.apply(0)))
            return new Obstacle(0, "the receiver may be " + describe(flow.apply(0)), UNKNOWN);
        boolean isNamed = source.operand(1).constant() instanceof Constant.Text;
        if (isNamed && Causes.lacksLayout(flow.apply(0)))
            return new Obstacle(0, "the receiver has no fixed layout", Causes::lacksLayout);
        if (flow.apply(0).may(Flow.PRIMITIVE & ~Flow.STRING))
            return new Obstacle(
                    0,
                    "the receiver may also be " + describe(flow.apply(0).only(Flow.PRIMITIVE & ~Flow.STRING)),
                    value -> value.may(Flow.PRIMITIVE & ~Flow.STRING));
        if (isNamed || source.operand(1).constant() instanceof Constant.Symbol)
            return new Obstacle(
                    -1, "the property is added late, may be deleted, or differs between receivers", UNKNOWN);
        if (NOT_NUMBER.test(flow.apply(1)))
            return new Obstacle(1, "the key is computed, and may be " + describe(flow.apply(1)), NOT_NUMBER);
        return new Obstacle(-1, "the index may be out of bounds or at a hole", UNKNOWN);
    }

    /** Arithmetic on a value that has to be tested first, though it never needs generic code. */
    private Optional<Explanation.Finding> boxed(Translation each, Causes causes) {
        Instr source = each.source();
        if (!(source.op() instanceof Op.Generic(Operation operation)) || !Operation.ARITHMETIC.contains(operation))
            return Optional.empty();
        for (Instr operand : source.operands()) {
            Flow flow = each.instance().flow(operand);
            if (!flow.may(Flow.NUMBER) || !NOT_NUMBER.test(flow) || !flow.is(Flow.NUMBER | Flow.NULLISH | Flow.BOOLEAN))
                continue;
            String text = "a number is boxed, since it may also be " + describe(flow.without(Flow.NUMBER));
            Predicate<Flow> others = value -> value.may(flow.kinds() & ~Flow.NUMBER);
            return Optional.of(
                    finding(each, Explanation.Kind.BOXED, text, causes.of(each.instance(), operand, others)));
        }
        return Optional.empty();
    }

    private Optional<Explanation.Finding> declaredTypes(Translation each, Analysis analysis, Causes causes) {
        if (!(each.source().op() instanceof Op.Call(String callee))) return Optional.empty();
        List<Instr> arguments =
                each.source().operands().subList(2, each.source().operands().size());
        for (HeapObject target :
                HeapObject.in(each.instance().flow(each.source().operand(0)))) {
            Header function = target.function();
            if (function == null || analysis.instance(function.name(), Instance.Context.TYPED) == null) continue;
            for (int i = 0; i < arguments.size(); i++) {
                int others = ~Guards.expected(function, i);
                Flow lying = each.instance().flow(arguments.get(i)).only(others);
                if (lying.isNone()) continue;
                String text = "argument " + (i + 1) + " of " + callee + " is tested against its type: it may be "
                        + describe(lying);
                return Optional.of(finding(
                        each,
                        Explanation.Kind.GUARDED,
                        text,
                        causes.of(each.instance(), arguments.get(i), flow -> flow.may(lying.kinds()))));
            }
        }
        return Optional.empty();
    }

    private Collection<Instr> codeOf(Translation each) {
        NavigableMap<Integer, Instr> byId = emitted.computeIfAbsent(each.mir(), mir -> {
            NavigableMap<Integer, Instr> instrs = new TreeMap<>();
            mir.forEachInstr(instr -> instrs.put(instr.id(), instr));
            return instrs;
        });
        return byId.subMap(each.firstId(), each.endId()).values();
    }

    private static Explanation.Finding finding(
            Translation each, Explanation.Kind kind, String text, List<Cause> chain) {
        return new Explanation.Finding(
                each.source().origin(), kind, each.instance().body().isInLoop(each.source()), text, chain);
    }

    private static String describe(Flow flow) {
        if (flow.covers(Flow.ANYTHING)) return "anything";
        Map<Integer, String> words = new TreeMap<>(Map.of(
                Flow.UNDEFINED, "undefined",
                Flow.NULL, "null",
                Flow.BOOLEAN, "a boolean",
                Flow.NUMBER, "a number",
                Flow.STRING, "a string",
                Flow.SYMBOL, "a symbol",
                Flow.BIGINT, "a bigint"));
        int sites = HeapObject.in(flow).size();
        words.put(
                Flow.OBJECT,
                UNKNOWN.test(flow)
                        ? "an unknown object"
                        : sites == 1 ? "an object" : "an object from any of " + sites + " places");
        words.keySet().removeIf(kind -> !flow.may(kind));
        return words.size() > MOST_KINDS_NAMED ? "nearly anything" : String.join(" or ", words.values());
    }
}
