package dev.nts.ir.text;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.List;

/** Writes structs, globals, static data and built-ins. */
final class DefinitionPrinter {
    private final TextPrinter out;

    DefinitionPrinter(TextPrinter out) {
        this.out = out;
    }

    void print(Definitions definitions) {
        definitions.structs().values().forEach(this::struct);
        definitions.globals().values().forEach(this::global);
        definitions.data().values().forEach(this::data);
        definitions.builtins().values().forEach(this::builtin);
    }

    private void struct(Struct struct) {
        out.add("struct ").name(struct.name());
        if (!struct.parent().isEmpty()) out.add(" extends ").name(struct.parent());
        out.add(" ").word(struct.role()).add(" { ");
        out.list(struct.fields(), field -> out.name(field.name()).add(": ").type(field.type()))
                .add(" }");
        if (!struct.methods().isEmpty())
            out.add(" methods(").list(struct.methods(), out::name).add(")");
        out.add("\n");
    }

    private void global(Global global) {
        out.add("global ").name(global.name()).add(": ").type(global.type());
        if (global.initial() != null) out.add(" = ").constant(global.initial());
        out.add("\n");
    }

    private void data(StaticData data) {
        switch (data) {
            case StaticData.Instance(String name, String struct, List<Constant> values) -> {
                out.add("data ").name(name).add(" = ").name(struct);
                out.add(" { ").list(values, out::constant).add(" }\n");
            }
            case StaticData.Buffer(String name, BufferKind kind, List<Constant> elements) -> {
                out.add("buffer ").name(name).add(" = ").add(kind.typeName());
                out.add(" [").list(elements, out::constant).add("]\n");
            }
            case StaticData.External(String name, String type) ->
                out.add("external ").name(name).add(" = ").name(type).add("\n");
            case StaticData.ByteString(String name, String bytes) ->
                out.add("bytes ").name(name).add(" = ").quoted(bytes).add("\n");
        }
    }

    private void builtin(Builtin builtin) {
        out.add("builtin ").name(builtin.name()).add(": ").name(builtin.struct());
        if (!builtin.function().isEmpty()) out.add(" function ").name(builtin.function());
        out.add(" extends ").constant(builtin.prototype()).add(" {\n");
        for (Builtin.Member member : builtin.members()) {
            out.add("  ").constant(member.key());
            member(member);
            out.add("\n");
        }
        out.add("}\n");
    }

    private void member(Builtin.Member member) {
        switch (member) {
            case Builtin.Data data ->
                out.add(" value ").constant(data.value()).add(" ").add(data.attributes());
            case Builtin.Accessor accessor -> {
                out.add(" accessor ").constant(accessor.getter()).add(" ").constant(accessor.setter());
                out.add(" ").add(accessor.attributes());
            }
            case Builtin.Lazy lazy ->
                out.add(" lazy ").name(lazy.function()).add(" ").add(lazy.attributes());
            case Builtin.Missing missing -> {
                out.add(" missing ").quoted(missing.cause()).add(" ").quoted(missing.help());
                out.add(" ").constant(missing.standIn());
            }
        }
    }
}
