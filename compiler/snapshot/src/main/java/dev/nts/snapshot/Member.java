package dev.nts.snapshot;

/**
 * The declaration that a property access in the library names.
 *
 * @param owner the class or interface that declares it, such as JsArray, String or Buffer
 */
public record Member(String owner, boolean isMethod) {}
