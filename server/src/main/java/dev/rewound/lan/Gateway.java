package dev.rewound.lan;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;

/** A router's port mappings, as UPnP offers them. Every call blocks. */
public interface Gateway {
    enum Transport {
        TCP,
        UDP
    }

    /** The router's answer to a request for a mapping. */
    enum Answer {
        MAPPED,
        PORT_TAKEN,
        PERMANENT_ONLY,
        REFUSED
    }

    /** The router's address on its outer side, if it will name one. */
    Optional<InetAddress> outerAddress() throws IOException;

    /** Makes or renews a mapping to this computer. A lease of 0 never ends. */
    Answer map(Transport transport, int outerPort, int innerPort, int leaseSeconds) throws IOException;

    void unmap(Transport transport, int outerPort) throws IOException;
}
