package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Loads a typed array's fields where the array is defined rather than where it is indexed, which keeps the
 * loads out of loops. Those that nothing uses are removed later.
 */
final class Views {
    private final Values values;
    private final Map<Instr, TypedElements.View> early = new HashMap<>();

    Views(Values values) {
        this.values = values;
    }

    /** The HIR instruction has just been translated to this value. */
    void defined(Instr definition, Value value) {
        Flow flow = value.flow();
        // The library handles arrays that it is still making.
        if (!flow.is(Flow.OBJECT)
                || flow.hasWhole(Flow.OBJECT)
                || definition.origin().inLibrary()) return;
        if (find(definition) != null
                || flow.atoms().stream()
                        .anyMatch(atom -> !(atom instanceof HeapObject object && object.isA(Names.TYPED_ARRAY))))
            return;
        early.put(definition, load(value.instr()));
    }

    /** Whether the program may detach a buffer or make a resizable one. */
    static boolean mayShrink(Values values) {
        return Objects.requireNonNull(values.linker().analysis()).mayCallKernel("setByteLength");
    }

    TypedElements.View of(Instr definition, Instr array) {
        TypedElements.View known = find(definition);
        return known != null ? known : load(array);
    }

    private TypedElements.@Nullable View find(Instr definition) {
        TypedElements.View known = early.get(definition);
        return known != null || !(definition.op() instanceof Op.Refine) ? known : find(definition.operand(0));
    }

    private TypedElements.View load(Instr array) {
        Emitter out = values.out();
        Instr length = out.load(array, Names.TYPED_ARRAY, "fastLength", Rep.I32);
        return new TypedElements.View(
                out.load(array, Names.TYPED_ARRAY, "bytes", Rep.VALUE),
                out.load(array, Names.TYPED_ARRAY, "offset", Rep.I32),
                out.machine(MachineOp.ZERO_EXTEND, Rep.I64, length),
                mayShrink(values));
    }
}
