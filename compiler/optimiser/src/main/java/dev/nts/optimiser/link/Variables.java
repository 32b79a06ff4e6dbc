package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.flow.DeclaredTypes;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.HostLink;
import dev.nts.ir.Op;
import dev.nts.ir.Struct;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses how the program's globals and captured variables are held. The library's are as declared. */
public final class Variables {
    private final Definitions definitions;
    private final Definitions program;
    private final Definitions output;
    private final @Nullable Analysis analysis;
    private final DeclaredTypes types;
    private final Map<Op.LoadField, Flow> captured = new HashMap<>();

    Variables(Definitions definitions, Definitions program, Definitions output, @Nullable Analysis analysis) {
        this.definitions = definitions;
        this.program = program;
        this.output = output;
        this.analysis = analysis;
        types = new DeclaredTypes(definitions);
        if (analysis != null) List.copyOf(analysis.heap().objects()).forEach(scope -> addCaptured(analysis, scope));
        definitions.structs().values().forEach(struct -> output.structs().put(struct.name(), represent(struct)));
    }

    /** All that the field can hold. */
    public Flow field(String struct, String field) {
        if (analysis == null || !program.structs().containsKey(struct))
            return types.all(definitions.field(struct, field).type());
        return captured.getOrDefault(new Op.LoadField(struct, field), Flow.NONE);
    }

    /** All that the global can hold. */
    public Flow global(String name) {
        if (analysis == null
                || !program.globals().containsKey(name)
                || HostLink.ofGlobal(name).isPresent())
            return types.all(definitions.global(name).type());
        return analysis.global(name);
    }

    /** Puts the global in the program. */
    public void declare(String name, StaticValues statics) {
        if (output.globals().containsKey(name)) return;
        define(name, statics);
    }

    /** Likewise, in place of the prebuilt library's. */
    void define(String name, StaticValues statics) {
        Constant initial = definitions.global(name).initial();
        output.globals()
                .put(
                        name,
                        new Global(name, Reps.typeOf(global(name)), initial == null ? null : statics.lower(initial)));
    }

    private void addCaptured(Analysis facts, HeapObject scope) {
        Struct struct = program.structs().get(scope.struct());
        if (struct == null) return;
        for (Struct.Field field : struct.fields()) {
            Flow values = facts.field(Flow.of(scope), struct.name(), field.name());
            captured.merge(new Op.LoadField(struct.name(), field.name()), values, Flow::join);
        }
    }

    private Struct represent(Struct struct) {
        List<Struct.Field> fields = struct.fields();
        if (program.structs().containsKey(struct.name())) {
            fields = fields.stream()
                    .filter(field -> !Reps.isImplied(field(struct.name(), field.name())))
                    .map(field -> new Struct.Field(field.name(), Reps.typeOf(field(struct.name(), field.name()))))
                    .toList();
        }
        return new Struct(struct.name(), struct.parent(), struct.role(), fields, List.of());
    }
}
