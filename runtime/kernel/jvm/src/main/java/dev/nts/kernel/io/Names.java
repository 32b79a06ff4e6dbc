package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.net.IDN;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;

/** Looking up names. Java takes no hints, so we apply those to its answer. */
final class Names {
    private static final int V4MAPPED = 8;
    private static final int ALL = 16;

    // libuv's numbers.
    private static final int EAI_AGAIN = 3001;
    private static final int EAI_NODATA = 3007;
    private static final int EAI_NONAME = 3008;

    private Names() {}

    /** @param version 4, 6, or 0 for both */
    static List<String> lookUp(String name, int version, int flags) throws Errno {
        InetAddress[] found = addressesOf(name);
        boolean mapsIpv4 = version == 6 && (flags & V4MAPPED) != 0 && ((flags & ALL) != 0 || areAllIpv4(found));
        List<String> wanted = new ArrayList<>();
        for (InetAddress address : found) {
            boolean isIpv4 = address instanceof Inet4Address;
            if (isIpv4 && version != 6) wanted.add(Addresses.format(address, Family.IPV4));
            else if (isIpv4 ? mapsIpv4 : version != 4) wanted.add(Addresses.format(address, Family.IPV6));
        }
        if (wanted.isEmpty()) throw new Errno(EAI_NODATA);
        return wanted;
    }

    private static boolean areAllIpv4(InetAddress[] addresses) {
        for (InetAddress address : addresses) {
            if (!(address instanceof Inet4Address)) return false;
        }
        return true;
    }

    private static InetAddress[] addressesOf(String name) throws Errno {
        try {
            return InetAddress.getAllByName(IDN.toASCII(name, IDN.ALLOW_UNASSIGNED));
        } catch (UnknownHostException unknown) {
            throw new Errno(
                    String.valueOf(unknown.getMessage()).contains("Temporary failure") ? EAI_AGAIN : EAI_NONAME);
        } catch (IllegalArgumentException malformed) {
            throw new Errno(EAI_NONAME);
        } catch (SecurityException lackingInternetPermission) {
            throw new Errno(Errno.EACCES);
        }
    }
}
