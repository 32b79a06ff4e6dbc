package dev.nts.lowering.code;

import dev.nts.ir.Instr;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What an assignment stores to. Its object and key have already been evaluated. */
public record Target(Supplier<Instr> reader, Consumer<Instr> writer) {
    public Instr load() {
        return reader.get();
    }

    public void store(Instr value) {
        writer.accept(value);
    }
}
