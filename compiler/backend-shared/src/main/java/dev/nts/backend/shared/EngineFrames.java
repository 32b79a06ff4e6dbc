package dev.nts.backend.shared;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * WebAssembly keeps its calls on the engine's stack, which a program cannot measure, and whose overflow
 * it cannot catch. So each function that calls another is made to take as much of the stack in linear
 * memory as its frame takes of the engine's, and the usual test for overflow then covers both. This is
 * done to the linked module, since only there is it known how many locals a function has.
 */
final class EngineFrames {
    /** @param result as the type of a block */
    private record Signature(int parameters, int result) {}

    private static final int PREAMBLE_SIZE = 8;
    private static final int CUSTOM_SECTION = 0;
    private static final int TYPE_SECTION = 1;
    private static final int IMPORT_SECTION = 2;
    private static final int FUNCTION_SECTION = 3;
    private static final int CODE_SECTION = 10;
    private static final int NO_RESULT = 0x40;
    private static final int I32 = 0x7f;

    /** The linker makes it the first global. */
    private static final int STACK_POINTER = 0;

    private static final int STACK_ALIGNMENT = 16;

    /** The return address, the engine's own words, and two operands that wait across a call. */
    private static final int FIXED_WORDS = 7;

    /** V8 passes no more on x86-64. The others take a word in the caller's frame and one in the callee's. */
    private static final int PARAMETERS_IN_REGISTERS = 5;

    private final List<Signature> types = new ArrayList<>();
    private final List<Signature> functions = new ArrayList<>();

    private EngineFrames() {}

    static byte[] mirror(byte[] module) {
        EngineFrames frames = new EngineFrames();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(module, 0, PREAMBLE_SIZE);
        WasmReader sections = new WasmReader(module);
        sections.skip(PREAMBLE_SIZE);
        while (sections.hasMore()) frames.copySection(sections.readByte(), sections.readSized(), out);
        return out.toByteArray();
    }

    private void copySection(int id, WasmReader section, ByteArrayOutputStream out) {
        byte[] contents = id == CODE_SECTION ? mirrorCode(section) : section.rest();
        // DWARF goes by offsets in the code, which have changed.
        if (id == CUSTOM_SECTION && nameIn(section).startsWith(".debug")) return;
        if (id >= TYPE_SECTION && id <= FUNCTION_SECTION) {
            for (int count = section.readNumber(); count > 0; count--) readEntry(id, section);
        }
        out.write(id);
        WasmReader.writeSized(out, contents);
    }

    private static String nameIn(WasmReader section) {
        return new String(section.readSized().rest(), StandardCharsets.UTF_8);
    }

    private void readEntry(int id, WasmReader section) {
        if (id == TYPE_SECTION) {
            section.skip(1);
            int parameters = section.readSized().rest().length;
            WasmReader results = section.readSized();
            types.add(new Signature(parameters, results.hasMore() ? results.readByte() : NO_RESULT));
            return;
        }
        if (id == IMPORT_SECTION) {
            String name = nameIn(section) + "." + nameIn(section);
            if (section.readByte() != 0) throw new IllegalStateException("the import " + name + " is no function");
        }
        functions.add(types.get(section.readNumber()));
    }

    private byte[] mirrorCode(WasmReader section) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int count = section.readNumber();
        WasmReader.writeNumber(out, count);
        for (Signature signature : functions.subList(functions.size() - count, functions.size())) {
            WasmReader.writeSized(out, mirrorBody(signature, section.readSized()));
        }
        return out.toByteArray();
    }

    /** The old code becomes a block, so that a branch out of the function comes to the release of the frame. */
    private byte[] mirrorBody(Signature signature, WasmReader body) {
        byte[] original = body.rest();
        int start = body.position();
        int localBytes = readLocals(body);
        byte[] locals = body.readSince(start);
        WasmCode code = WasmCode.read(body).orElse(null);
        if (code == null || !code.makesCalls()) return original;

        int size = frameSize(signature, localBytes, code);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(locals);
        moveStack(out, size, WasmCode.I32_SUB);
        out.write(WasmCode.BLOCK);
        out.write(signature.result());
        List<byte[]> stretches = code.betweenReturns();
        for (int i = 0; i < stretches.size(); i++) {
            out.writeBytes(stretches.get(i));
            moveStack(out, size, WasmCode.I32_ADD);
            out.write(i < stretches.size() - 1 ? WasmCode.RETURN : WasmCode.END);
        }
        return out.toByteArray();
    }

    private static int readLocals(WasmReader body) {
        int bytes = 0;
        for (int runs = body.readNumber(); runs > 0; runs--) {
            bytes += body.readNumber() * (body.readByte() == I32 ? Integer.BYTES : Long.BYTES);
        }
        return bytes;
    }

    /** That of an engine's quick compiler, which gives every local and operand a place. An optimised frame is smaller. */
    private int frameSize(Signature signature, int localBytes, WasmCode code) {
        int arguments = 0;
        for (int callee : code.callees())
            arguments = Math.max(arguments, functions.get(callee).parameters());
        for (int type : code.typesCalled())
            arguments = Math.max(arguments, types.get(type).parameters());
        int onStack = Math.max(signature.parameters() - PARAMETERS_IN_REGISTERS, 0);
        int words = FIXED_WORDS + signature.parameters() + onStack + arguments;
        return Math.ceilDiv(words * Long.BYTES + localBytes, STACK_ALIGNMENT) * STACK_ALIGNMENT;
    }

    private static void moveStack(ByteArrayOutputStream out, int size, int operation) {
        out.writeBytes(new byte[] {WasmCode.GLOBAL_GET, STACK_POINTER, WasmCode.I32_CONST});
        WasmReader.writeNumber(out, size);
        out.writeBytes(new byte[] {(byte) operation, WasmCode.GLOBAL_SET, STACK_POINTER});
    }
}
