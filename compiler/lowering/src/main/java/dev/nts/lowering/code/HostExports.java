package dev.nts.lowering.code;

import dev.nts.ir.Constant;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import java.util.List;

/** The forms {@code hostExport}, {@code namedExport} and {@code namedObject}, which the library and the host layer share. */
public record HostExports(Emitter emit, Output output) {
    public static final String HOST_EXPORT = "hostExport";
    public static final String NAMED_EXPORT = "namedExport";
    public static final String NAMED_OBJECT = "namedObject";
    public static final List<String> FORMS = List.of(HOST_EXPORT, NAMED_EXPORT, NAMED_OBJECT);

    /** @param texts the path, the name, and for a named form any words that stand for the name */
    public Instr read(String form, List<String> texts) {
        String function = Names.hostExport(Names.HOST + texts.getFirst(), texts.get(1));
        if (form.equals(HOST_EXPORT)) return call(always(function));
        List<String> words = texts.subList(texts.size() > 2 ? 2 : 1, texts.size());
        Instr reader = load(new HostLink(function, words));
        return emit.choose(
                emit.is(reader, Constant.UNDEFINED), () -> standIn(form, words.getFirst()), () -> call(reader));
    }

    private Instr standIn(String form, String word) {
        String name = form.equals(NAMED_OBJECT) ? "unnamedObject" : "unnamed";
        Instr maker = call(always(Names.hostExport(Names.HOST + "missing.ts", name)));
        return emit.add(new Op.Call(""), maker, emit.undefined(), emit.text(word));
    }

    private Instr always(String function) {
        return emit.header().origin().file().startsWith(Names.HOST)
                ? emit.constant(new Constant.FunctionRef(function))
                : load(new HostLink(function, List.of()));
    }

    private Instr load(HostLink link) {
        output.add(link.global(link.words().isEmpty()));
        return emit.add(new Op.LoadGlobal(link.name()));
    }

    /** Goes through the function's object, since a lone instance cannot know which instance to call. */
    private Instr call(Instr reader) {
        return emit.add(new Op.Call(""), reader, emit.undefined());
    }
}
