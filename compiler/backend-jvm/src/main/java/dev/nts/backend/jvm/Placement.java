package dev.nts.backend.jvm;

import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a name and a class to each thing in a program that the prebuilt library has not already named. */
final class Placement {
    /** In instructions. The constants of so many fit a class, and its static objects an initialiser. */
    private static final int LARGEST_CLASS = 4500;

    private static final int GLOBALS_PER_CLASS = 2000;

    /** The class that is taking a file's functions. */
    private static final class Open {
        final ClassDesc name;
        final Set<String> methods = new HashSet<>();
        int size;

        Open(ClassDesc name) {
            this.name = name;
        }
    }

    final List<Struct> structs = new ArrayList<>();
    final List<Global> globals = new ArrayList<>();
    final List<StaticData> data = new ArrayList<>();

    /** The prebuilt library's globals to which the program gives its own first values. */
    final List<Global> redefined = new ArrayList<>();

    /** The functions whose addresses are taken. */
    final List<IrFunction> addressed = new ArrayList<>();

    private final Linkage linkage;
    private final SymbolTable symbols;
    private final Definitions definitions;
    private final Map<String, Open> open = new HashMap<>();
    private final Set<String> noted = new HashSet<>();

    Placement(Linkage linkage) {
        this.linkage = linkage;
        symbols = linkage.symbols;
        definitions = linkage.program.definitions();
    }

    void placeDefinitions() {
        struct(Names.OBJECT);
        // A program may come to use any struct of the prebuilt library.
        if (linkage.program.entry().isEmpty())
            List.copyOf(definitions.structs().keySet()).forEach(this::struct);
        definitions.data().values().forEach(each -> {
            symbols.place(new Constant.DataRef(each.name()));
            struct(each.type());
        });
        definitions.data().values().forEach(this::data);
        definitions.globals().values().forEach(this::global);
    }

    void place(IrFunction function) {
        String file = function.header().origin().file();
        int size = function.size();
        Open owner = open.get(file);
        if (owner == null || owner.size + size > LARGEST_CLASS) {
            boolean isProvided = file.startsWith(Origin.LIBRARY_PREFIX);
            owner = new Open(symbols.newClass(
                    isProvided ? "library" : "source",
                    isProvided ? file.substring(Origin.LIBRARY_PREFIX.length()) : file));
            open.put(file, owner);
        }
        owner.size += size;
        String hint = SymbolTable.identifier(
                function.name().startsWith(file + "#")
                        ? function.name().substring(file.length() + 1)
                        : function.name());
        String name = hint;
        for (int n = 2; !owner.methods.add(name); n++) name = hint + "_" + n;
        symbols.functions().put(function.name(), new SymbolTable.Member(owner.name, name));
        function.forEachInstr(this::instr);
    }

    private void instr(Instr instr) {
        switch (instr.op()) {
            case Op.Const(Constant value) -> constant(value);
            case Op.New(String name) -> struct(name);
            case Op.IsInstance(String name) -> struct(name);
            case Op.StructId(String name) -> struct(name);
            case Op.LoadField(String name, String _) -> struct(name);
            case Op.StoreField(String name, String _) -> struct(name);
            default -> {}
        }
    }

    private void constant(Constant value) {
        if (value instanceof Constant.CodeRef(String function) && symbols.place(value))
            addressed.add(linkage.function(function));
    }

    private void data(StaticData each) {
        if (each instanceof StaticData.External) return;
        data.add(each);
        if (each instanceof StaticData.Instance instance) instance.values().forEach(this::constant);
        if (each instanceof StaticData.Buffer buffer) buffer.elements().forEach(this::constant);
    }

    private void global(Global global) {
        struct(Linkage.structOf(global.type()));
        if (symbols.globals().containsKey(global.name())) {
            if (HostLink.ofGlobal(global.name()).isPresent()) redefined.add(global);
            return;
        }
        ClassDesc holder = globals.size() % GLOBALS_PER_CLASS == 0
                ? symbols.newClass("globals", "Globals")
                : symbols.global(globals.getLast().name()).owner();
        String hint =
                SymbolTable.identifier(global.name().substring(global.name().indexOf('#') + 1));
        symbols.globals().put(global.name(), new SymbolTable.Member(holder, hint + "_" + globals.size()));
        globals.add(global);
        if (global.initial() != null) constant(global.initial());
    }

    private void struct(String name) {
        Struct struct = definitions.structs().get(name);
        if (struct == null || !noted.add(name)) return;
        if (!symbols.structs().containsKey(name)) {
            symbols.structs().put(name, symbols.newClass("struct", name));
            structs.add(struct);
        }
        struct(struct.parent());
        linkage.noteStruct(struct);
        for (Struct.Field field : struct.fields()) {
            if (!field.type().nullable()) struct(Linkage.structOf(field.type()));
        }
    }
}
