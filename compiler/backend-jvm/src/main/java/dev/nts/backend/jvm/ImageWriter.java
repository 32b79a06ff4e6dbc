package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Object;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.IrFunction;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes static data for the kernel's {@code Image}, in numbers of seven bits to a byte. First come the objects to
 * make, then those to fill, and then the globals. Each object starts with the distance of its place from the last
 * one's, and its type: a kind of buffer, code, or a struct.
 */
final class ImageWriter {
    private static final int CODE = BufferKind.values().length;
    private static final int FIRST_STRUCT = CODE + 1;

    private static final int INTEGER = Constant.Special.values().length;
    private static final int NUMBER = INTEGER + 1;
    private static final int FIRST_OBJECT = NUMBER + 1;

    /** A string constant holds 65,535 bytes, and a char here takes two at most. */
    private static final int PIECE_LENGTH = 32_000;

    private final Linkage linkage;
    private final List<String> structs;
    private final StringBuilder out = new StringBuilder();
    private int lastPlace;

    /** @param structs those that have static instances */
    ImageWriter(Linkage linkage, List<String> structs) {
        this.linkage = linkage;
        this.structs = structs;
    }

    List<String> describe(List<StaticData> data, List<CodeClasses.Group> groups, List<Global> globals) {
        unsigned(data.size()
                + groups.stream().mapToLong(group -> group.functions().size()).sum());
        data.forEach(this::start);
        for (int group = 0; group < groups.size(); group++)
            addresses(group, groups.get(group).functions());
        lastPlace = 0;
        unsigned(data.size());
        data.forEach(this::contents);
        for (Global global : globals) field(global.initial() == null ? Constant.HOLE : global.initial(), global.type());
        List<String> pieces = new ArrayList<>();
        for (int at = 0; at < out.length(); at += PIECE_LENGTH)
            pieces.add(out.substring(at, Math.min(at + PIECE_LENGTH, out.length())));
        return pieces;
    }

    private void addresses(int group, List<IrFunction> functions) {
        for (int which = 0; which < functions.size(); which++) {
            place(new Constant.CodeRef(functions.get(which).name()));
            unsigned(CODE);
            unsigned(group);
            unsigned(which);
        }
    }

    private void start(StaticData data) {
        place(new Constant.DataRef(data.name()));
        switch (data) {
            case StaticData.Instance instance -> unsigned(FIRST_STRUCT + structs.indexOf(instance.struct()));
            case StaticData.Buffer buffer ->
                startBuffer(buffer.kind(), buffer.elements().size());
            case StaticData.ByteString text ->
                startBuffer(BufferKind.BYTES, text.bytes().length());
            case StaticData.External _ -> throw new IllegalArgumentException(data.name() + " is defined elsewhere");
        }
    }

    private void startBuffer(BufferKind kind, int length) {
        unsigned(kind.ordinal());
        unsigned(length);
    }

    private void contents(StaticData data) {
        start(data);
        if (data instanceof StaticData.ByteString text) text.bytes().chars().forEach(this::addByte);
        if (data instanceof StaticData.Buffer buffer)
            buffer.elements().forEach(element -> element(element, buffer.kind()));
        if (data instanceof StaticData.Instance instance) {
            List<Struct.Field> fields = linkage.program.definitions().allFields(instance.struct());
            for (int i = 0; i < fields.size(); i++)
                field(instance.values().get(i), fields.get(i).type());
        }
    }

    private void element(Constant element, BufferKind kind) {
        if (kind == BufferKind.BYTES) addByte((int) integerOf(element));
        else field(element, kind.element());
    }

    private void field(Constant value, Type type) {
        switch (type.rep()) {
            case I32, I64, BOOL -> signed(integerOf(value));
            case F64 -> number(value instanceof Constant.Num(double number) ? number : 0);
            case VALUE, CODE, NONE ->
                value(
                        value instanceof Constant.Special && !linkage.type(type).equals(CD_Object)
                                ? Constant.HOLE
                                : value);
        }
    }

    private static long integerOf(Constant value) {
        if (value instanceof Constant.Num(double number)) return (long) number;
        if (value instanceof Constant.Word(long bits)) return bits;
        return value.equals(Constant.TRUE) ? 1 : 0;
    }

    private void value(Constant value) {
        if (value instanceof Constant.Special special) {
            unsigned(special.ordinal());
        } else if (!(value instanceof Constant.Num(double number))) {
            unsigned(FIRST_OBJECT + linkage.symbols.placeOf(value));
        } else if (Double.compare(number, (int) number) == 0) {
            unsigned(INTEGER);
            signed((int) number);
        } else {
            unsigned(NUMBER);
            number(number);
        }
    }

    private void place(Constant reference) {
        int place = linkage.symbols.placeOf(reference);
        signed(place - lastPlace);
        lastPlace = place;
    }

    /** The bits of a round number that are not zero come last, so they go first. */
    private void number(double number) {
        unsigned(Long.reverse(Double.doubleToRawLongBits(number)));
    }

    private void signed(long number) {
        unsigned(number << 1 ^ number >> (Long.SIZE - 1));
    }

    private void unsigned(long number) {
        long rest = number;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) addByte((int) rest | 0x80);
        addByte((int) rest);
    }

    /** A zero would take two bytes in a class file, and zeros are the commonest. */
    private void addByte(int value) {
        out.append((char) (value + 1 & 0xff));
    }
}
