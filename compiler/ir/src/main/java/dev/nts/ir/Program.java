package dev.nts.ir;

import java.util.Map;

/**
 * Functions and their definitions: the HIR of a program, the HIR of the library, or the MIR of both.
 *
 * @param entry the function, without parameters, that runs the program; empty for the library, in either IR
 * @param functions mutable, in a reproducible order
 */
public record Program(String entry, Map<String, IrFunction> functions, Definitions definitions) {}
