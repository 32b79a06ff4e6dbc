/**
 * Java's side of a program's dealings with it: reads class files, declares them to TypeScript, and writes the classes
 * through which the two call each other. Never sees the IR.
 */
@NullMarked
package dev.nts.java;

import org.jspecify.annotations.NullMarked;
