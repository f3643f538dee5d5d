package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.Limits;
import dev.rewound.v1.LobbyRecord;
import java.text.Normalizer;
import java.util.random.RandomGenerator;

/** A lobby's password as a salted digest, which is empty if there is none. */
public record LobbyPassword(ByteString salt, ByteString digest) {
    public static LobbyPassword of(String text, RandomGenerator random) {
        checkLength(text);
        if (text.isEmpty()) {
            return new LobbyPassword(ByteString.EMPTY, ByteString.EMPTY);
        }
        ByteString salt = Secrets.random(random);
        return new LobbyPassword(salt, digest(salt, text));
    }

    public static void checkLength(String text) {
        Limits.checkLength("A password", text, Limits.PASSWORD_LENGTH);
    }

    public boolean isSet() {
        return !digest.isEmpty();
    }

    public boolean accepts(String text) {
        return !isSet() || Secrets.same(digest, digest(salt, text));
    }

    public LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        return record.setPasswordSalt(salt).setPasswordDigest(digest);
    }

    /** Keyboards differ in how they compose an accent. */
    private static ByteString digest(ByteString salt, String text) {
        return Secrets.digest(salt.concat(ByteString.copyFromUtf8(Normalizer.normalize(text, Normalizer.Form.NFC))));
    }
}
