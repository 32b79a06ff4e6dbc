package dev.nts.backend.shared;

import dev.nts.ir.Constant;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Eight bytes of a static object. */
public sealed interface StaticWord {
    record Bits(long bits) implements StaticWord {}

    /** @param target static data, or code */
    record Address(Constant target) implements StaticWord {}

    static StaticWord of(Constant constant, Rep rep) {
        boolean isAddress = constant instanceof Constant.DataRef || constant instanceof Constant.CodeRef;
        return isAddress ? new Address(constant) : new Bits(Encoding.bits(constant, rep));
    }

    /** All of the instance, from its header on. */
    static List<StaticWord> allOf(StaticData.Instance instance, Layouts layouts) {
        Layouts.Layout exact = layouts.of(instance.struct());
        StaticWord[] words = new StaticWord[exact.words()];
        Arrays.fill(words, new Bits(0));
        words[0] = new Bits(Encoding.staticHeader(exact));
        Iterator<Constant> values = instance.values().iterator();
        for (Layouts.Layout part : layouts.ancestry(instance.struct())) {
            for (Struct.Field field : part.struct().fields()) {
                int offset = part.offsetOf(field.name());
                StaticWord word = of(values.next(), field.type().rep());
                if (word instanceof Bits(long bits) && words[offset / Long.BYTES] instanceof Bits(long others))
                    word = new Bits(others | bits << (offset % Long.BYTES * Byte.SIZE));
                words[offset / Long.BYTES] = word;
            }
        }
        return List.of(words);
    }
}
