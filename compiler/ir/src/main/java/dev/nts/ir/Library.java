package dev.nts.ir;

import dev.nts.ir.text.StoredLibrary;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** The runtime library's HIR, whose functions are read only when a program reaches them. */
public interface Library {
    static Library empty() {
        return new StoredLibrary(ByteBuffer.wrap(StoredLibrary.write(new Program("", Map.of(), Definitions.empty()))));
    }

    /** All but the external data. */
    Definitions definitions();

    /** Data that is defined elsewhere. An outline names tens of thousands, of which a program needs few. */
    Optional<StaticData> external(String name);

    /** The names of functions, in order. */
    Collection<String> namesStartingWith(String prefix);

    /** A new copy of the function, which the caller may change. */
    Optional<IrFunction> load(String name);
}
