package dev.nts.analysis;

import dev.nts.analysis.body.Body;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Cell;
import dev.nts.analysis.heap.Heap;
import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One function in one context, and what is known of each of its values there. An instruction is reached
 * only once the one before it is known to finish, so code after a call that never returns stays dead.
 */
public final class Instance {
    /** Why the instance exists. */
    public enum Context {
        /** Analysed alone: its parameters are as declared, and it serves any caller. */
        ALONE,
        /** Serves the callers that get no copy of their own. */
        SHARED,
        /** A program's function, for the calls whose arguments have their declared types. */
        TYPED,
        /** Serves one call site. */
        COPY
    }

    private record Callee(int instr, String function) {}

    private final Body body;
    private final Context context;
    private final @Nullable Site cause;
    private final boolean standsIn;
    private final Heap heap;
    private final Flow[] flows;
    private final @Nullable Site[] sites;
    private final BitSet reached = new BitSet();
    private final BitSet liveEdges = new BitSet();
    private final List<Cell> parameters = new ArrayList<>();
    private final List<Cell> locals = new ArrayList<>();
    private final Map<Op.Input, Cell> inputs = new EnumMap<>(Op.Input.class);
    private final Map<Callee, Instance> callees = new HashMap<>();
    private final Cell result;
    private final Evaluator evaluator;

    /**
     * @param cause the call that first reached it
     * @param standsIn whether it stands for runs of the function's {@code ALONE} instance
     */
    Instance(Body body, Context context, @Nullable Site cause, boolean standsIn, Surroundings surroundings) {
        this.body = body;
        this.context = context;
        this.cause = cause;
        this.standsIn = standsIn;
        heap = surroundings.heap();
        flows = new Flow[body.size()];
        Arrays.fill(flows, Flow.NONE);
        sites = new Site[body.size()];
        result = heap.newCell();
        body.function().entry().parameters().forEach(_ -> parameters.add(heap.newCell()));
        body.function().locals().forEach(_ -> locals.add(heap.newCell()));
        evaluator = new Evaluator(this, surroundings);
    }

    public Body body() {
        return body;
    }

    public Header header() {
        return body.header();
    }

    public Context context() {
        return context;
    }

    public Flow flow(Instr instr) {
        return flows[body.position(instr)];
    }

    public boolean isReached(Instr instr) {
        return reached.get(body.position(instr));
    }

    public boolean isEntered() {
        return isReached(body.function().entry().instrs().getFirst());
    }

    public boolean isLive(Block block, int edge) {
        return liveEdges.get(2 * block.id() + edge);
    }

    public Cell parameter(int index) {
        return parameters.get(index);
    }

    public Cell input(Op.Input input) {
        return inputs.computeIfAbsent(input, _ -> heap.newCell());
    }

    public Cell local(int index) {
        return locals.get(index);
    }

    public Cell result() {
        return result;
    }

    /** The instance of a library function that this instruction calls. */
    public @Nullable Instance callee(Instr call, String function) {
        return callees.get(new Callee(call.id(), function));
    }

    void setCallee(Instr call, Instance callee) {
        callees.put(new Callee(call.id(), callee.header().name()), callee);
    }

    @Nullable
    Site cause() {
        return cause;
    }

    boolean standsIn() {
        return standsIn;
    }

    void enter() {
        evaluator.enter(body.function().entry());
    }

    void wake(Instr instr) {
        evaluator.wake(body.position(instr));
    }

    Site site(Instr instr) {
        return site(body.position(instr));
    }

    Site site(int position) {
        Site site = sites[position];
        if (site == null) {
            site = new Site(this, body.at(position));
            sites[position] = site;
        }
        return site;
    }

    void setFlow(Instr instr, Flow flow) {
        flows[body.position(instr)] = flow;
    }

    BitSet reached() {
        return reached;
    }

    void markLive(Block block, int edge) {
        liveEdges.set(2 * block.id() + edge);
    }

    @Override
    public String toString() {
        return header().name() + " (" + context + ")";
    }
}
