package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * An exotic object's methods are called by the core, on any operation and with any operands. So whatever
 * is handed to such an object escapes, its methods get anything, and what they give back escapes too.
 */
final class ExoticRules {
    private final Analysis analysis;
    private final Heap heap;

    ExoticRules(Analysis analysis) {
        this.analysis = analysis;
        heap = analysis.heap();
    }

    void attach(HeapObject object) {
        // A trap gets the object back as its receiver.
        heap.escape(Flow.of(object));
        HeapObject list = analysis.arrays().create();
        heap.rearrange(list);
        ArrayFacts.elements(heap, list).add(Flow.ANYTHING);
        for (String name : heap.lineage(object.struct())) {
            for (String method : heap.definitions().struct(name).methods()) {
                if (method.equals(Names.initialiser(name))) continue;
                heap.worklist().maintain(() -> run(method, object, list));
            }
        }
    }

    private void run(String method, HeapObject object, HeapObject list) {
        Header header = analysis.bodies().header(method);
        if (header.has(Header.Trait.OPAQUE)) return;
        List<Flow> arguments = new ArrayList<>(List.of(Flow.of(object)));
        for (Type type : header.parameters().subList(1, header.parameters().size())) {
            if (type.struct().equals(Names.ARRAY)) arguments.add(Flow.of(list));
            else
                arguments.add(
                        type.kind() == Type.Kind.ANY
                                ? Flow.ANYTHING
                                : analysis.tests().types().all(type));
        }
        Flow result = analysis.calls().direct(null, method, arguments, true);
        heap.escape(result.only(Flow.OBJECT));
        for (HeapObject struct : HeapObject.in(result.only(Flow.STRUCT))) {
            for (Struct.Field field : heap.definitions().struct(struct.struct()).fields()) {
                heap.escape(analysis.field(Flow.of(struct), struct.struct(), field.name()));
            }
        }
        for (HeapObject array : HeapObject.in(result)) {
            if (array.isArray())
                heap.escape(Lookup.own(heap, array, Keys.of(heap.element())).value());
        }
    }
}
