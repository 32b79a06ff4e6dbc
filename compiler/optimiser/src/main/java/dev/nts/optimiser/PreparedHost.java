package dev.nts.optimiser;

import dev.nts.analysis.body.Normaliser;
import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Names;
import dev.nts.ir.StaticData;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The library, with the host layer's functions normalised and rewritten as a program's are. A rewrite
 * looks at more than one function, so the first that is asked for brings in its whole file.
 */
final class PreparedHost implements Library {
    private final Library library;
    private final Consumer<Map<String, IrFunction>> rewrite;
    private final Map<String, IrFunction> prepared = new HashMap<>();

    PreparedHost(Library library, Consumer<Map<String, IrFunction>> rewrite) {
        this.library = library;
        this.rewrite = rewrite;
    }

    @Override
    public Definitions definitions() {
        return library.definitions();
    }

    @Override
    public Optional<StaticData> external(String name) {
        return library.external(name);
    }

    @Override
    public Collection<String> namesStartingWith(String prefix) {
        return library.namesStartingWith(prefix);
    }

    @Override
    public Optional<IrFunction> load(String name) {
        if (!name.startsWith(Names.HOST)) return library.load(name);
        if (!prepared.containsKey(name)) prepareFile(name.substring(0, name.indexOf('#') + 1));
        return Optional.ofNullable(prepared.get(name));
    }

    private void prepareFile(String prefix) {
        Map<String, IrFunction> functions = new LinkedHashMap<>();
        for (String name : library.namesStartingWith(prefix))
            functions.put(name, library.load(name).orElseThrow());
        functions.values().forEach(Normaliser::run);
        rewrite.accept(functions);
        prepared.putAll(functions);
    }
}
