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
final class Words<E extends Enum<E>> {
    static final Words<Rep> REPS = new Words<>(Rep.values());
    static final Words<Type.Kind> TYPES = new Words<>(Type.Kind.values());
    static final Words<Constant.Special> SPECIALS = new Words<>(Constant.Special.values());
    static final Words<Header.Kind> KINDS = new Words<>(Header.Kind.values());
    static final Words<Header.Trait> TRAITS = new Words<>(Header.Trait.values());
    static final Words<Struct.Role> ROLES = new Words<>(Struct.Role.values());
    static final Words<Op.Input> INPUTS = new Words<>(Op.Input.values());
    static final Words<Operation> OPERATIONS = new Words<>(Operation.values());
    static final Words<MachineOp> MACHINE_OPS = new Words<>(MachineOp.values());
    static final Words<KernelFunction.Effect> EFFECTS = new Words<>(KernelFunction.Effect.values());

    private final Map<String, E> byWord = new HashMap<>();

    private Words(E[] constants) {
        for (E constant : constants) byWord.put(of(constant), constant);
    }

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Nullable
    E find(String word) {
        return byWord.get(word);
    }

    E read(Reader in) {
        String word = in.word();
        E constant = byWord.get(word);
        if (constant == null) throw in.error("unexpected word " + word);
        return constant;
    }
}
