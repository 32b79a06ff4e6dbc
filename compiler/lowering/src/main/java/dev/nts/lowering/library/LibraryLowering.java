package dev.nts.lowering.library;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Linker;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers the whole library: structs, then constants, then members of built-ins, then functions. */
public final class LibraryLowering {
    final Output output = new Output();
    final Bindings bindings;
    final Directory directory;
    final Annotations annotations;
    final Structs structs;
    final Headers headers;
    final Dispatchers dispatchers;
    final TopLevelFunctions functions;
    final Evaluator evaluator;

    private LibraryLowering(Snapshot snapshot) {
        bindings = new Bindings(snapshot.options());
        directory = new Directory(snapshot, output);
        annotations = new Annotations(directory);
        structs = new Structs(directory, annotations);
        headers = new Headers(annotations);
        dispatchers = new Dispatchers(structs, headers, output);
        functions = new TopLevelFunctions(directory);
        evaluator = new Evaluator(directory, functions, output.definitions());
    }

    /** A function that has a problem is in the output all the same, as a refusal. */
    public static Output lower(Snapshot snapshot) {
        LibraryLowering library = new LibraryLowering(snapshot);
        List<LibraryFile> files = library.directory.files().stream()
                .filter(file -> !file.source().isDeclarationFile())
                .toList();
        List<Declaration> declarations =
                files.stream().flatMap(file -> file.declarations().stream()).toList();
        declarations.forEach(declaration -> library.output.attempt(() -> library.define(declaration)));
        for (LibraryFile file : files) {
            for (Node statement : file.statements()) library.output.attempt(() -> library.evaluate(file, statement));
        }
        library.evaluator.builtins().finish();
        declarations.forEach(declaration -> library.output.attempt(() -> library.lowerMembers(declaration)));
        library.functions.entries().forEach(entry -> library.output.attempt(() -> library.lowerFunction(entry)));
        return library.output;
    }

    private void define(Declaration declaration) {
        if (declaration.is(Kind.CLASS_DECLARATION)) {
            output.definitions().structs().put(declaration.name(), structs.define(declaration));
        } else if (declaration.isConstant()) {
            evaluator.initialValue(declaration);
        } else if (declaration.is(Kind.VARIABLE_DECLARATION)) {
            Constant initial = evaluator.initialValue(declaration);
            output.add(new Global(declaration.name(), typeOfGlobal(declaration, initial), initial));
        }
    }

    /** Without an annotation a variable has the type that the checker infers from its initial value. */
    private Type typeOfGlobal(Declaration variable, Constant initial) {
        if (variable.node().has(Role.TYPE)) return annotations.declaredType(variable.file(), variable.node());
        if (initial == Constant.TRUE || initial == Constant.FALSE) return Type.of(Type.Kind.BOOLEAN);
        if (initial instanceof Constant.Word) return Type.of(Type.Kind.WORD);
        if (initial instanceof Constant.Text) return Type.of(Type.Kind.STRING);
        return initial instanceof Constant.Num ? Type.of(Type.Kind.NUMBER) : Type.ANY;
    }

    private void evaluate(LibraryFile file, Node statement) {
        switch (statement.kind()) {
            case FUNCTION_DECLARATION,
                    CLASS_DECLARATION,
                    VARIABLE_STATEMENT,
                    INTERFACE_DECLARATION,
                    TYPE_ALIAS_DECLARATION,
                    EMPTY_STATEMENT -> {}
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> statement.walk(node -> requirePlainName(file, node));
            case EXPRESSION_STATEMENT -> {
                Node call = statement.child(Role.EXPRESSION);
                if (!call.is(Kind.CALL_EXPRESSION)
                        || !directory
                                .ambientName(file, call.child(Role.EXPRESSION))
                                .equals("defineMembers")) {
                    throw file.error(statement, "no code runs at start-up", "the only top-level call is defineMembers");
                }
                evaluator.builtins().defineMembers(file, call, output);
            }
            default -> throw file.outsideDialect(statement);
        }
    }

    private static void requirePlainName(LibraryFile file, Node node) {
        boolean renames = node.is(Kind.EXPORT_SPECIFIER) && node.has(Role.PROPERTY_NAME);
        if (renames || node.is(Kind.NAMESPACE_IMPORT) || node.is(Kind.NAMESPACE_EXPORT)) {
            throw file.error(
                    node, "the library exports each thing under its own name, and has no namespace objects", "");
        }
    }

    private void lowerMembers(Declaration struct) {
        if (!struct.is(Kind.CLASS_DECLARATION)) return;
        Header initialiser = headers.initialiser(struct, structs.constructor(struct));
        attempt(() -> {
            FunctionFacts facts = linked(resolver(struct.file()).resolveInitialiser(struct.node()));
            return new LibraryBody(this, struct.file(), facts, initialiser, struct).lowerInitialiser();
        });
        for (Node member : struct.node().list(Role.MEMBERS)) {
            if (!member.is(Kind.METHOD_DECLARATION) || !member.has(Role.BODY)) continue;
            lowerBody(struct.file(), member, headers.method(new Structs.Declared(struct, member)), struct);
        }
    }

    private void lowerFunction(TopLevelFunctions.Entry entry) {
        Node node = entry.node();
        Header header =
                headers.function(entry.file(), node, entry.name(), entry.displayName(), functions.constructs(node));
        lowerBody(entry.file(), node, header, null);
    }

    private void lowerBody(LibraryFile file, Node node, Header header, @Nullable Declaration struct) {
        attempt(() -> {
            for (Node parameter : Syntax.parameters(node)) annotations.requireAnnotation(file, parameter);
            if (node.is(Kind.FUNCTION_DECLARATION) || struct != null) annotations.requireAnnotation(file, node);
            FunctionFacts facts = linked(resolver(file).resolveFunction(node));
            return new LibraryBody(this, file, facts, header, struct).lowerFunction();
        });
    }

    private Resolver resolver(LibraryFile file) {
        return new Resolver(bindings, Linker.NONE, file.facts());
    }

    private FunctionFacts linked(FunctionFacts function) {
        bindings.linkScopes();
        return function;
    }

    /** A problem is noted, so that one run reports them all. */
    private void attempt(Supplier<IrFunction> lowering) {
        output.attempt(() -> output.add(lowering.get()));
    }
}
