package dev.nts.snapshot;

/** The value of a constant enum member. */
public sealed interface EnumValue {
    record Numeric(double value) implements EnumValue {}

    record Text(String value) implements EnumValue {}
}
