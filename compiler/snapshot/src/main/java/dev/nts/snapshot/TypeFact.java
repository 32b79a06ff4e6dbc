package dev.nts.snapshot;

/**
 * The checker's type of a node, reduced to what can choose a representation. A union of literals counts
 * as their primitive; a union with null or undefined is OTHER. Buffers occur only in the library.
 */
public enum TypeFact {
    NUMBER,
    STRING,
    BOOLEAN,
    BYTES,
    UINT16S,
    INT32S,
    FLOAT64S,
    WORDS,
    SLOTS,
    OTHER
}
