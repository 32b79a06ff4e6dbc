package dev.nts.backend.shared.objects;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The format is that of the System V ABI, chapter 4. */
public final class ElfObject implements ObjectFile {
    // Offsets in the file's header.
    private static final int SECTIONS = 0x28;
    private static final int SECTION_COUNT = 0x3c;
    private static final int NAMES_SECTION = 0x3e;
    // In a section's header.
    private static final int TYPE = 4;
    private static final int OFFSET = 0x18;
    private static final int SIZE = 0x20;
    private static final int LINK = 0x28;
    private static final int INFO = 0x2c;
    private static final int SECTION_BYTES = 0x40;
    // In a symbol, and in a relocation.
    private static final int SYMBOL_INFO = 4;
    private static final int SYMBOL_SECTION = 6;
    private static final int RELOCATED_SYMBOL = 12;
    private static final int ENTRY_BYTES = 24;

    private static final int SHT_SYMTAB = 2;
    private static final int SHT_RELA = 4;
    private static final int SHT_GROUP = 17;
    private static final int SHT_SYMTAB_SHNDX = 18;
    private static final int SHT_LLVM_ADDRSIG = 0x6fff4c03;
    private static final int STB_GLOBAL = 1;
    /** In the file's header it means that the number is too large, and is in the first section's. */
    private static final int SHN_XINDEX = 0xffff;

    private final ByteBuffer file;
    /** The offsets of their headers. */
    private final int[] sections;

    private final int symbolTable;

    public ElfObject(byte[] bytes) {
        file = StringTable.view(bytes.clone());
        int first = file.getInt(SECTIONS);
        int count = file.getChar(SECTION_COUNT) != 0 ? file.getChar(SECTION_COUNT) : file.getInt(first + SIZE);
        sections = IntStream.range(0, count).map(i -> first + i * SECTION_BYTES).toArray();
        symbolTable = sectionsOfType(SHT_SYMTAB).findFirst().orElseThrow();
    }

    private IntStream sectionsOfType(int type) {
        return Arrays.stream(sections).filter(section -> file.getInt(section + TYPE) == type);
    }

    private int[] entries(int section) {
        int start = file.getInt(section + OFFSET);
        return IntStream.range(0, file.getInt(section + SIZE) / ENTRY_BYTES)
                .map(i -> start + i * ENTRY_BYTES)
                .toArray();
    }

    private StringTable strings(int section) {
        return new StringTable(file, file.getInt(section + OFFSET), file.getInt(section + SIZE));
    }

    private int symbolNames() {
        return sections[file.getInt(symbolTable + LINK)];
    }

    private boolean isDefinition(int symbol) {
        return file.get(symbol + SYMBOL_INFO) >> 4 == STB_GLOBAL && file.getChar(symbol + SYMBOL_SECTION) != 0;
    }

    @Override
    public Set<String> definitions() {
        StringTable names = strings(symbolNames());
        return Arrays.stream(entries(symbolTable))
                .filter(this::isDefinition)
                .mapToObj(symbol -> names.at(file.getInt(symbol)))
                .collect(Collectors.toSet());
    }

    @Override
    public byte[] renamed(UnaryOperator<String> symbols, UnaryOperator<String> sectionNames) {
        ElfObject first = new ElfObject(file.array());
        ElfObject second = new ElfObject(first.renameAll(entries(symbolTable), symbolNames(), symbols));
        int index = file.getChar(NAMES_SECTION);
        return second.renameAll(
                sections, sections[index == SHN_XINDEX ? file.getInt(sections[0] + LINK) : index], sectionNames);
    }

    /** Each entry starts with the offset of its name. The table moves to the end of the file. */
    private byte[] renameAll(int[] entries, int table, UnaryOperator<String> rename) {
        StringTable names = strings(table);
        for (int entry : entries) file.putInt(entry, names.rename(file.getInt(entry), rename));
        file.putLong(table + OFFSET, file.capacity()).putLong(table + SIZE, names.size());
        return names.appendTo(file, file.capacity());
    }

    /** Makes all its definitions local but these. Local symbols must come first, so the others are renumbered. */
    public ElfObject keepingGlobal(Predicate<String> isKept) {
        ElfObject copy = new ElfObject(file.array());
        copy.localise(isKept);
        return copy;
    }

    private void localise(Predicate<String> isKept) {
        StringTable names = strings(symbolNames());
        int[] symbols = entries(symbolTable);
        for (int symbol : symbols) {
            if (isDefinition(symbol) && !isKept.test(names.at(file.getInt(symbol))))
                file.put(symbol + SYMBOL_INFO, (byte) (file.get(symbol + SYMBOL_INFO) & 0xf));
        }
        IntPredicate isLocal = index -> file.get(symbols[index] + SYMBOL_INFO) >> 4 == 0;
        int[] locals = IntStream.range(0, symbols.length).filter(isLocal).toArray();
        int[] order = IntStream.concat(
                        Arrays.stream(locals),
                        IntStream.range(0, symbols.length).filter(isLocal.negate()))
                .toArray();
        file.putInt(symbolTable + INFO, locals.length);
        reorder(symbolTable, ENTRY_BYTES, order);
        sectionsOfType(SHT_SYMTAB_SHNDX).forEach(section -> reorder(section, Integer.BYTES, order));
        renumberUses(order);
    }

    private void reorder(int section, int entryBytes, int[] order) {
        int start = file.getInt(section + OFFSET);
        byte[] old = Arrays.copyOfRange(file.array(), start, start + order.length * entryBytes);
        for (int i = 0; i < order.length; i++) file.put(start + i * entryBytes, old, order[i] * entryBytes, entryBytes);
    }

    private void renumberUses(int[] order) {
        int[] numbers = new int[order.length];
        for (int i = 0; i < order.length; i++) numbers[order[i]] = i;
        IntStream.concat(
                        sectionsOfType(SHT_RELA)
                                .flatMap(section -> Arrays.stream(entries(section)))
                                .map(relocation -> relocation + RELOCATED_SYMBOL),
                        sectionsOfType(SHT_GROUP).map(section -> section + INFO))
                .forEach(use -> file.putInt(use, numbers[file.getInt(use)]));
        // With no link, a linker knows that this optional list of symbols is out of date.
        sectionsOfType(SHT_LLVM_ADDRSIG).forEach(section -> file.putInt(section + LINK, 0));
    }
}
