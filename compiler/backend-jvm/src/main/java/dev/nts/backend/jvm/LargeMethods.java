package dev.nts.backend.jvm;

import dev.nts.backend.shared.FunctionSplitter;
import dev.nts.ir.IrFunction;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.util.List;

/** Splits the functions that would be too large for HotSpot, which leaves a method of over 8,000 bytes to its interpreter. */
final class LargeMethods {
    private static final int LARGEST_COMPILED = 8000;

    // A piece grows by the code that passes values through the frame, so these leave room.
    private static final int USUAL_PIECE_BYTES = 3500;
    private static final int LARGEST_LOOP_BYTES = 6000;

    // In instructions and the arguments of edges: sizes at which there is no need to measure.
    private static final int SURELY_SMALL = 700;
    private static final int SURELY_LARGE = 4000;
    private static final int USUAL_BYTES_PER_INSTRUCTION = 4;

    private LargeMethods() {}

    /** The function's pieces and then the function that runs them, or nothing if it may stay whole. */
    static List<IrFunction> split(Linkage linkage, IrFunction function) {
        int size = FunctionSplitter.weightOf(function.blocks());
        if (size <= SURELY_SMALL) return List.of();
        int bytes = size >= SURELY_LARGE ? size * USUAL_BYTES_PER_INSTRUCTION : measure(linkage, function);
        if (bytes <= LARGEST_COMPILED) return List.of();
        var limits = new FunctionSplitter.Limits(
                (int) ((long) size * USUAL_PIECE_BYTES / bytes), (int) ((long) size * LARGEST_LOOP_BYTES / bytes));
        return FunctionSplitter.split(function, limits, new HeapFrame(function.name(), linkage.program.definitions()));
    }

    private static int measure(Linkage linkage, IrFunction function) {
        var scratch = new ClassFiles();
        new FunctionClass(linkage, linkage.symbols.function(function.name()).owner(), List.of(function))
                .writeTo(scratch);
        MethodModel method = ClassFile.of()
                .parse(scratch.byName().firstEntry().getValue())
                .methods()
                .getFirst();
        return method.findAttribute(Attributes.code()).orElseThrow().codeLength();
    }
}
