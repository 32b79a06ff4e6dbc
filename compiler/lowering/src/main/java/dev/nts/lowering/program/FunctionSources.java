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
import dev.nts.snapshot.Node;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says where each function's text is. A file's text is a global that only the linker may come to need. */
final class FunctionSources {
    private record FileText(String global, StrippedText text) {}

    private final Output output;
    private final Map<ModuleFacts, FileText> files = new HashMap<>();

    FunctionSources(Output output) {
        this.output = output;
    }

    /** Null in the host layer, whose functions show as native code. */
    Header.@Nullable Source of(FunctionFacts function) {
        if (function.module().source().path().startsWith(Origin.LIBRARY_PREFIX)) return null;
        FileText file = files.computeIfAbsent(function.module(), this::add);
        ClassFacts constructed = function.constructedClass();
        Node node = constructed == null ? function.node() : constructed.node();
        return new Header.Source(
                file.global(), file.text().start(node), file.text().end(node));
    }

    private FileText add(ModuleFacts module) {
        FileText file = new FileText(module.uniqueName("%text"), new StrippedText(module.source()));
        output.add(new Global(file.global(), Type.ANY, Constant.of(file.text().text())));
        return file;
    }
}
