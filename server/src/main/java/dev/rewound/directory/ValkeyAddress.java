package dev.rewound.directory;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.SslOptions;

/** Where the directory is and how to log in. Neither its text nor any error of its own holds the password. */
record ValkeyAddress(HostAndPort server, JedisClientConfig login) {
    private static final int DEFAULT_PORT = 6379;
    private static final Set<String> PLAIN = Set.of("redis", "valkey");
    private static final Set<String> TLS = Set.of("rediss", "valkeys");

    static ValkeyAddress parse(String text, int timeoutMs) {
        URI url;
        try {
            url = new URI(text.strip());
        } catch (URISyntaxException e) {
            throw malformed();
        }
        String scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
        // URI.getHost() refuses an underscore, which the name of a container often has.
        String authority = url.getRawAuthority();
        if (authority == null
                || !(PLAIN.contains(scheme) || TLS.contains(scheme))
                || !url.getPath().matches("/?|/\\d{1,4}")
                || url.getQuery() != null
                || url.getFragment() != null) {
            throw malformed();
        }
        DefaultJedisClientConfig.Builder login =
                DefaultJedisClientConfig.builder().resp2().timeoutMillis(timeoutMs);
        if (url.getPath().length() > 1) {
            login.database(Integer.parseInt(url.getPath().substring(1)));
        }
        if (TLS.contains(scheme)) {
            login.sslOptions(SslOptions.defaults());
        }
        int at = url.getAuthority().lastIndexOf('@');
        if (at > 0) {
            String credentials = url.getAuthority().substring(0, at);
            int colon = credentials.indexOf(':');
            login.user(colon > 0 ? credentials.substring(0, colon) : null).password(credentials.substring(colon + 1));
        }
        return new ValkeyAddress(server(authority.substring(authority.lastIndexOf('@') + 1)), login.build());
    }

    private static HostAndPort server(String text) {
        try {
            var server = com.google.common.net.HostAndPort.fromString(text).withDefaultPort(DEFAULT_PORT);
            if (!server.getHost().isEmpty()) {
                return new HostAndPort(server.getHost(), server.getPort());
            }
        } catch (IllegalArgumentException e) {
            // Its message would quote the text, which may be a misplaced password.
        }
        throw malformed();
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("The directory must be given as redis://[[USER]:PASSWORD@]HOST[:PORT][/DB],"
                + " or rediss:// for TLS, with any punctuation in the password percent-encoded.");
    }

    Jedis connect() {
        return new Jedis(server, login);
    }

    @Override
    public String toString() {
        return server.toString();
    }
}
