/** Describes a failed build for whoever is to mend it, without the user's paths, source or secrets. Sends nothing. */
@NullMarked
package dev.nts.build.report;

import org.jspecify.annotations.NullMarked;
