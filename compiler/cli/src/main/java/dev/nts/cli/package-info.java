/**
 * The command line: options, progress, messages and exit codes. Reaches the stages only through the
 * build module.
 */
@NullMarked
package dev.nts.cli;

import org.jspecify.annotations.NullMarked;
