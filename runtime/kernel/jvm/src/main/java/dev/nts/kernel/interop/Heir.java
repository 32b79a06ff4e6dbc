package dev.nts.kernel.interop;

/** The generated Java half of a TypeScript class that extends a Java class. */
public interface Heir {
    Peer nts$peer();
}
