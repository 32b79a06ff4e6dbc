package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers {@code using} and {@code await using}. */
final class Resources {
    private final ProgramBody body;
    private final Emitter emit;
    /** The library's record for each enclosing region that declares resources. */
    private final Deque<Instr> scopes = new ArrayDeque<>();

    Resources(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    /** @param declaring statements and declaration lists, any of which may declare resources */
    void around(List<Node> declaring, Runnable code) {
        List<Node> lists = declaring.stream()
                .map(node -> node.is(Kind.VARIABLE_STATEMENT) ? node.child(Role.DECLARATION_LIST) : node)
                .filter(node -> node.is(Kind.VARIABLE_DECLARATION_LIST) && node.has(Flag.USING))
                .toList();
        if (lists.isEmpty()) {
            code.run();
            return;
        }
        Instr scope = emit.call(Helper.NEW_RESOURCE_SCOPE);
        Node awaited =
                lists.stream().filter(list -> list.has(Flag.AWAIT)).findFirst().orElse(null);
        scopes.push(scope);
        body.jumps.withFinally(() -> notingFailure(scope, code), () -> dispose(scope, awaited));
        scopes.pop();
    }

    void use(Node list, Instr value) {
        emit.call(list.has(Flag.AWAIT) ? Helper.USE_ASYNC_RESOURCE : Helper.USE_RESOURCE, scopes.element(), value);
    }

    /** An exception waits in the record, where later ones can wrap it, until all is disposed of. */
    private void notingFailure(Instr scope, Runnable code) {
        emit.tryCatch(code, exception -> emit.call(Helper.NOTE_RESOURCE_FAILURE, scope, exception));
    }

    private void dispose(Instr scope, @Nullable Node awaited) {
        Block next = emit.newBlock();
        Block after = emit.newBlock();
        emit.start(next);
        emit.jumpIf(emit.call(Helper.HAS_RESOURCES, scope), false, after);
        notingFailure(scope, () -> {
            Instr pending = emit.call(Helper.DISPOSE_NEXT_RESOURCE, scope);
            if (awaited != null)
                emit.unless(emit.is(pending, Constant.HOLE), () -> body.coroutine.await(awaited, pending));
        });
        emit.jump(next);
        emit.start(after);
        emit.call(Helper.THROW_RESOURCE_FAILURE, scope);
    }
}
