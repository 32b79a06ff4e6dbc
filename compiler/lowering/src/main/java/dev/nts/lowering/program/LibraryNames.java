package dev.nts.lowering.program;

import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Binds a host module's free names: what it writes with {@code declare} to the library's export of that
 * name, and a global to its original value, since Node's own modules do not see a program replace one.
 */
final class LibraryNames {
    private final Program library;
    private final Map<String, Constant> builtins = new HashMap<>();

    private final Map<String, Constant> globals = new HashMap<>();

    LibraryNames(Program library) {
        this.library = library;
        for (Builtin.Member member :
                library.definitions().builtin(Names.GLOBAL_OBJECT).members()) {
            if (member instanceof Builtin.Data(Constant.Text(String name), Constant value, var _))
                globals.put(name, value);
        }
        for (Builtin builtin : library.definitions().builtins().values()) {
            Constant object = new Constant.BuiltinRef(builtin.name());
            builtins.put(builtin.name(), object);
            builtins.put(builtin.function(), object);
        }
    }

    Map<String, Constant> declaredIn(ModuleFacts module) {
        Map<String, Constant> declared = new HashMap<>(globals);
        for (Node statement : module.source().root().list(Role.STATEMENTS)) {
            if (!statement.has(Flag.AMBIENT)) continue;
            for (Node name : namesOf(statement)) declared.put(name.text(), valueOf(module, name));
        }
        return declared;
    }

    private static List<Node> namesOf(Node statement) {
        if (statement.is(Kind.FUNCTION_DECLARATION)) return statement.list(Role.NAME);
        return statement.is(Kind.VARIABLE_STATEMENT)
                ? Syntax.declaredNames(statement.child(Role.DECLARATION_LIST))
                : List.of();
    }

    private Constant valueOf(ModuleFacts module, Node name) {
        Constant builtin = builtins.get(name.text());
        if (builtin != null) return builtin;
        IrFunction function = library.functions().get(name.text());
        if (function == null) {
            throw module.error(name, "the library exports no function or built-in object of this name", "");
        }
        Header header = function.header();
        if (header.has(Header.Trait.OPAQUE) || !header.parameters().stream().allMatch(Type.ANY::equals)) {
            throw module.error(
                    name,
                    "the host layer's types are not trusted, and this function would trust them",
                    "call it through one that is not opaque and whose parameters are `unknown`");
        }
        return new Constant.FunctionRef(name.text());
    }
}
