/** Guesses at what the flow analysis could not prove. Nothing here is sound, so every guess is tested at run time. */
@NullMarked
package dev.nts.analysis.guess;

import org.jspecify.annotations.NullMarked;
