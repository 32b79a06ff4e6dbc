/**
 * Reads C headers through clang, and writes the declarations that users keep and the stubs, in JavaScript and C,
 * that a build compiles in their place. Never sees the IR or a program.
 */
@NullMarked
package dev.nts.bind.c;

import org.jspecify.annotations.NullMarked;
