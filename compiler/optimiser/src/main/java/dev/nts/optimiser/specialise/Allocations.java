package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.FunctionKinds;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Layouts;
import dev.nts.optimiser.link.StaticValues;
import java.util.List;
import java.util.Objects;

/** Objects, arrays and closures, as a struct and its first stores, so that scalar replacement sees them. */
final class Allocations {
    /** A longer literal of constants is copied from static data. */
    private static final int LONGEST_SPELT_OUT = 16;

    private Allocations() {}

    static Value object(Site site) {
        Values values = site.values();
        Layouts.Layout layout = values.linker().layouts().of(site.instance().header(), site.instr());
        boolean isPlain = Layouts.isPlainLiteral(site.instr());
        Value shape = values.constant(values.linker().statics().shapes().ofLayout(layout, isPlain));
        Instr object = allocate(
                values, layout.struct(), isPlain ? shape : values.runtime("layoutShape", shape, site.operand(0)));
        for (int slot = 0; slot < layout.keys().size(); slot++) {
            Instr value = values.pass(
                    site.operand(slot + 1), values.types().all(layout.types().get(slot)));
            site.out().store(object, layout.struct(), Layouts.Layout.field(slot), value);
        }
        return made(site, object);
    }

    static Value array(Values values, List<Value> elements) {
        Instr slots = elements.size() > LONGEST_SPELT_OUT ? mostlyConstant(values, elements) : values.slots(elements);
        Instr array = allocate(
                values,
                Names.ARRAY,
                values.constant(values.linker().statics().shapes().ofArrays()));
        values.out().store(array, Names.ARRAY, "length", values.out().number(elements.size(), Rep.I64));
        values.out().store(array, Names.ARRAY, "elements", slots);
        return new Value(array, Flow.of(Flow.OBJECT));
    }

    static Value closure(Site site, String function) {
        Values values = site.values();
        StaticValues statics = values.linker().statics();
        Header header = values.linker().bodies().header(function);
        if (header.has(Header.Trait.SINGLETON)) return values.constant(new Constant.FunctionRef(function));
        Instr closure = allocate(
                values,
                FunctionKinds.struct(header.kind()),
                values.constant(statics.shapes().ofFunctions(header)));
        site.out().store(closure, Names.FUNCTION, "info", values.boxed(statics.functionInfo(function)));
        site.out().store(closure, Names.FUNCTION, "scope", values.boxed(site.operand(0)));
        return made(site, closure);
    }

    private static Value made(Site site, Instr object) {
        return new Value(object, site.result().only(Flow.OBJECT));
    }

    private static Instr mostlyConstant(Values values, List<Value> elements) {
        List<Constant> known = elements.stream()
                .map(element -> Objects.requireNonNullElse(element.flow().constant(), Constant.HOLE))
                .toList();
        Instr template = values.boxed(values.linker().statics().slots(known));
        Instr slots =
                values.kernel(KernelCall.RESIZE_SLOTS, template, values.out().number(known.size(), Rep.I32));
        for (int i = 0; i < known.size(); i++) {
            if (elements.get(i).flow().constant() != null) continue;
            Instr index = values.out().number(i, Rep.I32);
            values.out()
                    .emit(new Op.StoreElement(BufferKind.SLOTS), Rep.NONE, slots, index, values.boxed(elements.get(i)));
        }
        return slots;
    }

    private static Instr allocate(Values values, String struct, Value shape) {
        Instr object = values.out().emit(new Op.New(struct), Rep.VALUE);
        values.out().store(object, Names.OBJECT, "shape", shape.instr());
        values.out().store(object, Names.OBJECT, "extra", values.slots(List.of()));
        return object;
    }
}
