/** What the trimmer and the hosts agree on. Knows no format. */
@NullMarked
package dev.nts.metadata.model;

import org.jspecify.annotations.NullMarked;
