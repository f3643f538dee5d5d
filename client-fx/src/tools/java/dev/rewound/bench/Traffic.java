package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/** The IP bytes that a server on IPv4 has sent and received so far, headers and bare acknowledgements included. */
record Traffic(double seconds, double sentBytes, double receivedBytes) {
    /** With the timestamps that Linux puts in every segment. */
    private static final int TCP_HEADER_BYTES = 20 + 32;

    private static final int UDP_HEADER_BYTES = 20 + 8;

    /** From the kernel's counters, for the connections now open to a port. */
    static Traffic ofTcp(int port) throws IOException {
        String sockets = Commands.output("ss", "-tinH", "state", "established", "sport", "=", ":" + port);
        return new Traffic(
                System.nanoTime() / 1e9,
                Commands.sum("bytes_sent:(\\d+)", sockets)
                        + TCP_HEADER_BYTES * Commands.sum(" segs_out:(\\d+)", sockets),
                Commands.sum("bytes_received:(\\d+)", sockets)
                        + TCP_HEADER_BYTES * Commands.sum(" segs_in:(\\d+)", sockets));
    }

    /** Adds the datagrams that a Rewound server's metrics count. */
    Traffic plusUdp(URI metrics) throws IOException {
        try (InputStream page = metrics.toURL().openStream()) {
            String text = new String(page.readAllBytes(), UTF_8);
            return new Traffic(seconds, sentBytes + udpBytes("sent", text), receivedBytes + udpBytes("received", text));
        }
    }

    /** The bytes a second since an earlier reading. */
    Traffic perSecondSince(Traffic start) {
        double elapsed = seconds - start.seconds;
        return new Traffic(1, (sentBytes - start.sentBytes) / elapsed, (receivedBytes - start.receivedBytes) / elapsed);
    }

    private static double udpBytes(String direction, String metrics) {
        String value = "_total\\{direction=\"" + direction + "\"} (\\S+)";
        return Commands.sum("rewound_datagram_bytes" + value, metrics)
                + UDP_HEADER_BYTES * Commands.sum("rewound_datagrams" + value, metrics);
    }
}
