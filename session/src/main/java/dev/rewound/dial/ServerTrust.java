package dev.rewound.dial;

import com.google.common.base.Suppliers;
import dev.rewound.address.Address;
import dev.rewound.address.Fingerprint;
import dev.rewound.session.Failure;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Decides on one server's certificate. An invite's fingerprint must match. A bare address is trusted on first use, and
 * its certificate may then change only to one that an authority has issued for its name, as when a real one is renewed.
 */
final class ServerTrust extends X509ExtendedTrustManager {
    /** Carries the reason out through the TLS library. */
    static final class Distrusted extends CertificateException {
        private static final long serialVersionUID = 1;

        final transient Failure failure;

        Distrusted(Failure.Kind kind, String text) {
            super(text);
            failure = new Failure(kind, text);
        }
    }

    static final Supplier<X509ExtendedTrustManager> SYSTEM_AUTHORITIES = Suppliers.memoize(() -> {
        try {
            var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init((KeyStore) null);
            return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    });

    private final Address server;
    private final @Nullable KnownServers known;
    private final Supplier<X509ExtendedTrustManager> authorities;
    private final Consumer<String> refused;

    /** @param refused told the fingerprint of a certificate that was not the expected one */
    ServerTrust(
            Address server,
            @Nullable KnownServers known,
            Supplier<X509ExtendedTrustManager> authorities,
            Consumer<String> refused) {
        this.server = server;
        this.known = known;
        this.authorities = authorities;
        this.refused = refused;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        String shown = Fingerprint.of(chain[0]);
        if (known == null || !server.fingerprint().isEmpty()) {
            if (!server.fingerprint().equals(shown)) {
                throw changed(shown, "is not the one in the invite", "the invite is out of date");
            }
            return;
        }
        Optional<String> before = seenBefore(known);
        if (before.isPresent() && before.get().equals(shown)) {
            return;
        }
        if (before.isPresent() && !issuedByAuthority(chain, authType, engine)) {
            throw changed(shown, "has changed since you last connected", "the server was set up again");
        }
        known.remember(server, shown);
    }

    private Optional<String> seenBefore(KnownServers known) throws Distrusted {
        try {
            return known.fingerprintOf(server);
        } catch (IOException e) {
            String cause = e instanceof KnownServers.UnreadableLine ? e.getMessage() : known.file() + " cannot be read";
            throw new Distrusted(
                    Failure.Kind.REFUSED, "The server's certificate cannot be checked, because " + cause + ".");
        }
    }

    private boolean issuedByAuthority(X509Certificate[] chain, String authType, SSLEngine engine) {
        try {
            authorities.get().checkServerTrusted(chain, authType, engine);
            return true;
        } catch (CertificateException | RuntimeException e) {
            // A Java with no authorities installed throws an unchecked one.
            return false;
        }
    }

    private Distrusted changed(String shown, String what, String innocentCause) {
        refused.accept(shown);
        return new Distrusted(
                Failure.Kind.CERTIFICATE_CHANGED,
                "The certificate of " + server.hostAndPort() + " " + what + " (its fingerprint is now " + shown
                        + "): either " + innocentCause + ", or someone is posing as the server.");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    // Netty checks a server through the engine only. Every other way in trusts nobody.

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw new CertificateException();
    }
}
