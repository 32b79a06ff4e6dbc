package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;

/** IP addresses as text. */
final class Addresses {
    private Addresses() {}

    /** Never looks up a name. */
    static InetSocketAddress parse(String ip, int port) throws Errno {
        boolean isIpv6 = Family.of(ip) == Family.IPV6;
        if (!isIpv6 && !isDottedQuad(ip)) throw new Errno(Errno.EINVAL);
        try {
            return new InetSocketAddress(InetAddress.getByName(isIpv6 ? "[" + ip + "]" : ip), port);
        } catch (UnknownHostException malformed) {
            throw new Errno(Errno.EINVAL);
        }
    }

    private static boolean isDottedQuad(String text) {
        String[] parts = text.split("\\.", -1);
        for (String part : parts) {
            boolean isNumeral = !part.isEmpty() && part.chars().allMatch(each -> each >= '0' && each <= '9');
            if (!isNumeral || part.length() > 3 || Integer.parseInt(part) > 255) return false;
        }
        return parts.length == 4;
    }

    /** As a socket of that family would have it. Java hides that an IPv4 address was mapped into IPv6. */
    static String format(InetAddress address, Family family) {
        if (address.isAnyLocalAddress()) return family == Family.IPV6 ? "::" : "0.0.0.0";
        if (address instanceof Inet4Address) return (family == Family.IPV6 ? "::ffff:" : "") + address.getHostAddress();
        byte[] bytes = address.getAddress();
        String[] groups = new String[bytes.length / 2];
        for (int i = 0; i < groups.length; i++)
            groups[i] = Integer.toHexString((bytes[2 * i] & 0xff) << Byte.SIZE | (bytes[2 * i + 1] & 0xff));
        return withoutLongestZeros(Arrays.asList(groups));
    }

    /** As RFC 5952 says: the first of the longest runs, unless it is one group. */
    private static String withoutLongestZeros(List<String> groups) {
        int end = 0;
        int longest = 0;
        for (int i = 0, run = 0; i < groups.size(); i++) {
            run = groups.get(i).equals("0") ? run + 1 : 0;
            if (run <= longest) continue;
            longest = run;
            end = i + 1;
        }
        if (longest < 2) return String.join(":", groups);
        return String.join(":", groups.subList(0, end - longest)) + "::"
                + String.join(":", groups.subList(end, groups.size()));
    }
}
