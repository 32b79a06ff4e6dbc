package dev.nts.backend.shared;

/** What the objects of a native build are linked into. */
public enum ProductKind {
    EXECUTABLE,
    SHARED_LIBRARY,
    STATIC_LIBRARY;

    /** A library's state is copied for each instance, where an executable has it at a fixed address. */
    public boolean isLibrary() {
        return this != EXECUTABLE;
    }
}
