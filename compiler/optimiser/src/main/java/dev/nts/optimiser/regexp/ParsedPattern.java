package dev.nts.optimiser.regexp;

import java.util.List;

/**
 * A parsed pattern.
 *
 * @param names one for each capturing group in order, empty if it has none
 * @param suitsCodeUnits whether matching it a code unit at a time is right even where there are surrogate pairs
 */
record ParsedPattern(Term root, List<String> names, boolean hasBackreferences, boolean suitsCodeUnits) {}
