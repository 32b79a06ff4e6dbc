package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.body.Body;
import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.guess.Guess;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions that the program seems to use, by name alone: a method is used once a used function mentions its
 * key, and a declared function once one loads its variable. The coarse analysis keeps every method of a package, and most
 * programs use few. This is a guess, which costs only speed where it is wrong.
 */
final class Mentions {
    private final Linker linker;
    private final Map<String, Body> bodies = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private final Deque<Body> pending = new ArrayDeque<>();
    /** Keys, and the instructions that load variables. */
    private final Set<Object> mentioned = new HashSet<>();

    private final Map<Object, List<String>> waiting = new HashMap<>();
    private boolean callsByComputedName;

    Mentions(Linker linker, Analysis analysis) {
        this.linker = linker;
        analysis.instances().forEach(instance -> bodies.put(instance.header().name(), instance.body()));
        bodies.forEach((name, body) -> {
            if (!mayBeUnused(body.header()) || body.header().has(Header.Trait.RUNS_ONCE)) use(name);
        });
        while (!pending.isEmpty()) {
            Body body = pending.pop();
            body.function().forEachInstr(instr -> visit(body, instr));
        }
    }

    boolean isUsed(Header function) {
        return used.contains(function.name()) || (callsByComputedName && !function.isProvided());
    }

    private static boolean mayBeUnused(Header function) {
        return function.has(Header.Trait.PACKAGE) || function.has(Header.Trait.HOST);
    }

    private void use(String function) {
        if (used.add(function) && bodies.get(function) instanceof Body body) pending.push(body);
    }

    private void visit(Body body, Instr instr) {
        switch (instr.op()) {
            case Op.CallDirect(String callee) -> use(callee);
            case Op.NewClosure(String function) -> made(body, instr, function);
            case Op.Const(Constant.FunctionRef(String function)) -> made(body, instr, function);
            case Op.LoadGlobal _ -> mention(instr.op());
            case Op.Const(Constant.Text key) -> {
                if (body.users(instr).stream().anyMatch(user -> !defines(user))) mention(key);
            }
            case Op.Generic(Operation operation)
            when operation == Operation.GET ->
                callsByComputedName |= !body.header().isProvided() && isComputedMethod(body, instr);
            default -> {}
        }
    }

    private void made(Body body, Instr closure, String function) {
        for (Instr user : body.users(closure)) {
            Object name = nameGivenBy(user);
            if (name == null || mentioned.contains(name)) use(function);
            else waiting.computeIfAbsent(name, _ -> new ArrayList<>()).add(function);
        }
    }

    /** Null unless all that the instruction does with a function is to keep it under a name that the library never reads. */
    private @Nullable Object nameGivenBy(Instr user) {
        if (user.op() instanceof Op.StoreGlobal(String global)) return new Op.LoadGlobal(global);
        if (!defines(user) || !(user.operand(1).constant() instanceof Constant.Text key)) return null;
        return linker.outline().external(StaticValues.nameOf(key.text())).isPresent() ? null : key;
    }

    private static boolean defines(Instr instr) {
        return Stream.of(Operation.INIT_METHOD, Operation.INIT_GETTER, Operation.INIT_SETTER)
                .anyMatch(instr::is);
    }

    private void mention(Object name) {
        if (mentioned.add(name)) waiting.getOrDefault(name, List.of()).forEach(this::use);
    }

    /** As in {@code visitor[node.type](node)} or {@code this["on" + kind]}. */
    private boolean isComputedMethod(Body body, Instr read) {
        Instr key = Refinements.original(read.operand(1));
        Guess guess = linker.guesses().of(key);
        if (key.constant() != null || (guess.may(Guess.NUMBER) && !guess.may(Guess.STRING))) return false;
        return key.is(Operation.ADD) || isCalled(body, read);
    }

    private static boolean isCalled(Body body, Instr value) {
        return body.users(value).stream()
                .anyMatch(user -> user.op() instanceof Op.Refine
                        ? isCalled(body, user)
                        : user.op() instanceof Op.Call
                                && user.operands().subList(0, 2).contains(value)
                                && isInvocation(user, value));
    }

    private static boolean isInvocation(Instr call, Instr value) {
        Instr callee = Refinements.original(call.operand(0));
        return call.operand(0).equals(value)
                || (callee.is(Operation.GET)
                        && Stream.of("call", "apply")
                                .anyMatch(name -> Constant.of(name)
                                        .equals(callee.operand(1).constant())));
    }
}
