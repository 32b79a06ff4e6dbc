package dev.nts.lowering.library;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Output;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Generates the functions that choose among the overrides of a method by testing the receiver. */
final class Dispatchers {
    private final Structs structs;
    private final Headers headers;
    private final Output output;
    private final Map<Node, Header> entries = new IdentityHashMap<>();

    Dispatchers(Structs structs, Headers headers, Output output) {
        this.structs = structs;
        this.headers = headers;
        this.output = output;
    }

    /** What a call of the method calls: its body if nothing overrides that, else a dispatcher. */
    Header entryOf(Structs.Declared method) {
        return entries.computeIfAbsent(method.node(), key -> {
            List<Structs.Declared> overrides = structs.overrides(method.struct(), method.name());
            return overrides.isEmpty() && method.node().has(Role.BODY)
                    ? headers.method(method)
                    : generate(method, overrides);
        });
    }

    private Header generate(Structs.Declared method, List<Structs.Declared> overrides) {
        Header header = header(method, overrides);
        Emitter emit = new Emitter(
                header, method.struct().file().source().source(), method.node().start());
        for (Structs.Declared override : overrides) {
            Instr matches = emit.add(new Op.IsInstance(override.struct().name()), emit.parameter(0));
            emit.when(matches, () -> forward(emit, override));
        }
        if (method.node().has(Role.BODY)) forward(emit, method);
        output.add(emit.finish());
        return header;
    }

    private void forward(Emitter emit, Structs.Declared method) {
        Header callee = headers.method(method);
        emit.returnValue(LibraryCalls.callDirect(emit, callee, emit.parameters()));
    }

    private Header header(Structs.Declared method, List<Structs.Declared> overrides) {
        Header declared = headers.method(method);
        Set<Header.Trait> traits = EnumSet.of(Header.Trait.LIBRARY);
        if (declared.has(Header.Trait.OPAQUE)
                && overrides.stream()
                        .allMatch(override -> override.struct().file().isOpaque())) {
            traits.add(Header.Trait.OPAQUE);
        }
        return new Header(
                declared.name() + "#dispatch",
                declared.displayName(),
                0,
                Header.Kind.METHOD,
                traits,
                declared.parameters(),
                declared.result(),
                "",
                declared.origin());
    }
}
