package dev.nts.backend.shared.objects;

import java.util.Set;
import java.util.function.UnaryOperator;

/** A little-endian, 64-bit relocatable object. */
public sealed interface ObjectFile permits ElfObject, CoffObject, MachObject {
    /** The symbols that it defines and that other objects can name, as C spells them. */
    Set<String> definitions();

    /** The same object with other names for its symbols, as C spells them, and for its sections. */
    byte[] renamed(UnaryOperator<String> symbols, UnaryOperator<String> sections);
}
