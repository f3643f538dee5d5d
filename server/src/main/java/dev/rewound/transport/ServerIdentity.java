package dev.rewound.transport;

import com.google.common.collect.Iterables;
import dev.rewound.address.Fingerprint;
import dev.rewound.disk.FileTrouble;
import dev.rewound.disk.TextFile;
import dev.rewound.loop.LibraryDefaults;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;

/** A server's certificate and private key, ready for TLS. */
public final class ServerIdentity {
    private final SslContext context;
    private final String fingerprint;

    private ServerIdentity(SslContext context, String fingerprint) {
        this.context = context;
        this.fingerprint = fingerprint;
    }

    /** The identity kept in a data folder, which is made on first use. */
    public static ServerIdentity keptIn(Path folder) throws IOException {
        return keptIn(folder, List.of());
    }

    /** The same. A new certificate names these hosts besides {@code localhost}; one that exists stays as it is. */
    public static ServerIdentity keptIn(Path folder, List<String> hosts) throws IOException {
        Path file = folder.resolve("server-key.pem");
        try {
            SelfSigned.keepAt(file, hosts);
        } catch (IOException e) {
            throw new IOException("The server's key cannot be kept in " + folder + ": " + FileTrouble.of(e) + ".", e);
        }
        return read(file, file);
    }

    /** From PEM files: the server's certificate followed by its issuers, and an unencrypted RSA or EC key. */
    public static ServerIdentity read(Path chainFile, Path keyFile) throws IOException {
        PrivateKey key = keyIn(keyFile);
        try {
            List<X509Certificate> chain = new ArrayList<>();
            for (X509CertificateHolder certificate :
                    Iterables.filter(entriesOf(chainFile), X509CertificateHolder.class)) {
                chain.add(new JcaX509CertificateConverter().getCertificate(certificate));
            }
            if (chain.isEmpty()) {
                throw new IOException(chainFile + " holds no PEM certificate.");
            }
            checkPair(key, chain.get(0));
            LibraryDefaults.apply();
            return new ServerIdentity(
                    GrpcSslContexts.configure(SslContextBuilder.forServer(key, chain))
                            .build(),
                    Fingerprint.of(chain.get(0)));
        } catch (GeneralSecurityException e) {
            throw new IOException(
                    "The key in " + keyFile + " is not the RSA or EC key of the first certificate in " + chainFile
                            + ".",
                    e);
        }
    }

    public String fingerprint() {
        return fingerprint;
    }

    SslContext context() {
        return context;
    }

    private static PrivateKey keyIn(Path file) throws IOException {
        for (Object entry : entriesOf(file)) {
            if ((entry instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : entry) instanceof PrivateKeyInfo key) {
                return new JcaPEMKeyConverter().getPrivateKey(key);
            }
        }
        throw new IOException(file + " holds no unencrypted PEM private key.");
    }

    private static List<Object> entriesOf(Path file) throws IOException {
        String text;
        try {
            text = TextFile.read(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read: " + FileTrouble.of(e) + ".", e);
        }
        try (var parser = new PEMParser(new StringReader(text))) {
            List<Object> entries = new ArrayList<>();
            for (Object entry = parser.readObject(); entry != null; entry = parser.readObject()) {
                entries.add(entry);
            }
            return entries;
        } catch (IOException | RuntimeException e) {
            throw new IOException(file + " is a damaged PEM file.", e);
        }
    }

    /** Otherwise a wrong key would show only as every client's failed handshake. */
    private static void checkPair(PrivateKey key, X509Certificate certificate) throws GeneralSecurityException {
        Signature signature =
                Signature.getInstance(key.getAlgorithm().equals("RSA") ? "SHA256withRSA" : SelfSigned.SIGNATURE);
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(certificate.getPublicKey());
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("not a pair");
        }
    }
}
