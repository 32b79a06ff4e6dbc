package dev.nts.backend.c;

import dev.nts.backend.shared.Layouts;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes static data as initialisers, which need no work at start-up, and the tables that the kernel reads. */
final class DataEmitter {
    private static final int ELEMENTS_PER_LINE = 12;

    private final Program program;
    private final Layouts layouts;
    private final Declarations declarations;
    private final StringBuilder out = new StringBuilder();

    DataEmitter(Program program, Layouts layouts, Declarations declarations) {
        this.program = program;
        this.layouts = layouts;
        this.declarations = declarations;
    }

    String text() {
        return out.toString();
    }

    void data(StaticData data) {
        out.append("NTS_OBJECT ")
                .append(declarations.dataType(data))
                .append(' ')
                .append(declarations.data(data.name()))
                .append(" = ");
        switch (data) {
            case StaticData.Instance instance -> instance(instance, instance.struct());
            case StaticData.Buffer(String _, BufferKind kind, List<Constant> elements) -> {
                bufferHeader(kind, elements.size());
                list(
                        elements,
                        element -> declarations.constant(element, kind.element().rep()));
                out.append('}');
            }
            case StaticData.External _ -> throw new IllegalArgumentException(data.name() + " is defined elsewhere");
            case StaticData.ByteString(String _, String bytes) -> {
                bufferHeader(BufferKind.BYTES, bytes.length());
                out.append(CText.bytes(bytes)).append('}');
            }
        }
        out.append(";\n");
    }

    /** Writes the part of the instance that is this struct, and gives how many values that took. */
    private int instance(StaticData.Instance instance, String struct) {
        if (struct.isEmpty()) {
            Layouts.Layout exact = layouts.of(instance.struct());
            out.append("NTS_STATIC_HEADER(NTS_KIND_STRUCT + " + exact.kind() + ", " + exact.id() + ")");
            return 0;
        }
        Struct part = layouts.of(struct).struct();
        out.append('{');
        int used = instance(instance, part.parent());
        for (Struct.Field field : part.fields()) {
            out.append(", .").append(declarations.member(field.name())).append(" = ");
            out.append(declarations.constant(
                    instance.values().get(used++), field.type().rep()));
        }
        out.append('}');
        return used;
    }

    private void bufferHeader(BufferKind kind, int length) {
        out.append("{NTS_STATIC_HEADER(NTS_KIND_" + kind.name() + ", " + length + "), ");
    }

    private <T> void list(List<T> items, Function<T, String> spelling) {
        out.append('{');
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) out.append(i % ELEMENTS_PER_LINE == 0 ? ",\n  " : ", ");
            out.append(spelling.apply(items.get(i)));
        }
        out.append('}');
    }

    /** Writes what a program has once: its globals, the numbers of its structs, and its entry. */
    void programTables() {
        List<String> roots = new ArrayList<>();
        for (Global global : program.definitions().globals().values()) {
            String name = declarations.global(global.name());
            Rep rep = global.type().rep();
            String initial = global.initial() == null ? "0" : declarations.constant(global.initial(), rep);
            out.append("NTS_STATE struct " + name + " " + name + " = {" + initial + "};\n");
            if (rep == Rep.VALUE) roots.add("(nts_value *)&" + name + ".value");
        }
        roots.add("NULL");
        out.append("nts_value *const nts_global_roots[] = ");
        list(roots, Function.identity());
        out.append(";\nconst uint64_t nts_value_masks[] = ");
        list(layouts.masks(), mask -> "0x" + Long.toHexString(mask));
        out.append(";\n");
        for (String struct : program.definitions().structs().keySet()) {
            out.append("const nts_type ").append(declarations.numbersVariable(struct));
            out.append(" = ").append(declarations.numbersInitialiser(struct)).append(";\n");
        }
        out.append("void nts_main(void) { ")
                .append(declarations.function(program.entry()))
                .append("(); }\n");
    }
}
