package dev.nts.analysis;

import dev.nts.ir.Origin;

/** One step of the reason why the analysis could not prove something. */
public record Cause(Origin at, String text) {}
