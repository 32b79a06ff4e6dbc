package dev.nts.backend.llvm;

/** A value or constant of LLVM, with its type. */
record Operand(String type, String text) {
    static final Operand VOID = new Operand("void", "");

    static Operand i64(long value) {
        return new Operand("i64", Long.toString(value));
    }

    @Override
    public String toString() {
        return type + " " + text;
    }
}
