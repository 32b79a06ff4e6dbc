package dev.nts.optimiser.assume;

import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds {@code object[key]} where the key was listed by that same object, in {@code for...in} or by
 * {@code Object.keys}. An arbitrary key may find {@code constructor} or {@code __proto__}, and a recursive
 * walk would then seem to reach every built-in; a listed key cannot.
 *
 * <p>The array of keys is followed only while every use of it is known to put nothing else in it.
 */
final class ListedReads {
    /** Methods that give the same keys, or some of them. */
    private static final Set<String> SELECTING = Set.of("sort", "toSorted", "reverse", "toReversed", "filter", "slice");

    private static final Set<String> VISITING = Set.of("forEach", "map", "flatMap", "filter", "every", "some", "find");
    private static final Set<String> INSPECTING = Set.of("length", "includes", "indexOf", "join", "reduce");
    private static final Set<String> LOOP_HELPERS = Set.of(
            "iteratorMethod",
            "iteratorMethodOf",
            "iteratesAsArray",
            "openIteratorWith",
            "closeArrayIteration",
            "closeArrayIterationAfterThrow");

    private record Key(Instr value, Uses uses) {}

    private final Map<String, IrFunction> functions;
    private final Uses uses;
    private final List<Key> keys = new ArrayList<>();
    private final List<Assumption> assumed = new ArrayList<>();

    private ListedReads(Map<String, IrFunction> functions, Uses uses) {
        this.functions = functions;
        this.uses = uses;
    }

    static void run(Map<String, IrFunction> functions, Definitions definitions, Assumptions assumptions) {
        FixedVariables variables = new FixedVariables(functions.values(), definitions);
        for (IrFunction function : functions.values()) {
            List<Instr> listings = function.blocks().stream()
                    .flatMap(block -> block.instrs().stream())
                    .filter(ListedReads::isListing)
                    .toList();
            if (listings.isEmpty() || !assumptions.areAllowed(function)) continue;
            Uses uses = new Uses(function);
            for (Instr listing : listings) {
                ListedReads reads = new ListedReads(functions, uses);
                if (reads.follow(listing) && reads.rewrite(listing, variables)) {
                    assumptions.of(function.name()).addAll(reads.assumed);
                }
            }
        }
    }

    private static boolean isListing(Instr instr) {
        return calls(instr, "openKeys")
                || (instr.op() instanceof Op.Call
                        && instr.operands().size() == 3
                        && nameOf(instr.operand(0)).equals("keys"));
    }

    private boolean follow(Instr listing) {
        if (calls(listing, "openKeys")) {
            uses.of(listing).stream()
                    .filter(user -> calls(user, "nextKey"))
                    .forEach(key -> keys.add(new Key(key, uses)));
            return true;
        }
        assumed.add(new Assumption.IsObjectKeys(listing.operand(0)));
        return followArray(listing);
    }

    private boolean followArray(Instr array) {
        return uses.of(array).stream().allMatch(user -> followUse(array, user));
    }

    private boolean followUse(Instr array, Instr user) {
        if (user.op() instanceof Op.CallDirect(String helper)) return LOOP_HELPERS.contains(helper);
        if (user.op() instanceof Op.LoadField) return true;
        if (user.op() instanceof Op.Call) return followMethod(array, user);
        if (user.is(Operation.ARRAY_ELEMENT)) {
            uses.of(user).stream()
                    .filter(merge -> mergesIteration(merge, user))
                    .forEach(merge -> keys.add(new Key(merge, uses)));
            return true;
        }
        if (!user.is(Operation.GET) || !user.operand(0).equals(array)) return false;
        if (user.operand(1).constant() instanceof Constant.Text(String name)) {
            return SELECTING.contains(name) || VISITING.contains(name) || INSPECTING.contains(name);
        }
        assumed.add(new Assumption.IsIndex(user.operand(1)));
        return keys.add(new Key(user, uses));
    }

    /** A loop's variable comes from the array's element, or from an iterator over the same array. */
    private boolean mergesIteration(Instr merge, Instr element) {
        return merge.op() instanceof Op.Parameter
                && uses.argumentsOf(merge).stream()
                        .allMatch(given -> given.equals(element) || calls(given, "iteratorValue"));
    }

    private boolean followMethod(Instr array, Instr call) {
        boolean isMethod =
                call.operand(0).is(Operation.GET) && call.operand(0).operand(0).equals(array);
        if (!isMethod || call.operands().lastIndexOf(array) != 1) return false;
        String method = nameOf(call.operand(0));
        if (call.operands().size() > 2) {
            Instr callback = call.operand(2);
            if (VISITING.contains(method) && !followCallback(callback, 2, List.of(0))) return false;
            if (method.equals("reduce") && !(call.operands().size() > 3 && followCallback(callback, 3, List.of(1))))
                return false;
            if (method.equals("sort") || method.equals("toSorted")) followCallback(callback, 2, List.of(0, 1));
        }
        return !SELECTING.contains(method) || followArray(call);
    }

    /** @param arity how many parameters it may have without being handed the array */
    private boolean followCallback(Instr closure, int arity, List<Integer> keyPositions) {
        if (!(closure.op() instanceof Op.NewClosure(String name))
                || uses.of(closure).size() != 1) return false;
        IrFunction callback = Objects.requireNonNull(functions.get(name));
        List<Instr> parameters = callback.entry().parameters();
        boolean seesMore = callback.entry().instrs().stream()
                .anyMatch(instr -> instr.op() instanceof Op.Implicit(Op.Input input)
                        && (input == Op.Input.REST || input == Op.Input.CALLEE));
        if (seesMore || parameters.size() > arity) return false;
        Uses inside = new Uses(callback);
        keyPositions.stream()
                .filter(i -> i < parameters.size())
                .forEach(i -> keys.add(new Key(parameters.get(i), inside)));
        return true;
    }

    /** Whether there was any read to rewrite. */
    private boolean rewrite(Instr listing, FixedVariables variables) {
        Instr object = listing.operands().getLast();
        Operation listed = calls(listing, "openKeys") ? Operation.GET_ENUMERATED : Operation.GET_LISTED;
        boolean changed = false;
        for (Key key : keys) {
            for (Instr read : key.uses().of(key.value())) {
                if (!read.is(Operation.GET) || !read.operand(1).equals(key.value())) continue;
                if (!variables.isSame(read.operand(0), object)) continue;
                read.become(new Op.Generic(listed), read.operands());
                changed = true;
            }
        }
        return changed;
    }

    private static boolean calls(Instr instr, String function) {
        return instr.op().equals(new Op.CallDirect(function));
    }

    private static String nameOf(Instr read) {
        return read.is(Operation.GET) && read.operand(1).constant() instanceof Constant.Text(String name) ? name : "";
    }
}
