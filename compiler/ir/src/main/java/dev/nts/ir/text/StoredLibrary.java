package dev.nts.ir.text;

import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A library over the text that {@link IrText#print(Program)} gave. Opening it only finds the functions. */
public final class StoredLibrary implements Library {
    /** Quoted text has its line breaks escaped, so this occurs nowhere else. */
    private static final String FUNCTION_START = "\nfn ";

    private final String text;
    private final SortedMap<String, Integer> starts = new TreeMap<>();
    private @Nullable Definitions definitions;

    public StoredLibrary(String text) {
        this.text = text;
        for (int at = text.indexOf(FUNCTION_START); at >= 0; at = text.indexOf(FUNCTION_START, at + 1)) {
            starts.put(FunctionParser.nameOf(new TextReader(text, at + 1)), at + 1);
        }
    }

    @Override
    public synchronized Definitions definitions() {
        if (definitions == null) {
            Definitions parsed = Definitions.empty();
            TextReader in = new TextReader(text, 0);
            DefinitionParser parser = new DefinitionParser(in, parsed);
            while (in.nextLine() && !in.atWord("fn")) parser.parseOne();
            definitions = parsed;
        }
        return definitions;
    }

    @Override
    public Optional<IrFunction> load(String name) {
        Integer start = starts.get(name);
        return start == null ? Optional.empty() : Optional.of(new FunctionParser(new TextReader(text, start)).parse());
    }

    @Override
    public Collection<String> namesStartingWith(String prefix) {
        return starts.subMap(prefix, prefix + Character.MAX_VALUE).keySet();
    }
}
