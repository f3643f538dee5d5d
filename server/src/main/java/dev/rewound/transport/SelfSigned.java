package dev.rewound.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.net.InetAddresses;
import dev.rewound.disk.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigInteger;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** Makes a server's own key and certificate. They share one file, so that neither can be there without the other. */
final class SelfSigned {
    static final String SIGNATURE = "SHA256withECDSA";

    private SelfSigned() {}

    /** Makes the file unless it exists, for this computer and these hosts, and leaves it readable by its owner alone. */
    static void keepAt(Path file, List<String> hosts) throws IOException {
        if (Files.exists(file)) {
            // A copy or a restored backup may have been given the usual permissions.
            var view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            Set<PosixFilePermission> owner = Set.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);
            if (view != null && !owner.containsAll(view.readAttributes().permissions())) {
                view.setPermissions(owner);
            }
            return;
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            AtomicFile.ownerOnly(file).create(out -> write(out, hosts));
        } catch (FileAlreadyExistsException anotherServerWasFirst) {
            // Another server made the file first, and its key is used.
        }
    }

    /** Rewound goes by the fingerprint, but a standard client refuses a certificate that does not name the host. */
    private static GeneralNames namesOf(List<String> hosts) {
        return new GeneralNames(Stream.concat(Stream.of("localhost", "127.0.0.1", "::1"), hosts.stream())
                .map(host -> host.replaceFirst("%.*|\\.$", ""))
                .distinct()
                .map(host -> new GeneralName(
                        InetAddresses.isInetAddress(host) ? GeneralName.iPAddress : GeneralName.dNSName, host))
                .toArray(GeneralName[]::new));
    }

    private static void write(OutputStream out, List<String> hosts) throws IOException {
        try (var pem = new PemWriter(new OutputStreamWriter(out, US_ASCII))) {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            var name = new X500Name("CN=Rewound server");
            // Clients trust it by its fingerprint, so it never expires.
            var certificate = new JcaX509v3CertificateBuilder(
                            name,
                            new BigInteger(127, new SecureRandom()),
                            Date.from(Instant.EPOCH),
                            Date.from(Instant.parse("9999-12-31T23:59:59Z")),
                            name,
                            keys.getPublic())
                    .addExtension(Extension.subjectAlternativeName, false, namesOf(hosts))
                    .build(new JcaContentSignerBuilder(SIGNATURE).build(keys.getPrivate()));
            pem.writeObject(new PemObject("PRIVATE KEY", keys.getPrivate().getEncoded()));
            pem.writeObject(new PemObject("CERTIFICATE", certificate.getEncoded()));
        } catch (GeneralSecurityException | OperatorCreationException e) {
            throw new IOException("this Java cannot make EC keys", e);
        }
    }
}
