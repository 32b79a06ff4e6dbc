/** TLS between buffers, over the JDK's {@code SSLEngine}. It never sees a socket, and speaks of failures as OpenSSL does. */
@NullMarked
package dev.nts.kernel.tls;

import org.jspecify.annotations.NullMarked;
