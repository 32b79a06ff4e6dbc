package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes {@code break}, {@code continue} and {@code return} through whatever must run on the way. */
public final class Jumps {
    /** A construct that the code being lowered is inside. */
    private sealed interface Frame {}

    /** @param unlabelled whether a {@code break} with no label leaves it */
    private record Breakable(
            List<String> labels,
            boolean unlabelled,
            Block exit,
            @Nullable Block next) implements Frame {}

    /** Generated code that is short enough to be repeated at each jump. */
    private record Cleanup(@Nullable Block outerHandler, Runnable code) implements Frame {}

    /** Code that is lowered once. The local holds the index of the jump to go on with afterwards. */
    private record Finally(Block entry, int completion, int returned, List<Jump> jumps) implements Frame {}

    /** To a block outside all but so many frames; with no block, a return. */
    private record Jump(int depth, @Nullable Block target) {}

    private static final int FELL_THROUGH = -1;
    private static final int THREW = -2;

    private final Emitter emit;
    private final List<Frame> frames = new ArrayList<>();
    private Consumer<Instr> exit;

    Jumps(Emitter emit) {
        this.emit = emit;
        this.exit = emit::returnValue;
    }

    /** Runs code whose returns, and whose end with undefined, lead to what follows. Gives the value. */
    public Instr collectingReturns(Runnable code) {
        Consumer<Instr> outer = exit;
        Block join = emit.newJoin();
        exit = value -> emit.jump(join, value);
        code.run();
        exit = outer;
        return emit.join(join, emit.undefined());
    }

    public void inLoop(List<String> labels, Block after, Block next, Runnable code) {
        inFrame(new Breakable(labels, true, after, next), code);
    }

    void inSwitch(Block after, Runnable code) {
        inFrame(new Breakable(List.of(), true, after, null), code);
    }

    void inLabelled(String label, Block after, Runnable code) {
        inFrame(new Breakable(List.of(label), false, after, null), code);
    }

    /** Runs the cleanup when the code is left by a jump, and the other action when by an exception. */
    public void withCleanup(Runnable code, Runnable onJump, Runnable onThrow) {
        Cleanup cleanup = new Cleanup(emit.handler(), onJump);
        emit.tryCatch(() -> inFrame(cleanup, code), exception -> {
            onThrow.run();
            emit.throwValue(exception, true);
        });
    }

    /** Runs the finaliser however the code is left. */
    public void withFinally(Runnable code, Runnable finaliser) {
        Finally frame = new Finally(emit.newBlock(), emit.newLocal(), emit.newLocal(), new ArrayList<>());
        int thrown = emit.newLocal();
        emit.tryCatch(
                () -> {
                    inFrame(frame, code);
                    enterFinally(frame, FELL_THROUGH);
                },
                exception -> {
                    emit.store(thrown, exception);
                    enterFinally(frame, THREW);
                });
        emit.start(frame.entry());
        finaliser.run();
        Instr completion = emit.load(frame.completion());
        emit.when(emit.is(completion, Constant.of(THREW)), () -> emit.throwValue(emit.load(thrown), true));
        for (int i = 0; i < frame.jumps().size(); i++) {
            Jump jump = frame.jumps().get(i);
            emit.when(emit.is(completion, Constant.of(i)), () -> take(jump, () -> emit.load(frame.returned())));
        }
    }

    private void enterFinally(Finally frame, int completion) {
        emit.store(frame.completion(), emit.number(completion));
        emit.jump(frame.entry());
    }

    private void inFrame(Frame frame, Runnable code) {
        frames.add(frame);
        code.run();
        frames.removeLast();
    }

    /** Tells whether there was something to leave. The label may be empty. */
    boolean breakOut(String label) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (!(frames.get(i) instanceof Breakable frame)) continue;
            if (label.isEmpty() ? !frame.unlabelled() : !frame.labels().contains(label)) continue;
            take(new Jump(i, frame.exit()), emit::undefined);
            return true;
        }
        return false;
    }

    /** Tells whether there was a loop to continue. The label may be empty. */
    boolean continueLoop(String label) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (!(frames.get(i) instanceof Breakable frame) || frame.next() == null) continue;
            if (!label.isEmpty() && !frame.labels().contains(label)) continue;
            take(new Jump(i, frame.next()), emit::undefined);
            return true;
        }
        return false;
    }

    public void returnValue(Instr value) {
        take(new Jump(0, null), () -> value);
    }

    /** @param result asked for only if the jump is a return */
    private void take(Jump jump, Supplier<Instr> result) {
        Block handler = emit.handler();
        Finally intercepting = runCleanups(jump.depth());
        Block target = jump.target();
        if (intercepting != null) {
            if (target == null) emit.store(intercepting.returned(), result.get());
            if (!intercepting.jumps().contains(jump)) intercepting.jumps().add(jump);
            enterFinally(intercepting, intercepting.jumps().indexOf(jump));
        } else if (target == null) {
            exit.accept(result.get());
        } else {
            emit.jump(target);
        }
        emit.setHandler(handler);
    }

    /** Leaves frames down to the depth, or to the first `finally`, which it gives. */
    private @Nullable Finally runCleanups(int depth) {
        for (int i = frames.size() - 1; i >= depth; i--) {
            if (frames.get(i) instanceof Finally frame) return frame;
            if (frames.get(i) instanceof Cleanup cleanup) {
                emit.setHandler(cleanup.outerHandler());
                cleanup.code().run();
            }
        }
        return null;
    }
}
