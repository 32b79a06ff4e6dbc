package dev.nts.build;

/** A form that a program takes on its way to an executable. */
public enum Form {
    SNAPSHOT,
    HIR,
    MIR,
    SOURCE
}
