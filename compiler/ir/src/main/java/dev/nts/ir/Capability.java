package dev.nts.ir;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * A part of the kernel that stands on another library. It is linked only into a program that calls one of its
 * intrinsics, whose names begin with its own, and a target may lack it.
 */
public enum Capability {
    /** Sockets, pipes, terminals, child processes, and work on files that may wait. */
    IO,
    ZLIB,
    BROTLI,
    DIGEST,
    TLS;

    /** Also the name of its folder, in the library and in each kernel. */
    public String prefix() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<Capability> ofIntrinsic(String name) {
        return Arrays.stream(values())
                .filter(each -> name.startsWith(each.prefix())
                        && name.length() > each.prefix().length()
                        && Character.isUpperCase(name.charAt(each.prefix().length())))
                .findFirst();
    }
}
