package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.nts.ir.Origin;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The paths of a method's exceptions. A call from the program's own code first puts its place in a local. Its
 * exception goes to a stub, which notes that place in it and goes on to the block's handler or to the caller.
 */
final class Unwinding {
    private static final MethodTypeDesc PASSING = MethodTypeDesc.of(Kernel.THROWN, CD_String, CD_long);

    /** @param file null if there is no place to note */
    private record Way(@Nullable String file, @Nullable Label handler) {}

    private record Range(Label start, Label end, Way way) {}

    private final CodeBuilder code;
    private final int positionSlot;
    private final List<Range> ranges = new ArrayList<>();
    private @Nullable Label handler;
    private boolean blockHasRange;

    Unwinding(CodeBuilder code, int positionSlot) {
        this.code = code;
        this.positionSlot = positionSlot;
    }

    void startBlock(@Nullable Label blockHandler) {
        handler = blockHandler;
        blockHasRange = false;
    }

    /** Writes a call whose arguments are on the stack. */
    void call(Origin origin, Runnable invoke) {
        Origin frame = origin.userFrame();
        if (frame == null && handler == null) {
            invoke.run();
            blockHasRange = false;
            return;
        }
        if (frame != null) code.loadConstant(position(frame)).lstore(positionSlot);
        var way = new Way(frame == null ? null : frame.file(), handler);
        boolean goesOn = blockHasRange && ranges.getLast().way().equals(way);
        Label start = goesOn ? ranges.removeLast().start() : code.newBoundLabel();
        invoke.run();
        ranges.add(new Range(start, code.newBoundLabel(), way));
        blockHasRange = true;
    }

    /** Sends on the exception that is on the stack. */
    void raise(Origin origin) {
        Origin frame = origin.userFrame();
        if (frame != null)
            code.ldc(frame.file()).loadConstant(position(frame)).invokevirtual(Kernel.THROWN, "passing", PASSING);
        goOn(handler);
    }

    void writeStubs() {
        Map<Way, Label> stubs = new HashMap<>();
        for (Range range : ranges) {
            code.exceptionCatch(
                    range.start(), range.end(), stubs.computeIfAbsent(range.way(), this::stub), Kernel.THROWN);
        }
    }

    private Label stub(Way way) {
        Label stub = code.newBoundLabel();
        if (way.file() != null)
            code.ldc(way.file()).lload(positionSlot).invokevirtual(Kernel.THROWN, "passing", PASSING);
        goOn(way.handler());
        return stub;
    }

    private void goOn(@Nullable Label target) {
        if (target == null) code.athrow();
        else code.goto_(target);
    }

    private static long position(Origin frame) {
        return (long) frame.line() << Integer.SIZE | frame.column();
    }
}
