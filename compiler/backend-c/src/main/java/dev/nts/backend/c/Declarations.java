package dev.nts.backend.c;

import dev.nts.backend.shared.Layouts;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Symbols;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Spells the names that one unit uses, and declares each at its first use. */
final class Declarations {
    private final Program program;
    private final Layouts layouts;
    private final Symbols names;
    private final Predicate<String> spellsNumbers;
    private final boolean isForData;
    private final Predicate<String> isShared;
    private final Set<String> declared = new HashSet<>();
    private final StringBuilder out = new StringBuilder("#include \"kernel.h\"\n\n");

    /** @param isForData whether the unit initialises structs and globals, and does not read them */
    Declarations(Linkage linkage, boolean isForData) {
        this.isForData = isForData;
        program = linkage.program();
        layouts = linkage.layouts();
        names = linkage.names();
        spellsNumbers = linkage::spellsNumbersOf;
        isShared = linkage.isShared();
    }

    String text() {
        return out + "\n";
    }

    String constant(Constant constant, Rep rep) {
        return switch (constant) {
            case Constant.Special special -> CText.special(special, rep);
            case Constant.Num(double value) -> CText.number(value, rep);
            case Constant.Word(long bits) -> CText.integer64(bits);
            case Constant.DataRef(String name) -> address("nts_value", data(name));
            case Constant.CodeRef(String name) -> address("nts_code", function(name));
            case Constant.Text _, Constant.BigInt _, Constant.Symbol _, Constant.BuiltinRef _, Constant.FunctionRef _ ->
                throw new IllegalArgumentException(constant + " is not a constant of MIR");
        };
    }

    private String address(String type, String symbol) {
        return isForData ? "NTS_STATIC_ADDRESS(" + symbol + ")" : "(" + type + ")&" + symbol;
    }

    private String storedType(Rep rep) {
        return isForData && (rep == Rep.VALUE || rep == Rep.CODE) ? "nts_static_word" : CText.type(rep);
    }

    String function(String name) {
        String identifier = "f_" + names.of(name);
        if (!declared.add(identifier)) return identifier;
        IrFunction function = Objects.requireNonNull(program.functions().get(name), name);
        if (!isShared.test(name)) out.append("static ");
        if (function.header().has(Header.Trait.COLD)) out.append("NTS_COLD ");
        else if (function.header().has(Header.Trait.COMPACT)) out.append("NTS_COMPACT ");
        StringJoiner parameters = new StringJoiner(", ", "(", ");\n").setEmptyValue("(void);\n");
        for (Instr parameter : function.entry().parameters()) parameters.add(CText.type(parameter.rep()));
        out.append(CText.type(function.result())).append(' ').append(identifier).append(parameters);
        return identifier;
    }

    String kernel(KernelFunction function) {
        String identifier = "kernel_" + function.name();
        if (!function.isForeign() || !declared.add(identifier)) return identifier;
        StringJoiner parameters = new StringJoiner(", ", "(", ");\n").setEmptyValue("(void);\n");
        function.parameters().forEach(parameter -> parameters.add(CText.type(parameter.rep())));
        out.append(CText.type(function.result().rep()) + " " + identifier + parameters);
        return identifier;
    }

    /** The struct's C type. Its parent is its first member. */
    String struct(String name) {
        String type = "struct s_" + names.of(name);
        if (!declared.add(type)) return type;
        Layouts.Layout layout = layouts.of(name);
        String parent = layout.struct().parent();
        String base = parent.isEmpty() ? "struct nts_header" : struct(parent);
        String alignment = layout.struct().role() == Struct.Role.LAYOUT ? " _Alignas(8) " : " ";
        out.append(type).append(" { ").append(base).append(" base;");
        for (Struct.Field field : layout.fields()) {
            out.append(alignment).append(storedType(field.type().rep()));
            out.append(' ').append(member(field.name())).append(';');
        }
        out.append(" };\n");
        return type;
    }

    String member(String field) {
        return "m_" + names.of(field);
    }

    /** An expression for the struct's {@code nts_type}. */
    String numbers(String struct) {
        String identifier = numbersVariable(struct);
        if (!declared.add(identifier)) return identifier;
        if (spellsNumbers.test(struct))
            out.append("static const nts_type " + identifier + " = " + numbersInitialiser(struct));
        else out.append("extern const nts_type " + identifier);
        out.append(";\n");
        return identifier;
    }

    String numbersVariable(String struct) {
        return "t_" + names.of(struct);
    }

    String numbersInitialiser(String struct) {
        Layouts.Layout layout = layouts.of(struct);
        return "NTS_TYPE(" + layout.kind() + ", " + layout.descendants() + ", " + layout.id() + ")";
    }

    boolean sharesKind(String struct) {
        return layouts.of(struct).sharesKind();
    }

    /** A global is the member {@code value} of a struct of its own, so that it aliases no field. */
    String global(String name) {
        String identifier = "g_" + names.of(name);
        if (declared.add(identifier)) {
            String type = storedType(program.definitions().global(name).type().rep());
            out.append("extern struct " + identifier + " { " + type + " value; } " + identifier + ";\n");
        }
        return identifier;
    }

    String data(String name) {
        String identifier = "d_" + names.of(name);
        if (declared.add(identifier)) {
            String type =
                    dataType(Objects.requireNonNull(program.definitions().data().get(name), name));
            out.append("extern ").append(type).append(' ').append(identifier).append(";\n");
        }
        return identifier;
    }

    String dataType(StaticData data) {
        return BufferKind.named(data.type()).isPresent() ? "struct nts_static_" + data.type() : struct(data.type());
    }
}
