package dev.rewound.peer;

import com.google.common.io.BaseEncoding;
import com.google.common.net.InetAddresses;
import java.net.InetAddress;

/** Where a client connects from, for limits and bans: an IPv4 address, or the /64 that one IPv6 household has. */
public record ClientAddress(String network, boolean loopback) {
    private static final int PREFIX_BYTES = 8;

    public static ClientAddress of(String address) {
        String unscoped = address.replaceFirst("%.*", "");
        if (!InetAddresses.isInetAddress(unscoped)) {
            return new ClientAddress(address, false);
        }
        InetAddress parsed = InetAddresses.forString(unscoped);
        byte[] bytes = parsed.getAddress();
        return new ClientAddress(
                BaseEncoding.base16().encode(bytes, 0, Math.min(bytes.length, PREFIX_BYTES)),
                parsed.isLoopbackAddress());
    }
}
