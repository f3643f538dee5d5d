package dev.rewound.directory;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** A connection that may fail and come back, and logs each change once. For the directory's thread, except {@link #up}. */
final class ValkeyLink {
    interface Work<T> {
        T on(Jedis valkey) throws IOException;
    }

    private static final Logger LOG = Logger.getLogger(ValkeyLink.class.getName());

    private final ValkeyAddress address;
    private @Nullable Jedis connection;
    private volatile boolean up = true;

    ValkeyLink(ValkeyAddress address) {
        this.address = address;
    }

    /** Does the first work, which must succeed: a wrong address or password should stop a server from starting. */
    void require(Work<?> work) throws IOException {
        try {
            attempt(work);
        } catch (JedisException e) {
            disconnect();
            throw new IOException("The directory at " + address + " cannot be used: " + reason(e));
        }
    }

    boolean up() {
        return up;
    }

    /** Empty if the work failed, and at once while the directory is known to be down. */
    <T> Optional<T> ifUp(Work<T> work) {
        return up ? evenIfDown(work) : Optional.empty();
    }

    <T> Optional<T> evenIfDown(Work<T> work) {
        try {
            T result = attempt(work);
            if (!up) {
                LOG.info("The directory at " + address + " is back, and has this server's lobbies again.");
            }
            up = true;
            return Optional.of(result);
        } catch (IOException | RuntimeException e) {
            if (up) {
                LOG.warning("The directory at " + address + " is down, and lobbies go on without it: " + reason(e));
            }
            up = false;
            disconnect();
            return Optional.empty();
        }
    }

    private <T> T attempt(Work<T> work) throws IOException {
        if (connection == null) {
            connection = address.connect();
        }
        return work.on(connection);
    }

    void disconnect() {
        try (Jedis unused = connection) {
            connection = null;
        } catch (JedisException e) {
            LOG.fine("The broken connection did not close cleanly: " + reason(e));
        }
    }

    private static String reason(Exception failure) {
        Throwable cause = Throwables.getRootCause(failure);
        // Jedis keeps the reason that it could not connect among the suppressed.
        return String.valueOf((cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause).getMessage());
    }
}
