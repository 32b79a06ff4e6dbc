package dev.nts.backend.shared;

import java.util.List;

/** A machine that native code is built for. */
public enum Target {
    /** This one, with its own C compiler and C library. */
    HOST("host", System.LINUX),
    X86_64_LINUX_GNU("x86_64-linux-gnu", System.LINUX),
    X86_64_LINUX_MUSL("x86_64-linux-musl", System.LINUX),
    AARCH64_LINUX_GNU("aarch64-linux-gnu", System.LINUX),
    AARCH64_LINUX_MUSL("aarch64-linux-musl", System.LINUX),
    X86_64_WINDOWS("x86_64-windows-gnu", System.WINDOWS),
    X86_64_MACOS("x86_64-macos", System.MACOS),
    AARCH64_MACOS("aarch64-macos", System.MACOS),
    WASM32_WASI("wasm32-wasi", System.WASI);

    public enum System {
        LINUX,
        WINDOWS,
        MACOS,
        WASI
    }

    private final String triple;
    private final System system;

    Target(String triple, System system) {
        this.triple = triple;
        this.system = system;
    }

    /** As {@code --target} and zig spell it. */
    public String triple() {
        return triple;
    }

    public System system() {
        return system;
    }

    /** WebAssembly keeps its locals where no program can read them. */
    public boolean canScanStack() {
        return system != System.WASI;
    }

    public boolean hasNarrowPointers() {
        return this == WASM32_WASI;
    }

    boolean isKnownToHaveGlibc() {
        return triple.endsWith("-linux-gnu");
    }

    boolean isX86() {
        if (this != HOST) return triple.startsWith("x86_64");
        return List.of("amd64", "x86_64").contains(java.lang.System.getProperty("os.arch"));
    }

    public boolean hasSharedLibraries() {
        return system != System.WASI && !triple.endsWith("-musl");
    }

    /** What the system's tools expect a product of this name to be called. */
    public String fileName(ProductKind product, String name) {
        return switch (product) {
            case EXECUTABLE -> name + (system == System.WINDOWS ? ".exe" : system == System.WASI ? ".wasm" : "");
            case STATIC_LIBRARY -> "lib" + name + ".a";
            case SHARED_LIBRARY ->
                system == System.WINDOWS ? name + ".dll" : "lib" + name + (system == System.MACOS ? ".dylib" : ".so");
        };
    }

    /** Windows sorts the parts of a section by what follows the dollar, which puts the kernel's marks around them. */
    public String sectionNamed(String name) {
        return switch (system) {
            case LINUX, WASI -> name;
            case MACOS -> "__DATA," + name;
            case WINDOWS -> "." + name + "$m";
        };
    }
}
