package dev.rewound.transport;

import com.google.common.net.InetAddresses;
import dev.rewound.address.LocalAddresses;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** One of this machine's addresses, and who can join by it. */
public record HostAddress(String host, Reach reach) {
    /** In the order in which a host is likely to want them. */
    public enum Reach {
        LAN("Local network", "Players on the same Wi-Fi or wired network."),
        VPN("VPN", "Players on the same VPN."),
        INTERNET("Internet", "Anyone, if your router and firewall let the port through."),
        VIRTUAL("Virtual network", "Containers and virtual machines on this computer."),
        THIS_MACHINE("This computer", "Other windows and bots on this computer only.");

        private final String label;
        private final String whom;

        Reach(String label, String whom) {
            this.label = label;
            this.whom = whom;
        }

        public String label() {
            return label;
        }

        public String whom() {
            return whom;
        }
    }

    private static final Pattern VPN_DEVICE =
            Pattern.compile("(?i)^(u?tun|tap|wg|zt|ham|ppp|feth|ipsec)|vpn|tailscale|wireguard|zerotier|hamachi");
    /** On macOS, bridges from 100 up lead to virtual machines, while {@code bridge0} is a real Thunderbolt cable. */
    private static final Pattern VIRTUAL_DEVICE = Pattern.compile(
            "(?i)^(docker|br-|virbr|veth|vmnet|vboxnet|lx[cd]br|podman|cni|bridge[1-9]\\d\\d|vmenet|vnic)|hyper-v virtual|virtualbox|vmware");

    /** The addresses at which a socket bound to {@code bound} answers. Never empty. */
    static List<HostAddress> reaching(InetAddress bound) {
        List<HostAddress> found = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                for (InetAddress address : Collections.list(device.getInetAddresses())) {
                    boolean usable = !address.isLoopbackAddress() && !address.isLinkLocalAddress() && device.isUp();
                    if (usable && (bound.isAnyLocalAddress() || bound.equals(address))) {
                        found.add(of(address, device.getDisplayName()));
                    }
                }
            }
        } catch (SocketException noNetwork) {
            // This computer can still reach itself.
        }
        if (bound.isAnyLocalAddress() || found.isEmpty()) {
            found.add(of(bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound, ""));
        }
        return List.copyOf(found);
    }

    /** Those of them that are worth giving to a player, the most useful first. Never empty. */
    public static List<HostAddress> offeredFor(InetAddress bound) {
        return offered(reaching(bound));
    }

    /** Friends cannot reach a virtual network. It stays if there is no other IPv4 one, as it may then be a bridge to the real one. */
    static List<HostAddress> offered(List<HostAddress> found) {
        boolean connected = found.stream().anyMatch(address -> address.leadsOutside() && !address.isIpv6());
        return found.stream()
                .filter(address -> !connected || address.reach() != Reach.VIRTUAL)
                .sorted(Comparator.comparing((HostAddress address) -> !address.leadsOutside())
                        .thenComparing(HostAddress::isIpv6)
                        .thenComparing(HostAddress::reach))
                .toList();
    }

    public boolean isIpv6() {
        return host.contains(":");
    }

    private boolean leadsOutside() {
        return reach != Reach.VIRTUAL && reach != Reach.THIS_MACHINE;
    }

    static HostAddress of(InetAddress address, String device) {
        return new HostAddress(InetAddresses.toAddrString(address).replaceFirst("%.*", ""), reachOf(address, device));
    }

    private static Reach reachOf(InetAddress address, String device) {
        if (address.isLoopbackAddress()) {
            return Reach.THIS_MACHINE;
        } else if (LocalAddresses.isSharedSpace(address)
                || VPN_DEVICE.matcher(device).find()) {
            return Reach.VPN;
        } else if (VIRTUAL_DEVICE.matcher(device).find()) {
            return Reach.VIRTUAL;
        }
        return LocalAddresses.isLocal(address) ? Reach.LAN : Reach.INTERNET;
    }
}
