package dev.nts.optimiser.pass;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What MIR shows of a string. Code that goes through a text a character at a time mostly compares each with a
 * constant, and with these facts it compares code units and never makes the character's string.
 */
public final class KnownStrings {
    private final Program program;
    private final Function<Constant, @Nullable String> texts;

    /** @param texts gives the text of a static string */
    public KnownStrings(Program program, Function<Constant, @Nullable String> texts) {
        this.program = program;
        this.texts = texts;
    }

    /** Whether it is the result of a library function that is declared to give a string. */
    boolean isComputed(Instr value) {
        if (!(value.op() instanceof Op.CallDirect(String callee))) return false;
        Header header = Objects.requireNonNull(program.functions().get(callee)).header();
        return header.has(Header.Trait.LIBRARY) && header.result().equals(Type.of(Type.Kind.STRING));
    }

    @Nullable
    String textOf(Instr value) {
        return value.constant() instanceof Constant constant ? texts.apply(constant) : null;
    }

    /** The code unit that the string was made from, if it was. */
    static @Nullable Instr unitOf(Instr value) {
        return value.op() instanceof Op.CallDirect(String callee) && callee.equals(Names.STRING_FROM_UNIT)
                ? value.operand(0)
                : null;
    }

    static boolean asksForUnit(Op op) {
        return op instanceof Op.CallDirect(String callee) && callee.equals(Names.SOLE_UNIT);
    }

    /** What the library's function of this name gives. */
    static Constant soleUnit(String text) {
        return Constant.of(text.length() == 1 ? text.charAt(0) : -1);
    }
}
