package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Rep;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What constructors and {@code instanceof} do with prototypes. */
final class Classes {
    private static final int MOST_STRUCTS_TESTED = 8;

    private Classes() {}

    static Value prototypeFor(Site site) {
        Analysis facts = site.heapFacts();
        Flow targets = site.operand(0).flow();
        if (facts == null || targets.hasWhole(Flow.OBJECT)) return site.generic();
        Keys prototype = Keys.of(facts.heap().text("prototype"));
        List<HeapObject> functions = HeapObject.in(targets);
        boolean fixed = functions.stream()
                .allMatch(target -> Lookup.own(facts.heap(), target, prototype).has(Property.FIXED));
        if (fixed && site.result().constant() != null) return site.values().implied(site.result());
        boolean allClasses = functions.stream()
                .map(HeapObject::function)
                .allMatch(header -> header != null && header.kind() == Header.Kind.CLASS);
        if (!allClasses) return site.generic();
        return new Value(
                site.out().load(site.values().boxed(site.operand(0)), Names.CONSTRUCTOR, "prototype", Rep.VALUE),
                site.result());
    }

    static Value prototypeOf(Site site) {
        Analysis facts = site.heapFacts();
        if (facts == null
                || facts.heap().targets(site.operand(0).flow()).stream().anyMatch(facts.heap()::isExotic))
            return site.generic();
        Instr shape = site.out().load(site.values().boxed(site.operand(0)), Names.OBJECT, "shape", Rep.VALUE);
        return new Value(site.out().load(shape, "Shape", "prototype", Rep.VALUE), site.result());
    }

    static Value instanceOf(Site site) {
        Values values = site.values();
        if (site.analysis() == null) return site.generic();
        Map<String, Flow> outcomes = site.heapFacts() == null ? null : outcomesByStruct(site);
        if (outcomes == null) {
            Inputs inputs = Inputs.Listed.call(values, values.undefined(), values.undefined(), site.operands());
            return Calls.function(site, values.linker().bodies().header(Analysis.INSTANCE_OF), inputs);
        }
        List<String> passing = outcomes.keySet().stream()
                .filter(struct -> Objects.requireNonNull(outcomes.get(struct)).is(Flow.TRUE))
                .toList();
        if (site.result().constant() != null) return values.implied(site.result());
        Merge merge = site.merge();
        merge.when(
                Tests.hasKind(values, site.operand(0), Flow.OBJECT),
                () -> values.bool(values.hasStruct(values.boxed(site.operand(0)), passing)));
        return merge.finish(values.constant(Constant.FALSE));
    }

    /** The answer for each struct that the value may be, or null unless the struct decides it. */
    private static @Nullable Map<String, Flow> outcomesByStruct(Site site) {
        Flow value = site.operand(0).flow();
        Flow target = site.operand(1).flow();
        if (value.hasWhole(Flow.OBJECT) || site.tests().solePrototype(target) == null) return null;
        Map<String, Flow> outcomes = new LinkedHashMap<>();
        for (HeapObject object : HeapObject.in(value)) {
            Flow outcome = Flow.booleans(
                    !site.tests().instanceOf(Flow.of(object), target, true).isNone(),
                    !site.tests().instanceOf(Flow.of(object), target, false).isNone());
            outcomes.merge(site.values().linker().layouts().structOf(object), outcome, Flow::join);
        }
        boolean decided = !outcomes.containsValue(Flow.ANY_BOOLEAN);
        boolean few = Collections.frequency(outcomes.values(), Flow.of(Flow.TRUE)) <= MOST_STRUCTS_TESTED;
        return decided && (few || site.result().constant() != null) ? outcomes : null;
    }
}
