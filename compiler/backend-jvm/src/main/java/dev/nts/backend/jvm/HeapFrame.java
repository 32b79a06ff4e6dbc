package dev.nts.backend.jvm;

import dev.nts.backend.shared.Frame;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The frame of a split function, as a struct with a field for each thing in it. */
final class HeapFrame implements Frame {
    /** A class has room for only so many names, so a larger frame is a chain of structs that extend each other. */
    private static final int FIELDS_PER_STRUCT = 4000;

    private final String function;
    private final Definitions definitions;
    private final Map<Role, Integer> indices = new HashMap<>();
    private final List<Struct.Field> fields = new ArrayList<>();

    HeapFrame(String function, Definitions definitions) {
        this.function = function;
        this.definitions = definitions;
    }

    @Override
    public Rep rep() {
        return Rep.VALUE;
    }

    @Override
    public Instr allocate(Cursor at) {
        String last = "";
        for (int first = 0; first == 0 || first < fields.size(); first += FIELDS_PER_STRUCT) {
            List<Struct.Field> own = fields.subList(first, Math.min(first + FIELDS_PER_STRUCT, fields.size()));
            definitions
                    .structs()
                    .put(
                            structOf(first),
                            new Struct(structOf(first), last, Struct.Role.FRAME, List.copyOf(own), List.of()));
            last = structOf(first);
        }
        return at.add(new Op.New(last), Rep.VALUE);
    }

    @Override
    public Instr load(Cursor at, Instr frame, Role role, Rep rep) {
        int index = index(role, rep);
        return at.add(new Op.LoadField(structOf(index), fields.get(index).name()), rep, frame);
    }

    @Override
    public void store(Cursor at, Instr frame, Role role, Instr value) {
        int index = index(role, value.rep());
        at.add(new Op.StoreField(structOf(index), fields.get(index).name()), Rep.NONE, frame, value);
    }

    private String structOf(int index) {
        return function + "#frame " + index / FIELDS_PER_STRUCT;
    }

    private int index(Role role, Rep rep) {
        return indices.computeIfAbsent(role, _ -> {
            fields.add(new Struct.Field("v" + fields.size(), Frame.typeOf(rep)));
            return fields.size() - 1;
        });
    }
}
