package dev.nts.backend.llvm;

import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Unit;
import dev.nts.backend.shared.Variant;
import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.StaticData;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells units as LLVM IR, for the clang that the builder uses. */
public final class LlvmBackend implements Backend {
    private final KernelIr kernel;
    private final Variant variant;

    public LlvmBackend(NativeBuilder builder) throws IOException {
        this.kernel = KernelIr.compile(builder);
        this.variant = builder.variant();
    }

    @Override
    public Unit code(String name, Linkage linkage, List<IrFunction> functions, Unit.Effort effort) {
        Set<String> defined = functions.stream().map(IrFunction::name).collect(Collectors.toSet());
        Declarations declarations = new Declarations(linkage, variant, defined, Map.of(), false);
        Metadata metadata = new Metadata();
        KernelUses uses = new KernelUses(kernel);
        LineTables lines = variant.debugInfo() ? new LineTables(metadata) : null;
        var context = new FunctionEmitter.Context(linkage, variant, declarations, metadata, uses, lines, effort);
        StringBuilder out = new StringBuilder();
        for (IrFunction function : functions) {
            LocatedFault.within(function, () -> new FunctionEmitter(context, function).emit(out));
        }
        String source = kernel.preamble() + uses.text() + declarations.text() + out + kernel.notes() + metadata.text();
        return new Unit(name + ".ll", Unit.Language.LLVM, source, effort);
    }

    @Override
    public Unit data(String name, Linkage linkage, List<StaticData> data, boolean withProgramTables) {
        String source = kernel.preamble() + DataEmitter.emit(linkage, variant, data, withProgramTables);
        return new Unit(name + ".ll", Unit.Language.LLVM, source, Unit.Effort.NONE);
    }
}
