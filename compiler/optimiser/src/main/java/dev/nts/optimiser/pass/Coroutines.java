package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import dev.nts.ir.transform.Copier;
import dev.nts.ir.transform.Replacements;
import dev.nts.ir.transform.Splice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes a function that suspends into a state machine. Its body moves to a function that takes only a
 * frame, and that starts by jumping to where it left off; what must outlive a suspension is kept in the
 * frame. The function itself is left to make the frame and run it for the first time.
 */
public final class Coroutines {
    private static final String RESULT = "result";

    private final IrFunction source;
    private final IrFunction body;
    private final String frameStruct;
    private final List<Struct.Field> fields = new ArrayList<>();
    private final List<Block> states = new ArrayList<>();
    private final Block dispatch;
    private final Instr frame;

    private Coroutines(IrFunction source) {
        this.source = source;
        frameStruct = "Frame#" + source.name();
        body = new IrFunction(source.header().renamed(resumeName(source.name())).with(Header.Trait.ENTRY), Rep.NONE);
        dispatch = body.newBlock();
        frame = body.newParameter(dispatch, Rep.VALUE, source.header().origin());
        states.add(new Copier(source, body, origin -> origin).blocks().getFirst());
    }

    public static String resumeName(String function) {
        return function + "#resume";
    }

    public static boolean split(Program program, IrFunction function) {
        boolean suspends = function.blocks().stream()
                .flatMap(block -> block.instrs().stream())
                .anyMatch(instr -> instr.op() instanceof Op.NewCoroutine);
        if (!suspends) return false;
        Coroutines machine = new Coroutines(function);
        machine.buildBody();
        machine.buildStarter();
        program.definitions()
                .structs()
                .put(
                        machine.frameStruct,
                        new Struct(machine.frameStruct, Names.COROUTINE, Struct.Role.FRAME, machine.fields, List.of()));
        program.functions().put(machine.body.name(), machine.body);
        return true;
    }

    private void buildBody() {
        Block start = states.getFirst();
        if (source.result() != Rep.NONE) addField(RESULT, source.result());
        for (int i = 0; i < start.parameters().size(); i++) {
            Instr parameter = start.parameters().get(i);
            parameter.become(new Op.LoadField(frameStruct, addField("parameter" + i, parameter.rep())), List.of(frame));
        }
        start.instrs().addAll(0, start.parameters());
        start.parameters().clear();
        moveLocalsToFrame();
        List<Block> suspending = splitAtSuspensions();
        // Until the values are dealt with, a suspension is a jump to where it goes on.
        Splice.jump(body, dispatch, Edge.to(start), frame.origin());
        Set<Block> firstRun = reachedWithoutSuspending(start, suspending);
        new FrameSpills(body, frame, frameStruct, Set.copyOf(states.subList(1, states.size())), this::addField).run();
        for (int i = 0; i < suspending.size(); i++) suspend(suspending.get(i), i + 1);
        body.blocks().forEach(block -> storeResult(block, firstRun.contains(block)));
        dispatchOnState();
        Cfg.tidy(body);
    }

    private void moveLocalsToFrame() {
        for (int i = 0; i < body.locals().size(); i++)
            addField("local" + i, body.locals().get(i));
        body.locals().clear();
        Replacements replacements = new Replacements();
        body.forEachInstr(instr -> {
            switch (instr.op()) {
                case Op.LoadLocal(int index) ->
                    instr.become(new Op.LoadField(frameStruct, "local" + index), List.of(frame));
                case Op.StoreLocal(int index) ->
                    instr.become(new Op.StoreField(frameStruct, "local" + index), List.of(frame, instr.operand(0)));
                case Op.NewCoroutine _ -> replacements.put(instr, frame);
                default -> {}
            }
        });
        replacements.applyTo(body);
    }

    /** Gives the blocks that end with a suspension and a jump, in the order of their states. */
    private List<Block> splitAtSuspensions() {
        List<Block> suspending = new ArrayList<>();
        for (int at = 1; at < body.blocks().size(); at++) {
            Block block = body.blocks().get(at);
            for (int i = 0; i < block.instrs().size(); i++) {
                if (!(block.instrs().get(i).op() instanceof Op.Suspend)) continue;
                states.add(Splice.split(body, block, i + 1));
                Splice.jump(
                        body,
                        block,
                        Edge.to(states.getLast()),
                        block.instrs().get(i).origin());
                suspending.add(block);
                break;
            }
        }
        return suspending;
    }

