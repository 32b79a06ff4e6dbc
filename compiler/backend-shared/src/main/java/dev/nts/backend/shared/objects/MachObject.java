package dev.nts.backend.shared.objects;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The format is that of Apple's mach-o/loader.h and mach-o/nlist.h. */
public final class MachObject implements ObjectFile {
    private static final int COMMAND_COUNT = 16;
    private static final int HEADER_BYTES = 32;
    private static final int LC_SYMTAB = 0x2;
    private static final int LC_SEGMENT_64 = 0x19;
    // Offsets in those commands.
    private static final int SYMBOLS = 8;
    private static final int SYMBOL_COUNT = 12;
    private static final int STRINGS = 16;
    private static final int STRINGS_SIZE = 20;
    private static final int SECTION_COUNT = 64;
    private static final int FIRST_SECTION = 72;
    private static final int SECTION_BYTES = 80;
    private static final int SECTION_NAME_BYTES = 16;
    // In a symbol.
    private static final int TYPE = 4;
    private static final int SYMBOL_BYTES = 16;

    private static final int N_EXT = 0x1;
    private static final int N_TYPE = 0xe;

    private final ByteBuffer file;
    private final List<Integer> sections = new ArrayList<>();
    private int symbolTable;

    public MachObject(byte[] bytes) {
        file = StringTable.view(bytes);
        int command = HEADER_BYTES;
        for (int i = 0; i < file.getInt(COMMAND_COUNT); i++, command += file.getInt(command + Integer.BYTES)) {
            if (file.getInt(command) == LC_SYMTAB) symbolTable = command;
            int count = file.getInt(command) == LC_SEGMENT_64 ? file.getInt(command + SECTION_COUNT) : 0;
            for (int j = 0; j < count; j++) sections.add(command + FIRST_SECTION + j * SECTION_BYTES);
        }
    }

    private IntStream externals() {
        return IntStream.range(0, symbolTable == 0 ? 0 : file.getInt(symbolTable + SYMBOL_COUNT))
                .map(i -> file.getInt(symbolTable + SYMBOLS) + i * SYMBOL_BYTES)
                .filter(symbol -> (file.get(symbol + TYPE) & N_EXT) != 0);
    }

    private StringTable names() {
        return new StringTable(file, file.getInt(symbolTable + STRINGS), file.getInt(symbolTable + STRINGS_SIZE));
    }

    @Override
    public Set<String> definitions() {
        if (symbolTable == 0) return Set.of();
        StringTable names = names();
        return externals()
                .filter(symbol -> (file.get(symbol + TYPE) & N_TYPE) != 0)
                .mapToObj(symbol -> names.at(file.getInt(symbol)).replaceFirst("^_", ""))
                .collect(Collectors.toSet());
    }

    @Override
    public byte[] renamed(UnaryOperator<String> symbols, UnaryOperator<String> sectionNames) {
        ByteBuffer copy = StringTable.view(file.array().clone());
        for (int section : sections) {
            String name = sectionNames.apply(StringTable.nameIn(file, section, SECTION_NAME_BYTES));
            copy.put(section, Arrays.copyOf(name.getBytes(StandardCharsets.US_ASCII), SECTION_NAME_BYTES));
        }
        if (symbolTable == 0) return copy.array();
        StringTable names = names();
        UnaryOperator<String> underscored =
                name -> name.startsWith("_") ? "_" + symbols.apply(name.substring(1)) : symbols.apply(name);
        externals().forEach(symbol -> copy.putInt(symbol, names.rename(file.getInt(symbol), underscored)));
        // The assembler puts the table last, where a linker expects it.
        copy.putInt(symbolTable + STRINGS_SIZE, names.size());
        return names.appendTo(copy, file.getInt(symbolTable + STRINGS));
    }
}
