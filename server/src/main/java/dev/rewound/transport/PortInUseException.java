package dev.rewound.transport;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Another program has the port. */
public final class PortInUseException extends IOException {
    private static final long serialVersionUID = 1;
    private static final int NEARBY_PORTS = 20;

    private final int freePort;

    private PortInUseException(int port, int freePort, Throwable cause) {
        super("Port " + port + " is in use by another program; port " + freePort + " is free.", cause);
        this.freePort = freePort;
    }

    /** A port that was free a moment ago. */
    public int freePort() {
        return freePort;
    }

    /** Finds out why a port could not be opened by trying others, since the system's own words differ by language. */
    static IOException diagnose(InetAddress address, int port, Throwable cause) {
        int any = tryPort(address, 0);
        if (any == 0) {
            return new IOException(
                    "The server cannot listen on " + address.getHostAddress()
                            + ", which is not an address of this machine.",
                    cause);
        }
        for (int nearby = port + 1; nearby <= Math.min(65535, port + NEARBY_PORTS); nearby++) {
            if (tryPort(address, nearby) != 0) {
                return new PortInUseException(port, nearby, cause);
            }
        }
        return port < 1024
                ? new IOException("Only an administrator may open port " + port + "; port " + any + " is free.", cause)
                : new PortInUseException(port, any, cause);
    }

    /** The port that was opened, or 0. */
    private static int tryPort(InetAddress address, int port) {
        try (var socket = new ServerSocket(port, 1, address)) {
            return socket.getLocalPort();
        } catch (IOException e) {
            return 0;
        }
    }
}
