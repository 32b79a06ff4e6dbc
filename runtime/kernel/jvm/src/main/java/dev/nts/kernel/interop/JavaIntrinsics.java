package dev.nts.kernel.interop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Code;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Thrown;
import dev.nts.kernel.Values;
import java.math.BigInteger;

/** The intrinsics of {@code runtime/library/java/intrinsics.d.ts}. */
@Intrinsics
public final class JavaIntrinsics {
    // The kinds of neutral value.
    private static final int AS_IT_IS = 0;
    private static final int STRING = 1;
    private static final int BIG_INTEGER = 2;
    private static final int LIST = 3;
    private static final int BYTES = 4;
    private static final int REFERENCE = 5;

    private JavaIntrinsics() {}

    public static void javaAttach(Instance instance, Code code, Object dispatcher) {
        Bridge.of(instance).attach(code, dispatcher);
    }

    public static Object javaAsk(Instance instance, int request, Object[] operands) {
        Bridge bridge = Bridge.of(instance);
        try {
            return bridge.requests.answer(request, operands);
        } catch (Thrown thrown) {
            throw thrown;
        } catch (Exception | LinkageError failure) {
            // Converting a value may run the program's getters, and loading a class may fail.
            throw bridge.raise(failure);
        }
    }

    public static Object exceptBuiltIns(Object value) {
        return value;
    }

    public static int javaKind(Object neutral) {
        if (neutral instanceof String) return STRING;
        if (neutral instanceof Foreign || neutral instanceof Script) return REFERENCE;
        if (neutral instanceof Object[]) return LIST;
        if (neutral instanceof ByteView) return BYTES;
        return neutral instanceof BigInteger ? BIG_INTEGER : AS_IT_IS;
    }

    public static Object javaString(byte[] bytes, int offset, int length, boolean wide) {
        if (!wide) return new String(bytes, offset, length, ISO_8859_1);
        // A decoder would replace lone surrogates.
        char[] units = new char[length];
        for (int i = 0; i < length; i++) units[i] = (char) Bytes.loadUint16(bytes, offset + 2 * i);
        return new String(units);
    }

    public static Object javaBigInteger(Object decimal) {
        return new BigInteger((String) decimal);
    }

    public static boolean javaIsWide(Object neutral) {
        String text = neutral.toString();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xff) return true;
        }
        return false;
    }

    public static byte[] javaUnits(Object neutral, boolean wide) {
        String text = neutral.toString();
        if (!wide) return Bytes.of(text.getBytes(ISO_8859_1));
        byte[] bytes = Bytes.newBytes(Math.multiplyExact(text.length(), 2));
        for (int i = 0; i < text.length(); i++) Bytes.storeUint16(bytes, 2 * i, text.charAt(i));
        return bytes;
    }

    public static Object javaByteView(byte[] bytes, int start, int count) {
        return new ByteView(bytes, start, count);
    }

    public static byte[] javaBytes(Object view) {
        return ((ByteView) view).buffer;
    }

    public static Object javaScript(Instance instance, Object value, int kind) {
        return new Script(Bridge.of(instance), value, Script.Kind.values()[kind]);
    }

    public static Object javaScriptValue(Object reference) {
        return reference instanceof Script script ? script.value : Values.UNDEFINED;
    }
}
