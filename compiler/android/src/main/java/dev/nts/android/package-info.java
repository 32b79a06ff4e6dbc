/** Makes Android's packages from jars and resources, with Android's own tools. Knows nothing of TypeScript. */
@NullMarked
package dev.nts.android;

import org.jspecify.annotations.NullMarked;
