package dev.rewound.address;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;

/** Tells the addresses of this computer and its own networks from those of the internet. */
public final class LocalAddresses {
    private LocalAddresses() {}

    /** Whether the internet has no route to the address. */
    public static boolean isLocal(InetAddress address) {
        boolean uniqueLocal = address instanceof Inet6Address && (address.getAddress()[0] & 0xfe) == 0xfc;
        return address.isLoopbackAddress()
                || address.isAnyLocalAddress()
                || address.isSiteLocalAddress()
                || address.isLinkLocalAddress()
                || uniqueLocal
                || isSharedSpace(address);
    }

    /** Whether it is in 100.64.0.0/10, which providers use behind their own NAT, and mesh VPNs for their members. */
    public static boolean isSharedSpace(InetAddress address) {
        byte[] bytes = address.getAddress();
        return bytes.length == 4 && bytes[0] == 100 && (bytes[1] & 0xc0) == 64;
    }

    /** Whether a host is, or resolves to, a local address. It blocks while a name is looked up. */
    public static boolean resolvesLocally(String host) {
        try {
            return isLocal(InetAddress.getByName(host));
        } catch (UnknownHostException e) {
            return false;
        }
    }

    /**
     * A sentence to append, with a space before it, where the local network seems out of reach; empty but on macOS. That
     * system asks the user before an app may use the network, and a refusal looks like a missing route.
     */
    public static String permissionAdvice() {
        return permissionAdvice(System.getProperty("os.name", ""));
    }

    static String permissionAdvice(String system) {
        return system.startsWith("Mac")
                ? " On a Mac, allow Rewound, or the program that started it, under System Settings > Privacy & Security > Local Network."
                : "";
    }
}
