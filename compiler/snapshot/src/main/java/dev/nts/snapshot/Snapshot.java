package dev.nts.snapshot;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything that later stages may know about the sources of a program, or of the library. */
public final class Snapshot {
    /** Changes whenever the model or its serialised form does. */
    public static final int VERSION = 3;

    /** Starts the path of a module that the compiler writes, to implement a file of C bindings. */
    public static final String C_STUBS = "nts:stubs/";

    private final String entry;
    private final CompilerOptions options;
    private final JavaUse java;
    private final Map<String, SourceModule> modules = new LinkedHashMap<>();

    public Snapshot(String entry, CompilerOptions options, List<SourceModule> modules) {
        this(entry, options, modules, JavaUse.NONE);
    }

    public Snapshot(String entry, CompilerOptions options, List<SourceModule> modules, JavaUse java) {
        this.java = java;
        this.entry = entry;
        this.options = options;
        modules.stream().sorted(SourceModule.PATH_ORDER).forEach(module -> this.modules.put(module.path(), module));
    }

    /** The path of the entry module; empty for the library. */
    public String entry() {
        return entry;
    }

    public JavaUse java() {
        return java;
    }

    public CompilerOptions options() {
        return options;
    }

    /** In the order of their paths. The library's include its declaration files, a program's do not. */
    public Collection<SourceModule> modules() {
        return Collections.unmodifiableCollection(modules.values());
    }

    public SourceModule module(String path) {
        SourceModule module = modules.get(path);
        if (module == null) throw new IllegalArgumentException("the snapshot has no module " + path);
        return module;
    }
}
