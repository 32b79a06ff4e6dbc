/**
 * A program as the frontend saw it: modules, syntax trees and a few facts from the type checker.
 * Knows nothing of TypeScript's API, whose names for kinds and children it merely follows.
 */
@NullMarked
package dev.nts.snapshot;

import org.jspecify.annotations.NullMarked;
