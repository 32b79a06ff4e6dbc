package dev.nts.backend.llvm;

import dev.nts.backend.shared.Target;

/** Spells the 64-bit words of static data. A linker cannot widen an address, so a narrow one is half of a pair. */
record StaticWords(boolean arePairs) {
    static StaticWords of(Target target) {
        return new StaticWords(target.hasNarrowPointers());
    }

    String type() {
        return arePairs ? "[2 x i32]" : "i64";
    }

    String bits(long bits) {
        return arePairs ? "[i32 " + (int) bits + ", i32 " + (int) (bits >> Integer.SIZE) + "]" : Long.toString(bits);
    }

    /** @param pointer a symbol after its type */
    String address(String pointer) {
        return arePairs ? "[i32 " + integer(pointer) + ", i32 0]" : integer(pointer);
    }

    /** The integer as wide as a pointer. */
    String pointerType() {
        return arePairs ? "i32" : "i64";
    }

    String integer(String pointer) {
        return "ptrtoint (" + pointer + " to " + pointerType() + ")";
    }
}
