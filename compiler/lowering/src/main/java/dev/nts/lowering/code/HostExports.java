package dev.nts.lowering.code;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Type;

/** The forms {@code hostExport} and {@code namedExport}, which the library and the host layer share. */
public final class HostExports {
    public static final String HOST_EXPORT = "hostExport";
    public static final String NAMED_EXPORT = "namedExport";

    /** Starts the name of the global that holds an export's function, once a program that names it has started. */
    public static final String NAMED = "%named ";

    private HostExports() {}

    /** Goes through the function's object, since a lone instance cannot know which instance to call. */
    public static Instr read(Emitter emit, String path, String name) {
        Constant function = new Constant.FunctionRef(Names.hostExport(Names.HOST + path, name));
        return emit.add(new Op.Call(""), emit.constant(function), emit.undefined());
    }

    public static Instr readIfNamed(Emitter emit, Output output, String path, String name) {
        String global = NAMED + Names.hostExport(Names.HOST + path, name);
        output.add(new Global(global, Type.ANY, Constant.UNDEFINED));
        Instr function = emit.add(new Op.LoadGlobal(global));
        return emit.choose(
                emit.is(function, Constant.UNDEFINED),
                () -> emit.add(new Op.Call(""), read(emit, "missing.ts", "unnamed"), emit.undefined(), emit.text(name)),
                () -> emit.add(new Op.Call(""), function, emit.undefined()));
    }
}
