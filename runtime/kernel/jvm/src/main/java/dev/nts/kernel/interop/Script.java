package dev.nts.kernel.interop;

import java.util.ArrayList;
import java.util.List;

/** A JavaScript object or symbol, as a neutral value. There is one of these for each. */
public final class Script {
    /** In the order of the host layer's numbers. */
    enum Kind {
        OBJECT,
        FUNCTION,
        ARRAY,
        BYTES
    }

    final Bridge bridge;
    final Object value;
    final Kind kind;

    /** The Java interfaces that its class says it implements. */
    final List<Class<?>> declared = new ArrayList<>(0);

    /** Its Java faces, so that it is the same listener when it is removed as when it was added. */
    final List<Object> proxies = new ArrayList<>(0);

    Script(Bridge bridge, Object value, Kind kind) {
        this.bridge = bridge;
        this.value = value;
        this.kind = kind;
    }

    @Override
    public String toString() {
        return bridge.gate.enter(() -> (String) bridge.call(Entry.TEXT, this));
    }
}