    private static Set<Block> reachedWithoutSuspending(Block start, List<Block> suspending) {
        Set<Block> stops = Set.copyOf(suspending);
        Set<Block> reached = new HashSet<>();
        Deque<Block> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (!reached.add(block)) continue;
            if (!stops.contains(block)) pending.addAll(block.successors());
            else if (block.handler() != null) pending.add(block.handler());
        }
        return reached;
    }

    private void suspend(Block block, int state) {
        block.instrs().removeLast();
        block.edges().clear();
        Instr suspension = block.instrs().removeLast();
        Instr number = add(body, block, new Op.Const(Constant.of(state)), Rep.I32);
        add(body, block, new Op.StoreField(Names.COROUTINE, "state"), Rep.NONE, frame, number);
        if (source.result() == Rep.NONE) add(body, block, new Op.Return(), Rep.NONE);
        else add(body, block, new Op.Return(), Rep.NONE, suspension.operand(1));
    }

    /** Only the first run has a caller who wants the result. */
    private void storeResult(Block block, boolean isWanted) {
        if (!(block.terminator().op() instanceof Op.Return) || source.result() == Rep.NONE) return;
        Instr result = block.instrs().removeLast().operand(0);
        if (isWanted) add(body, block, new Op.StoreField(frameStruct, RESULT), Rep.NONE, frame, result);
        add(body, block, new Op.Return(), Rep.NONE);
    }

    private void dispatchOnState() {
        dispatch.instrs().clear();
        dispatch.edges().clear();
        Instr state = add(body, dispatch, new Op.LoadField(Names.COROUTINE, "state"), Rep.I32, frame);
        Block at = dispatch;
        for (int number = states.size() - 1; number > 0; number--) {
            Instr wanted = add(body, at, new Op.Const(Constant.of(number)), Rep.I32);
            add(
                    body,
                    at,
                    new Op.Branch(),
                    Rep.NONE,
                    add(body, at, new Op.Machine(MachineOp.EQUAL), Rep.BOOL, state, wanted));
            Block next = body.newBlock();
            at.edges().addAll(List.of(Edge.to(states.get(number)), Edge.to(next)));
            at = next;
        }
        Splice.jump(body, at, Edge.to(states.getFirst()), frame.origin());
    }

    private void buildStarter() {
        Block entry = source.entry();
        source.blocks().retainAll(List.of(entry));
        source.locals().clear();
        entry.instrs().clear();
        entry.edges().clear();
        Instr made = add(source, entry, new Op.New(frameStruct), Rep.VALUE);
        Instr code = add(source, entry, new Op.Const(new Constant.CodeRef(body.name())), Rep.CODE);
        add(source, entry, new Op.StoreField(Names.COROUTINE, "code"), Rep.NONE, made, code);
        for (int i = 0; i < entry.parameters().size(); i++) {
            add(
                    source,
                    entry,
                    new Op.StoreField(frameStruct, "parameter" + i),
                    Rep.NONE,
                    made,
                    entry.parameters().get(i));
        }
        add(source, entry, new Op.CallDirect(body.name()), Rep.NONE, made);
        if (source.result() == Rep.NONE) add(source, entry, new Op.Return(), Rep.NONE);
        else
            add(
                    source,
                    entry,
                    new Op.Return(),
                    Rep.NONE,
                    add(source, entry, new Op.LoadField(frameStruct, RESULT), source.result(), made));
    }

    private String addField(String name, Rep rep) {
        Type.Kind kind = switch (rep) {
            case I32 -> Type.Kind.I32;
            case I64 -> Type.Kind.WORD;
            case F64 -> Type.Kind.NUMBER;
            case BOOL -> Type.Kind.BOOLEAN;
            case CODE -> Type.Kind.CODE;
            case VALUE, NONE -> Type.Kind.ANY;
        };
        fields.add(new Struct.Field(name, Type.of(kind)));
        return name;
    }

    private static Instr add(IrFunction function, Block block, Op op, Rep rep, Instr... operands) {
        block.instrs()
                .add(function.newInstr(
                        op, rep, List.of(operands), function.header().origin()));
        return block.instrs().getLast();
    }
}
