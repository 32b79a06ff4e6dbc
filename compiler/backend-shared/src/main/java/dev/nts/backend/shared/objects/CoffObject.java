package dev.nts.backend.shared.objects;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The format is that of Microsoft's PE specification, under "COFF Symbol Table". */
public final class CoffObject implements ObjectFile {
    // Offsets in the file's header.
    private static final int SECTION_COUNT = 2;
    private static final int SYMBOLS = 8;
    private static final int SYMBOL_COUNT = 12;
    private static final int HEADER_BYTES = 20;
    private static final int SECTION_BYTES = 40;
    // In a symbol.
    private static final int NAME_BYTES = 8;
    private static final int SECTION = 12;
    private static final int STORAGE_CLASS = 16;
    private static final int AUXILIARY_COUNT = 17;
    private static final int SYMBOL_BYTES = 18;

    private static final int EXTERNAL = 2;

    private final ByteBuffer file;
    private final List<Integer> externals = new ArrayList<>();
    /** The offset of the table of long names, which starts with its own size. */
    private final int table;

    public CoffObject(byte[] bytes) {
        file = StringTable.view(bytes);
        table = file.getInt(SYMBOLS) + file.getInt(SYMBOL_COUNT) * SYMBOL_BYTES;
        for (int at = file.getInt(SYMBOLS); at < table; at += (1 + file.get(at + AUXILIARY_COUNT)) * SYMBOL_BYTES) {
            if (file.get(at + STORAGE_CLASS) == EXTERNAL) externals.add(at);
        }
    }

    private StringTable longNames() {
        return new StringTable(file, table, file.getInt(table));
    }

    private String nameOf(int symbol, StringTable names) {
        return file.getInt(symbol) == 0
                ? names.at(file.getInt(symbol + Integer.BYTES))
                : StringTable.nameIn(file, symbol, NAME_BYTES);
    }

    @Override
    public Set<String> definitions() {
        StringTable names = longNames();
        return externals.stream()
                .filter(symbol -> file.getShort(symbol + SECTION) != 0)
                .map(symbol -> nameOf(symbol, names))
                .collect(Collectors.toSet());
    }

    @Override
    public byte[] renamed(UnaryOperator<String> symbols, UnaryOperator<String> sections) {
        ByteBuffer copy = StringTable.view(file.array().clone());
        StringTable names = longNames();
        // The sections come first, since the offset of such a name has only seven digits.
        for (int i = 0; i < file.getChar(SECTION_COUNT); i++) {
            int section = HEADER_BYTES + i * SECTION_BYTES;
            String field = StringTable.nameIn(file, section, NAME_BYTES);
            if (!field.matches("/\\d+")) continue;
            String renamed = "/" + names.rename(Integer.parseInt(field.substring(1)), sections);
            if (renamed.length() > NAME_BYTES) throw new IllegalStateException("an object has too many names");
            copy.put(section, Arrays.copyOf(renamed.getBytes(StandardCharsets.US_ASCII), NAME_BYTES));
        }
        for (int symbol : externals) {
            String name = symbols.apply(nameOf(symbol, names));
            if (!name.equals(nameOf(symbol, names)))
                copy.putInt(symbol, 0).putInt(symbol + Integer.BYTES, names.add(name));
        }
        return StringTable.view(names.appendTo(copy, table))
                .putInt(table, names.size())
                .array();
    }
}
