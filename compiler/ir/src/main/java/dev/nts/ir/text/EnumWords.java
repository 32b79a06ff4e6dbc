package dev.nts.ir.text;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The spelling of an enum's constants, which is their names in lower case. */
final class EnumWords<E extends Enum<E>> {
    static final EnumWords<Rep> REPS = new EnumWords<>(Rep.values());
    static final EnumWords<Type.Kind> TYPES = new EnumWords<>(Type.Kind.values());
    static final EnumWords<Constant.Special> SPECIALS = new EnumWords<>(Constant.Special.values());
    static final EnumWords<Header.Kind> KINDS = new EnumWords<>(Header.Kind.values());
    static final EnumWords<Header.Trait> TRAITS = new EnumWords<>(Header.Trait.values());
    static final EnumWords<Struct.Role> ROLES = new EnumWords<>(Struct.Role.values());
    static final EnumWords<Op.Input> INPUTS = new EnumWords<>(Op.Input.values());
    static final EnumWords<Operation> OPERATIONS = new EnumWords<>(Operation.values());
    static final EnumWords<MachineOp> MACHINE_OPS = new EnumWords<>(MachineOp.values());
    static final EnumWords<KernelFunction.Effect> EFFECTS = new EnumWords<>(KernelFunction.Effect.values());

    private final Map<String, E> byWord = new HashMap<>();

    private EnumWords(E[] constants) {
        for (E constant : constants) byWord.put(of(constant), constant);
    }

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Nullable
    E find(String word) {
        return byWord.get(word);
    }

    E read(TextReader in) {
        String word = in.word();
        E constant = byWord.get(word);
        if (constant == null) throw in.error("unexpected word " + word);
        return constant;
    }
}
