package dev.nts.ir.text;

import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A library as a table of IR text. Every build opens one, and most read a small part of it. */
public final class StoredLibrary implements Library {
    private static final String DEFINITIONS = "definitions";
    private static final String FUNCTION = "fn ";
    private static final String EXTERNAL = "external ";

    private final SortedTable table;
    private @Nullable Definitions definitions;

    /** @param bytes what {@link #write} gave */
    public StoredLibrary(ByteBuffer bytes) {
        table = new SortedTable(bytes);
    }

    public static StoredLibrary open(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return new StoredLibrary(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
        }
    }

    public static byte[] write(Program program) {
        SortedMap<String, String> entries = new TreeMap<>();
        Definitions own = Definitions.empty();
        own.addAll(program.definitions());
        for (StaticData data : program.definitions().data().values()) {
            if (!(data instanceof StaticData.External(String name, String type))) continue;
            own.data().remove(name);
            entries.put(EXTERNAL + name, type);
        }
        entries.put(DEFINITIONS, IrText.print(new Program("", Map.of(), own)));
        program.functions().forEach((name, function) -> entries.put(FUNCTION + name, IrText.print(function)));
        return SortedTable.write(entries);
    }

    @Override
    public synchronized Definitions definitions() {
        if (definitions == null)
            definitions =
                    IrText.parseProgram(table.get(DEFINITIONS).orElseThrow()).definitions();
        return definitions;
    }

    @Override
    public Optional<StaticData> external(String name) {
        return table.get(EXTERNAL + name).map(type -> new StaticData.External(name, type));
    }

    @Override
    public Optional<IrFunction> load(String name) {
        return table.get(FUNCTION + name).map(IrText::parseFunction);
    }

    @Override
    public Collection<String> namesStartingWith(String prefix) {
        return table.keysStartingWith(FUNCTION + prefix).stream()
                .map(key -> key.substring(FUNCTION.length()))
                .toList();
    }
}
