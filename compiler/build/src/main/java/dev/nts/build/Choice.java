package dev.nts.build;

import dev.nts.diagnostics.Place;
import org.jspecify.annotations.Nullable;

/**
 * One setting of a build request.
 *
 * @param place where nts.config.ts has it; null for a flag
 */
record Choice<T>(T value, @Nullable Place place) {}
