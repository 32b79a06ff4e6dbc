package dev.nts.backend.llvm;

import dev.nts.backend.shared.Encoding;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Rep;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells the program's symbols that one unit uses, and declares those that it does not define. */
final class Declarations {
    private final Linkage linkage;
    private final Variant variant;
    private final Set<String> ownFunctions;
    private final Map<String, String> ownData;
    private final boolean ownsTables;
    private final Set<String> declared = new HashSet<>();
    private final StringBuilder out = new StringBuilder();

    /**
     * @param ownData the type of each datum that the unit defines
     * @param ownsTables whether it defines the globals and the structs' numbers
     */
    Declarations(
            Linkage linkage,
            Variant variant,
            Set<String> ownFunctions,
            Map<String, String> ownData,
            boolean ownsTables) {
        this.variant = variant;
        this.linkage = linkage;
        this.ownFunctions = ownFunctions;
        this.ownData = ownData;
        this.ownsTables = ownsTables;
    }

    String text() {
        return out.toString();
    }

    String constant(Constant constant, Rep rep) {
        return pointerTo(constant)
                .map(pointer -> "ptrtoint (" + pointer + " to i64)")
                .orElseGet(() -> LlvmText.literal(Encoding.bits(constant, rep), rep));
    }

    /** The symbol after its type, if the constant is an address. */
    Optional<String> pointerTo(Constant constant) {
        if (constant instanceof Constant.DataRef(String name)) {
            return Optional.of(ownData.getOrDefault(name, "i64") + "* " + data(name));
        }
        if (!(constant instanceof Constant.CodeRef(String name))) return Optional.empty();
        IrFunction function = linkage.function(name);
        return Optional.of(LlvmText.type(function.result()) + " " + parameterTypes(function) + "* " + function(name));
    }

    static String address(String type, String symbol) {
        return "ptrtoint (" + type + "* " + symbol + " to i64)";
    }

    String function(String name) {
        String symbol = "@f_" + linkage.names().of(name);
        if (!ownFunctions.contains(name) && declared.add(symbol)) {
            IrFunction function = linkage.function(name);
            out.append("declare " + visibility() + LlvmText.type(function.result()) + " " + symbol);
            out.append(parameterTypes(function)).append(attributes(function)).append('\n');
        }
        return symbol;
    }

    String foreign(KernelFunction function) {
        String symbol = "@kernel_" + function.name();
        if (declared.add(symbol)) {
            String parameters = function.parameters().stream()
                    .map(type -> type.rep() == Rep.BOOL ? "i1 zeroext" : LlvmText.type(type.rep()))
                    .collect(Collectors.joining(", ", "(", ") nounwind\n"));
            out.append(
                    "declare " + visibility() + LlvmText.type(function.result().rep()) + " " + symbol + parameters);
        }
        return symbol;
    }

    /** For a symbol that other units of the product may name. It ends with a space. */
    String visibility() {
        // Even an executable for macOS exports all that is not hidden.
        return variant.product().isLibrary() || variant.target().system() == Target.System.MACOS
                ? "hidden "
                : "dso_local ";
    }

    static String attributes(IrFunction function) {
        if (function.header().has(Header.Trait.COLD)) return " nounwind cold noinline minsize optsize";
        if (function.header().staysApart()) return " nounwind noinline";
        return function.header().has(Header.Trait.COMPACT) ? " nounwind noinline minsize optsize" : " nounwind";
    }

    private static String parameterTypes(IrFunction function) {
        return function.entry().parameters().stream()
                .map(parameter -> LlvmText.type(parameter.rep()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    String data(String name) {
        return variable("@d_", name, ownData.containsKey(name), "global i64");
    }

    String global(String name) {
        Rep rep = linkage.program().definitions().global(name).type().rep();
        return variable("@g_", name, ownsTables, "global " + LlvmText.storedType(rep));
    }

    /** The variable that holds the struct's {@code nts_type}. */
    String numbers(String struct) {
        return variable("@t_", struct, ownsTables, "constant i64");
    }

    private String variable(String prefix, String name, boolean isOwn, String kind) {
        String symbol = prefix + linkage.names().of(name);
        if (!isOwn && declared.add(symbol)) out.append(symbol + " = external " + visibility() + kind + "\n");
        return symbol;
    }

    /** The address of the name as a C string. */
    Operand fileName(String file) {
        String symbol = "@s_" + linkage.names().of(file);
        String bytes = LlvmText.utf8(file) + "\0";
        String type = "[" + bytes.length() + " x i8]";
        if (declared.add(symbol)) {
            out.append(symbol + " = private unnamed_addr constant " + type + " c" + LlvmText.quote(bytes) + "\n");
        }
        return new Operand("i64", address(type, symbol));
    }
}
