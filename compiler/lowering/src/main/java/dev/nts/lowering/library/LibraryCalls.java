package dev.nts.lowering.library;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.HostExports;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Member;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lowers the library's calls: of functions, methods, intrinsics and the forms of language.d.ts. */
final class LibraryCalls {
    private final LibraryBody body;
    private final LibraryLowering library;
    private final Emitter emit;

    LibraryCalls(LibraryBody body) {
        this.body = body;
        this.library = body.library;
        this.emit = body.emit;
    }

    /** Calls with exactly one argument for each parameter. */
    static Instr callDirect(Emitter emit, Header callee, List<Instr> arguments) {
        return call(emit, new Op.CallDirect(callee.name()), callee.parameters().size(), callee.result(), arguments);
    }

    private static Instr call(Emitter emit, Op op, int count, Type result, List<Instr> arguments) {
        List<Instr> fitted = new ArrayList<>(arguments.subList(0, Math.min(count, arguments.size())));
        while (fitted.size() < count) fitted.add(emit.undefined());
        Instr value = emit.add(op, fitted);
        if (result.kind() == Type.Kind.NEVER) emit.unreachable();
        return result.rep() == Rep.NONE ? emit.undefined() : value;
    }

    Instr call(Node call) {
        if (call.has(Flag.OPTIONAL_CHAIN))
            throw body.error(call, "the library's language has no `?.`", "test for null");
        Node callee = call.child(Role.EXPRESSION);
        if (callee.is(Kind.SUPER_KEYWORD)) {
            body.initialiseParent(withReceiver(emit.parameter(0), call));
            return emit.undefined();
        }
        Member member = callee.member();
        if (member != null && member.isMethod()) return method(call, callee);
        if (callee.is(Kind.IDENTIFIER) && body.bindings.reference(callee) == null) {
            Declaration function = library.directory.require(body.file, callee);
            if (function.isAmbient()) return ambient(call, function);
            if (function.node().has(Role.BODY) && !library.functions.needsObject(function.node()))
                return direct(call, function);
        }
        Instr result = body.invoke(ErrorText.of(callee), body.value(callee), emit.undefined(), arguments(call));
        return body.assume(Annotations.of(call.type()), result);
    }

    private List<Instr> arguments(Node call) {
        return body.values(call.list(Role.ARGUMENTS));
    }

    private List<Instr> withReceiver(Instr receiver, Node call) {
        return prepend(receiver, arguments(call));
    }

    private static List<Instr> prepend(Instr first, List<Instr> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private Instr direct(Node call, Declaration function) {
        Node node = function.node();
        Type result = library.annotations.declaredType(function.file(), node);
        Op op = new Op.CallDirect(function.name());
        return instantiated(call, node, call(emit, op, Headers.positional(node).size(), result, arguments(call)));
    }

    private Instr instantiated(Node call, Node function, Instr result) {
        return Annotations.isGeneric(function) ? body.assume(Annotations.of(call.type()), result) : result;
    }

    private Instr method(Node call, Node access) {
        boolean viaSuper = access.child(Role.EXPRESSION).is(Kind.SUPER_KEYWORD);
        Declaration struct = viaSuper ? body.parentStruct() : new LibraryAccesses(body).structOf(access);
        Structs.Declared method = library.structs.method(struct, Syntax.name(access));
        if (method == null) throw body.error(access.child(Role.NAME), struct.name() + " has no such method", "");
        Header callee = viaSuper ? library.headers.method(method) : library.dispatchers.entryOf(method);
        Instr receiver = viaSuper ? emit.parameter(0) : body.value(access, Role.EXPRESSION);
        return instantiated(call, method.node(), callDirect(emit, callee, withReceiver(receiver, call)));
    }

    Instr newStruct(Node node) {
        Declaration struct = library.directory.requireStruct(body.file, node.child(Role.EXPRESSION));
        List<Instr> arguments = arguments(node);
        Instr instance = emit.add(new Op.New(struct.name()));
        callDirect(
                emit,
                library.headers.initialiser(struct, library.structs.constructor(struct)),
                prepend(instance, arguments));
        return instance;
    }

    private Instr ambient(Node call, Declaration function) {
        if (function.file().source().path().endsWith("language.d.ts")) return form(call, function.name());
        KernelFunction kernel = library.headers.kernel(function);
        return call(emit, new Op.CallKernel(kernel), kernel.parameters().size(), kernel.result(), arguments(call));
    }

    private Instr form(Node call, String form) {
        return switch (form) {
            case "argumentCount" -> emit.implicit(Op.Input.ARGUMENT_COUNT);
            case "newTarget" -> emit.implicit(Op.Input.NEW_TARGET);
            case "call" -> emit.add(new Op.Call(""), requireArguments(call, 2));
            case "construct" -> {
                List<Instr> operands = requireArguments(call, 1);
                yield emit.add(new Op.Construct(""), prepend(operands.getFirst(), operands));
            }
            case "objectLiteral" -> objectLiteral(call);
            case "cast" -> cast(call);
            case HostExports.HOST_EXPORT, HostExports.NAMED_EXPORT, HostExports.NAMED_OBJECT -> hostExport(call, form);
            case "word" -> emit.constant(library.evaluator.evaluate(body.file, call));
            default -> throw body.error(call, form + " belongs at the top level of a file", "");
        };
    }

    private List<Instr> requireArguments(Node call, int least) {
        if (call.list(Role.ARGUMENTS).size() < least) throw body.error(call, "this form needs more arguments", "");
        return arguments(call);
    }

    private Instr cast(Node call) {
        Instr value = requireArguments(call, 1).getFirst();
        Node type = call.optional(Role.TYPE_ARGUMENTS);
        return body.assume(
                type == null ? Annotations.of(call.type()) : library.annotations.typeOf(body.file, type), value);
    }

    private Instr hostExport(Node call, String form) {
        List<String> texts = call.list(Role.ARGUMENTS).stream()
                .map(text -> library.evaluator.text(body.file, text))
                .toList();
        if (texts.size() < 2) throw body.error(call, form + " takes a path and a name", "");
        return new HostExports(emit, library.output).read(form, texts);
    }

    private Instr objectLiteral(Node call) {
        Node literal = call.optional(Role.ARGUMENTS);
        if (literal == null || !literal.is(Kind.OBJECT_LITERAL_EXPRESSION))
            throw body.error(call, "objectLiteral takes a literal", "");
        List<Constant> keys = new ArrayList<>();
        List<Instr> operands = new ArrayList<>(List.of(emit.builtin(Names.OBJECT_PROTOTYPE)));
        for (Node member : literal.list(Role.PROPERTIES)) {
            operands.add(
                    switch (member.kind()) {
                        case PROPERTY_ASSIGNMENT -> body.value(member, Role.INITIALIZER);
                        case SHORTHAND_PROPERTY_ASSIGNMENT -> body.value(member, Role.NAME);
                        case METHOD_DECLARATION -> body.closure(member);
                        default -> throw body.file.outsideDialect(member);
                    });
            keys.add(key(member.child(Role.NAME)));
        }
        return emit.add(new Op.NewObject(keys), operands);
    }

    private Constant key(Node name) {
        if (name.is(Kind.COMPUTED_PROPERTY_NAME))
            return library.evaluator.evaluate(body.file, name.child(Role.EXPRESSION));
        if (Literals.isArrayIndex(name.text())) throw body.error(name, "objectLiteral takes no index as a key", "");
        return Constant.of(name.text());
    }
}
