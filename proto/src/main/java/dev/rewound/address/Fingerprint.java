package dev.rewound.address;

import com.google.common.hash.Hashing;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.util.regex.Pattern;

/** Names a certificate by the first 128 bits of its SHA-256 in hex: too many to forge, and few enough to paste. */
public final class Fingerprint {
    private static final int DIGITS = 32;
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{" + DIGITS + "}");

    private Fingerprint() {}

    public static String of(X509Certificate certificate) throws CertificateEncodingException {
        return Hashing.sha256().hashBytes(certificate.getEncoded()).toString().substring(0, DIGITS);
    }

    public static boolean isWellFormed(String text) {
        return FORM.matcher(text).matches();
    }
}
