package dev.nts.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The arguments of {@code ioSpawn}. */
final class Command {
    static final int NOBODY = -1;

    // What a child's descriptor may be, besides one of ours.
    static final int NO_DESCRIPTOR = -1;
    static final int NEW_PIPE = -2;
    static final int FIRST_STREAM = -3;

    private enum Field {
        ARGUMENT_COUNT,
        VARIABLE_COUNT,
        DESCRIPTOR_COUNT,
        IS_DETACHED,
        USER,
        GROUP,
        PROCESS_ID,
        FIRST_SOURCE
    }

    final String file;
    final String folder;

    /** The zeroth argument. */
    final String name;

    /** From the first. */
    final List<String> arguments;

    final Map<String, String> environment = new LinkedHashMap<>();
    final boolean isDetached;
    final int user;
    final int group;
    final int[] sources;
    private final byte[] numbers;

    Command(byte[] texts, byte[] numbers) {
        this.numbers = numbers;
        List<String> all = Arrays.asList(new String(texts, 0, Bytes.length(texts), UTF_8).split("\0", -1));
        int count = get(Field.ARGUMENT_COUNT);
        file = all.get(0);
        folder = all.get(1);
        name = count == 0 ? file : all.get(2);
        arguments = all.subList(2 + Math.min(count, 1), 2 + count);
        for (String pair : all.subList(2 + count, 2 + count + get(Field.VARIABLE_COUNT))) {
            int equals = pair.indexOf('=');
            if (equals > 0) environment.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        isDetached = get(Field.IS_DETACHED) != 0;
        user = get(Field.USER);
        group = get(Field.GROUP);
        sources = new int[get(Field.DESCRIPTOR_COUNT)];
        Arrays.setAll(sources, i -> Bytes.loadInt32(numbers, offsetOf(Field.FIRST_SOURCE, i)));
    }

    private static int offsetOf(Field field, int index) {
        return (field.ordinal() + index) * Integer.BYTES;
    }

    private int get(Field field) {
        return Bytes.loadInt32(numbers, offsetOf(field, 0));
    }

    void storeProcessId(int id) {
        Bytes.storeInt32(numbers, offsetOf(Field.PROCESS_ID, 0), id);
    }

    void storePipe(int descriptor, int handle) {
        Bytes.storeInt32(numbers, offsetOf(Field.FIRST_SOURCE, descriptor), handle);
    }
}
