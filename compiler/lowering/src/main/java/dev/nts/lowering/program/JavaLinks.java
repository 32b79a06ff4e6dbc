package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.JavaFact;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The code that ties a program to {@code runtime/host/java}. */
final class JavaLinks {
    private static final String PATH = Names.HOST + "java/link.ts";

    private JavaLinks() {}

    private static Instr call(ProgramBody body, String export, Instr... arguments) {
        Instr function = body.emit.add(new Op.CallDirect(Names.hostExport(PATH, export)));
        return body.invoke(export, function, body.emit.undefined(), List.of(arguments));
    }

    /** An export of the module for a Java package. */
    static Instr export(ProgramBody body, String packageName, String name) {
        if (!name.equals("default")) return call(body, "javaClassNamed", body.emit.text(packageName + "." + name));
        List<String> classes = body.program.java.imports().getOrDefault(packageName, List.of());
        List<Instr> operands = new ArrayList<>(List.of(body.emit.builtin(Names.OBJECT_PROTOTYPE)));
        classes.forEach(each -> operands.add(export(body, packageName, each)));
        return body.emit.add(new Op.NewObject(classes.stream().map(Constant::of).toList()), operands);
    }

    /** Comes between the evaluation of a call's arguments and the call. */
    static void beforeCall(ProgramBody body, Node call) {
        JavaFact fact = call.javaFact();
        if (fact != null) call(body, "preferOverloads", body.emit.number(fact.index()));
    }

    /** Likewise. Java cannot be given a built-in, so a global's method goes inside a function that calls it. */
    static List<Instr> beforeCall(ProgramBody body, Node call, List<Instr> arguments) {
        if (call.javaFact() == null) return arguments;
        List<Node> written = call.list(Role.ARGUMENTS);
        List<Instr> passed = IntStream.range(0, arguments.size())
                .mapToObj(i -> isOfGlobal(body, written.get(i))
                        ? body.emit.add(new Op.CallDirect("forwardingIfCallable"), arguments.get(i))
                        : arguments.get(i))
                .toList();
        beforeCall(body, call);
        return passed;
    }

    private static boolean isOfGlobal(ProgramBody body, Node argument) {
        Node node = Syntax.unwrap(argument);
        return node.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                ? isOfGlobal(body, node.child(Role.EXPRESSION))
                : body.isFreeName(node, node.text());
    }

    static Instr read(ProgramBody body, Node access, Supplier<Instr> plain) {
        JavaFact fact = access.javaFact();
        if (fact == null) return plain.get();
        if (fact.sort() == JavaFact.Sort.NUMBER) return body.emit.number(Double.parseDouble(fact.text()));
        if (fact.sort() == JavaFact.Sort.STRING) return body.emit.text(fact.text());
        Instr value = plain.get();
        body.emit.when(
                body.emit.is(value, Constant.UNDEFINED), () -> call(body, "lackField", body.emit.text(fact.text())));
        return value;
    }

    static void classDefined(ProgramBody body, Node node, Instr constructor) {
        JavaFact fact = node.javaFact();
        if (fact == null) return;
        if (fact.sort() == JavaFact.Sort.HEIR) call(body, "defineHeir", constructor, body.emit.number(fact.index()));
        else call(body, "defineImplementation", constructor, body.emit.text(fact.text()));
    }

    /** What the entry does before it runs the program. Tells whether Java then runs that, rather than its own loop. */
    static boolean start(ProgramBody body, String main) {
        JavaUse java = body.program.java;
        if (java.role() == JavaUse.Role.NONE) return false;
        call(body, "linkJava", accessor(body, java.readByJava(), false), accessor(body, java.writtenByJava(), true));
        if (java.role() == JavaUse.Role.PROGRAM) {
            call(body, "serveJava");
            return false;
        }
        if (java.role() == JavaUse.Role.LIBRARY) call(body, "serveApi");
        LinkedModule entry = body.program.linked.entry();
        String exports = body.program.addGenerated(
                entry.facts(),
                "%exports",
                Set.of(Header.Trait.SINGLETON),
                inner -> java.role() == JavaUse.Role.LIBRARY
                        ? inner.variables.load(entry.namespace())
                        : inner.emit.undefined());
        call(body, "embedInJava", body.emit.closure(main), body.emit.closure(exports));
        return true;
    }

    /** A function of an object, a name and perhaps a value, which has a constant key for each name. */
    private static Instr accessor(ProgramBody body, List<String> names, boolean writes) {
        ModuleFacts module = body.program.linked.entry().facts();
        Header header = Header.generated(
                module.uniqueName(writes ? "%writeForJava" : "%readForJava"),
                Set.of(Header.Trait.SINGLETON),
                Emitter.origin(module.source().source(), 0));
        body.program.add(module.function(), header.withParameters(Collections.nCopies(3, Type.ANY)), inner -> {
            Emitter emit = inner.emit;
            for (String name : names) {
                emit.when(emit.is(emit.parameter(1), Constant.of(name)), () -> {
                    Instr key = emit.constant(Literals.key(name));
                    emit.returnValue(
                            writes
                                    ? emit.generic(Operation.SET, emit.parameter(0), key, emit.parameter(2))
                                    : emit.generic(Operation.GET, emit.parameter(0), key));
                });
            }
            emit.returnValue(emit.undefined());
        });
        return body.emit.closure(header.name());
    }
}
