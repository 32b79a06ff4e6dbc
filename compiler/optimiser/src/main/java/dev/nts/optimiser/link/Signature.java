package dev.nts.optimiser.link;

import dev.nts.analysis.Instance;
import dev.nts.analysis.flow.DeclaredTypes;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the MIR function of an instance takes and gives. It takes only what it uses and cannot know.
 *
 * @param result what callers may rely on
 */
public record Signature(String name, List<Parameter> parameters, Flow result, Rep resultRep) {
    /** An implicit input, or else the positional parameter with that index. */
    public record Parameter(Op.@Nullable Input input, int index, Flow flow) {}

    static Signature of(String name, Instance instance, DeclaredTypes types) {
        boolean alone = instance.context() == Instance.Context.ALONE;
        List<Parameter> parameters = new ArrayList<>();
        for (Op.Input input : Op.Input.values()) {
            Flow flow = instance.input(input).read();
            boolean used = instance.body().readers(input).stream().anyMatch(reader -> isUsed(instance, reader));
            if (used && !Reps.isImplied(flow)) parameters.add(new Parameter(input, 0, flow));
        }
        List<Instr> positional = instance.body().function().entry().parameters();
        for (int i = 0; i < positional.size(); i++) {
            Flow flow = instance.parameter(i).read();
            if (alone || (isUsed(instance, positional.get(i)) && !Reps.isImplied(flow))) {
                parameters.add(new Parameter(null, i, flow));
            }
        }
        Header header = instance.header();
        Flow result = alone
                ? types.all(header.has(Header.Trait.LIBRARY) ? header.result() : Type.ANY)
                : instance.result().read();
        return new Signature(name, parameters, result, Reps.isImplied(result) ? Rep.NONE : Reps.of(result));
    }

    private static boolean isUsed(Instance instance, Instr value) {
        return instance.body().users(value).stream().anyMatch(instance::isReached);
    }
}
