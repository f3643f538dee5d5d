package dev.rewound.dial;

import com.google.common.base.Throwables;
import dev.rewound.address.Address;
import dev.rewound.address.LocalAddresses;
import dev.rewound.session.Failure;
import dev.rewound.session.Failure.Kind;
import io.grpc.Status;
import io.grpc.netty.shaded.io.netty.channel.ConnectTimeoutException;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Exception;
import io.grpc.netty.shaded.io.netty.handler.ssl.NotSslRecordException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.List;
import javax.net.ssl.SSLException;

/** Turns the end of a call into a sentence. gRPC calls nearly all of them UNAVAILABLE, so their causes tell them apart. */
final class Failures {
    private Failures() {}

    /** @param answered whether a Rewound server had accepted the call */
    static Failure of(Status status, Address server, boolean answered, boolean plaintext) {
        String where = server.hostAndPort();
        if (status.getCode() == Status.Code.RESOURCE_EXHAUSTED) {
            return new Failure(Kind.REFUSED, "The connection to " + where + " went past a limit on size or rate.");
        }
        if (answered) {
            return new Failure(Kind.LOST, "The connection to " + where + " was lost.");
        }
        List<Throwable> causes = Throwables.getCausalChain(status.asException());
        for (Throwable cause : causes) {
            if (cause instanceof ServerTrust.Distrusted distrusted) {
                return distrusted.failure;
            }
        }
        if (has(causes, UnknownHostException.class)) {
            return unknownHost(server);
        } else if (has(causes, ConnectTimeoutException.class)) {
            return silence(server);
        } else if (has(causes, NoRouteToHostException.class)) {
            return new Failure(
                    Kind.UNREACHABLE,
                    "There is no route to " + where + "; check the address and your network."
                            + LocalAddresses.permissionAdvice());
        } else if (has(causes, ConnectException.class)) {
            return new Failure(
                    Kind.NOT_LISTENING,
                    "No server answers at " + where + "; check the address and that it is running.");
        } else if (has(causes, NotSslRecordException.class)) {
            return new Failure(
                    Kind.NOT_ENCRYPTED,
                    where + " does not use TLS: it runs with --plaintext, or is not a Rewound server.");
        } else if (status.getCode() != Status.Code.UNAVAILABLE || has(causes, Http2Exception.class)) {
            return new Failure(
                    Kind.REFUSED,
                    "What answers at " + where + " is not a Rewound server" + (plaintext ? ", or expects TLS." : "."));
        } else if (has(causes, SSLException.class)) {
            return new Failure(Kind.UNREACHABLE, "The TLS handshake with " + where + " failed.");
        }
        return new Failure(
                Kind.UNREACHABLE,
                where + " closed the connection without answering: it "
                        + (plaintext ? "probably expects TLS, so leave out --plaintext." : "may be full or stopping."));
    }

    static Failure unknownHost(Address server) {
        return new Failure(
                Kind.UNREACHABLE, "The host " + server.host() + " was not found; check its spelling and your network.");
    }

    static Failure silence(Address server) {
        return new Failure(
                Kind.UNREACHABLE,
                server.hostAndPort() + " did not answer in time; it may be down, or behind a firewall.");
    }

    private static boolean has(List<Throwable> causes, Class<? extends Throwable> type) {
        return causes.stream().anyMatch(type::isInstance);
    }
}
