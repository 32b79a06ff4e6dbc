package dev.nts.backend.shared;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The calls and returns among the instructions of a function of WebAssembly.
 *
 * @param betweenReturns all the other instructions, cut where each {@code return} was
 * @param callees the functions that it calls by their numbers
 * @param typesCalled the types of those that it calls through the table
 */
record WasmCode(List<byte[]> betweenReturns, List<Integer> callees, List<Integer> typesCalled) {
    static final int BLOCK = 0x02;
    static final int END = 0x0b;
    static final int RETURN = 0x0f;
    static final int GLOBAL_GET = 0x23;
    static final int GLOBAL_SET = 0x24;
    static final int I32_CONST = 0x41;
    static final int I32_ADD = 0x6a;
    static final int I32_SUB = 0x6b;

    private static final int CALL = 0x10;
    private static final int CALL_INDIRECT = 0x11;
    private static final int MEMORY_COPY = 10;
    private static final int MEMORY_FILL = 11;
    private static final int LAST_SATURATING = 7;

    /** Empty if it uses an extension that our own code is not compiled for, as foreign code may. */
    static Optional<WasmCode> read(WasmReader in) {
        WasmCode code = new WasmCode(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        int start = in.position();
        while (in.hasMore()) {
            if (in.peek() == RETURN) {
                code.betweenReturns.add(in.readSince(start));
                start = in.position() + 1;
            }
            if (!code.readInstruction(in)) return Optional.empty();
        }
        code.betweenReturns.add(in.readSince(start));
        return Optional.of(code);
    }

    boolean makesCalls() {
        return !callees.isEmpty() || !typesCalled.isEmpty();
    }

    private boolean readInstruction(WasmReader in) {
        int opcode = in.readByte();
        switch (opcode) {
            case CALL -> callees.add(in.readNumber());
            case CALL_INDIRECT -> {
                typesCalled.add(in.readNumber());
                in.skipNumbers(1);
            }
            // unreachable, nop, else, drop and select
            case 0x00, 0x01, 0x05, 0x1a, 0x1b, END, RETURN -> {}
            // loop, if, br and br_if; locals; memory.size and memory.grow; i64.const
            case BLOCK, 0x03, 0x04, 0x0c, 0x0d, 0x20, 0x21, 0x22, GLOBAL_GET, GLOBAL_SET, 0x3f, 0x40, I32_CONST, 0x42 ->
                in.skipNumbers(1);
            // br_table
            case 0x0e -> in.skipNumbers(in.readNumber() + 1);
            // f32.const and f64.const
            case 0x43, 0x44 -> in.skip(opcode == 0x43 ? Float.BYTES : Double.BYTES);
            case 0xfc -> {
                int second = in.readNumber();
                in.skipNumbers(second == MEMORY_COPY ? 2 : second == MEMORY_FILL ? 1 : 0);
                return second <= LAST_SATURATING || second == MEMORY_COPY || second == MEMORY_FILL;
            }
            default -> {
                boolean isLoadOrStore = opcode >= 0x28 && opcode <= 0x3e;
                boolean isArithmetic = opcode >= 0x45 && opcode <= 0xc4;
                if (isLoadOrStore) in.skipNumbers(2);
                return isLoadOrStore || isArithmetic;
            }
        }
        return true;
    }
}
