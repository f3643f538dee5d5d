package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.Limits;
import dev.rewound.v1.LobbyRecord;
import java.text.Normalizer;
import java.util.random.RandomGenerator;

/** A lobby's password as a salted digest, which is empty if there is none. */
record Password(ByteString salt, ByteString digest) {
    static Password of(String text, RandomGenerator random) {
        checkLength(text);
        if (text.isEmpty()) {
            return new Password(ByteString.EMPTY, ByteString.EMPTY);
        }
        ByteString salt = Secrets.random(random);
        return new Password(salt, digest(salt, text));
    }

    static void checkLength(String text) {
        Limits.checkLength("A password", text, Limits.PASSWORD_LENGTH);
    }

    boolean isSet() {
        return !digest.isEmpty();
    }

    boolean accepts(String text) {
        return !isSet() || Secrets.same(digest, digest(salt, text));
    }

    LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        return record.setPasswordSalt(salt).setPasswordDigest(digest);
    }

    /** Keyboards differ in how they compose an accent. */
    private static ByteString digest(ByteString salt, String text) {
        return Secrets.digest(salt.concat(ByteString.copyFromUtf8(Normalizer.normalize(text, Normalizer.Form.NFC))));
    }
}
