package dev.nts.lowering.scope;

/**
 * A {@code let}, {@code const} or class at the top level of a script, which later scripts can see.
 *
 * @param global the name of the HIR global that holds it
 */
public record GlobalLexical(String name, String global, boolean isConstant) {}
