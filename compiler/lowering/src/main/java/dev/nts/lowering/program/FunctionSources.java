package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.Origin;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.syntax.StrippedText;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Says where each function's text is. The text of an outermost function or class is a global that only the
 * linker may come to need. What lies between those, comments above all, never gets into the executable.
 */
final class FunctionSources {
    private final Output output;
    private final Map<ModuleFacts, StrippedText> files = new HashMap<>();
    private final Map<ModuleFacts, String> texts = new HashMap<>();
    private final Map<Node, String> globals = new IdentityHashMap<>();

    FunctionSources(Output output) {
        this.output = output;
    }

    /** Null in the host layer, whose functions show as native code. */
    Header.@Nullable Source of(FunctionFacts function) {
        ModuleFacts module = function.module();
        if (module.source().path().startsWith(Origin.LIBRARY_PREFIX)) return null;
        StrippedText file = stripped(module);
        ClassFacts constructed = function.constructedClass();
        Node node = constructed == null ? function.node() : constructed.node();
        Node outermost = outermost(node);
        String global = globals.computeIfAbsent(outermost, _ -> add(module, outermost));
        return new Header.Source(global, file.start(node) - outermost.start(), file.end(node) - outermost.start());
    }

    /** The file as Node runs it. */
    String textOf(ModuleFacts module) {
        return texts.computeIfAbsent(module, _ -> stripped(module).text());
    }

    private StrippedText stripped(ModuleFacts module) {
        return files.computeIfAbsent(module, _ -> new StrippedText(module.source()));
    }

    private static Node outermost(Node function) {
        Node outermost = function;
        for (Node around = function; around != null; around = around.parent()) {
            boolean isClass = around.is(Kind.CLASS_DECLARATION) || around.is(Kind.CLASS_EXPRESSION);
            if (isClass || around.kind().roles().contains(Role.PARAMETERS)) outermost = around;
        }
        return outermost;
    }

    private String add(ModuleFacts module, Node outermost) {
        String text = textOf(module).substring(outermost.start(), outermost.end());
        String global = module.uniqueName("%text");
        output.add(new Global(global, Type.ANY, Constant.of(text)));
        return global;
    }
}
