package dev.rewound.lan;

import com.google.common.net.InetAddresses;
import dev.rewound.address.LocalAddresses;
import dev.rewound.transport.HostAddress;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import org.bitlet.weupnp.GatewayDevice;
import org.bitlet.weupnp.GatewayDiscover;
import org.xml.sax.SAXException;

/** A real router, through weupnp. */
final class UpnpGateway implements Gateway {
    /** For each of three kinds of device. A router may take two seconds to answer. */
    private static final int SEARCH_MILLIS = 2500;

    static {
        // weupnp parses whatever any device sends with the JDK's defaults, which would read the files that it names,
        System.setProperty("javax.xml.accessExternalDTD", "");
        // and connects through the system's proxy. Neither can be set for the library alone.
        ProxySelector.setDefault(new DirectWhenLocal(ProxySelector.getDefault()));
    }

    private final GatewayDevice device;

    UpnpGateway(GatewayDevice device) {
        this.device = device;
    }

    /** With several, the one on the network that invites prefer. */
    static Optional<Gateway> find(InetAddress bound) throws IOException {
        var search = new GatewayDiscover();
        search.setTimeout(SEARCH_MILLIS);
        try {
            Map<InetAddress, GatewayDevice> byOwnAddress = search.discover();
            return HostAddress.offeredFor(bound).stream()
                    .flatMap(own -> Stream.ofNullable(byOwnAddress.get(InetAddresses.forString(own.host()))))
                    .filter(device -> device.getServiceType() != null)
                    .findFirst()
                    .map(UpnpGateway::new);
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(e);
        }
    }

    @Override
    public Optional<InetAddress> outerAddress() throws IOException {
        return Optional.ofNullable(command("GetExternalIPAddress", Map.of()).get("NewExternalIPAddress"))
                .map(String::strip)
                .filter(InetAddresses::isInetAddress)
                .map(InetAddresses::forString)
                .filter(address -> !address.isAnyLocalAddress());
    }

    /** The library's own method asks for a mapping that never ends, and hides the reason for a refusal. */
    @Override
    public Answer map(Transport transport, int outerPort, int innerPort, int leaseSeconds) throws IOException {
        Map<String, String> arguments = naming(transport, outerPort);
        arguments.put("NewInternalPort", Integer.toString(innerPort));
        arguments.put("NewInternalClient", device.getLocalAddress().getHostAddress());
        arguments.put("NewEnabled", "1");
        arguments.put("NewPortMappingDescription", "Rewound");
        arguments.put("NewLeaseDuration", Integer.toString(leaseSeconds));
        Map<String, String> reply = command("AddPortMapping", arguments);
        return switch (reply.getOrDefault("errorCode", "").strip()) {
            case "" -> Answer.MAPPED;
            case "718" -> Answer.PORT_TAKEN;
            case "725" -> Answer.PERMANENT_ONLY;
            default -> Answer.REFUSED;
        };
    }

    @Override
    public void unmap(Transport transport, int outerPort) throws IOException {
        command("DeletePortMapping", naming(transport, outerPort));
    }

    /** Routers want the arguments in the standard's order. */
    private static Map<String, String> naming(Transport transport, int outerPort) {
        Map<String, String> arguments = new LinkedHashMap<>();
        arguments.put("NewRemoteHost", "");
        arguments.put("NewExternalPort", Integer.toString(outerPort));
        arguments.put("NewProtocol", transport.name());
        return arguments;
    }

    private Map<String, String> command(String action, Map<String, String> arguments) throws IOException {
        try {
            return GatewayDevice.simpleUPnPcommand(device.getControlURL(), device.getServiceType(), action, arguments);
        } catch (SAXException | RuntimeException unreadable) {
            throw new IOException(unreadable);
        }
    }

    private static final class DirectWhenLocal extends ProxySelector {
        private final ProxySelector system;

        DirectWhenLocal(ProxySelector system) {
            this.system = system;
        }

        @Override
        public List<Proxy> select(URI uri) {
            return LocalAddresses.resolvesLocally(uri.getHost()) ? List.of(Proxy.NO_PROXY) : system.select(uri);
        }

        @Override
        public void connectFailed(URI uri, SocketAddress proxy, IOException failure) {
            system.connectFailed(uri, proxy, failure);
        }
    }
}
