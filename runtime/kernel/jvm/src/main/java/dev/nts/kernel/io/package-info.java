/**
 * The {@code io} capability, which the library's {@code capabilities/io/intrinsics.d.ts} describes. Sockets are served
 * by a selector on the program's thread. All else that Java can only wait for is done on daemon threads, which touch no
 * handle's state but post what they have to the loop. No other package may name this one, since most jars lack it.
 */
@NullMarked
package dev.nts.kernel.io;

import org.jspecify.annotations.NullMarked;
