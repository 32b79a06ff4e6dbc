package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Header;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions whose text the program may ask for. No other function's is linked. */
final class SourceReaders {
    private static final String READER = "functionText";

    private final Set<String> functions = new HashSet<>();
    private boolean readsAny;

    SourceReaders(Bodies bodies, @Nullable Analysis analysis) {
        readsAny = analysis == null || !analysis.follows(bodies.header(READER));
        for (Instance instance : analysis == null ? List.<Instance>of() : analysis.instances()) {
            if (instance.header().name().equals(READER))
                add(instance.parameter(0).read());
        }
    }

    private void add(Flow read) {
        readsAny |= read.hasWhole(Flow.OBJECT);
        for (HeapObject object : HeapObject.in(read)) {
            Header function = object.function();
            if (function != null) functions.add(function.name());
        }
    }

    boolean mayRead(Header function) {
        return readsAny || functions.contains(function.name());
    }
}
