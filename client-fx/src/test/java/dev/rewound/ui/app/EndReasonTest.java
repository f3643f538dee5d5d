package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.protocol.Refusals;
import dev.rewound.session.Failure;
import dev.rewound.ui.app.EndReason.Remedy;
import dev.rewound.v1.Refusal.Reason;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndReasonTest {
    private static final Address SERVER = Address.of("localhost", 7777);

    @Test
    void eachRefusalHasItsOwnTitleAndSentence() {
        var reasons = Stream.of(
                        Reason.WRONG_PASSWORD,
                        Reason.LOBBY_FULL,
                        Reason.LOBBY_LOCKED,
                        Reason.BANNED,
                        Reason.KICKED,
                        Reason.PROTOCOL_MISMATCH,
                        Reason.NO_SUCH_LOBBY,
                        Reason.HOST_CLOSED)
                .map(reason -> refused(reason, SERVER))
                .toList();

        assertThat(reasons).extracting(EndReason::title).doesNotHaveDuplicates();
        assertThat(reasons).extracting(EndReason::text).doesNotHaveDuplicates();
    }

    @Test
    void aPasswordIsOnlyCalledWrongIfOneWasGiven() {
        assertThat(refused(Reason.WRONG_PASSWORD, SERVER).title()).isEqualTo("Password needed");
        assertThat(refused(Reason.WRONG_PASSWORD, SERVER.withOption(Address.PASSWORD, "x"))
                        .title())
                .isEqualTo("Wrong password");
    }

    @Test
    void anInviteWithAFingerprintIsNeverOfferedWithoutEncryption() {
        Failure plain = new Failure(Failure.Kind.NOT_ENCRYPTED, "No TLS.");

        assertThat(EndReason.of(plain, Optional.empty(), SERVER, false).remedy())
                .isEqualTo(Remedy.ALLOW_PLAINTEXT);
        assertThat(EndReason.of(plain, Optional.empty(), SERVER.withFingerprint("abc"), false)
                        .remedy())
                .isEqualTo(Remedy.NONE);
    }

    private static EndReason refused(Reason reason, Address address) {
        return EndReason.of(new Failure(Failure.Kind.REFUSED, ""), Optional.of(Refusals.of(reason)), address, false);
    }
}
