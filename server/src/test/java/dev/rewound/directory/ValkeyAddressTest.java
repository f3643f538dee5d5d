package dev.rewound.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ValkeyAddressTest {
    @ParameterizedTest
    @CsvSource({
        "' REDIS://localhost/ ', localhost:6379, , , 0, false",
        "redis://game_valkey_1:7000/3, game_valkey_1:7000, , , 3, false",
        "valkey://hunter2@localhost, localhost:6379, , hunter2, 0, false",
        "rediss://ada:a%40b:c@[::1]:1, ::1:1, ada, a@b:c, 0, true"
    })
    void anAddressIsReadAsPeopleWriteIt(
            String text, String server, String user, String password, int database, boolean tls) {
        ValkeyAddress address = ValkeyAddress.parse(text, 1);
        assertThat(address).hasToString(server);
        assertThat(address.login().getUser()).isEqualTo(user);
        assertThat(address.login().getPassword()).isEqualTo(password);
        assertThat(address.login().getDatabase()).isEqualTo(database);
        assertThat(address.login().getSslOptions() != null).isEqualTo(tls);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost:6379",
                "http://:hunter2@localhost",
                "redis://:hunter2",
                "redis://:hunter2@",
                "redis://:hunter2 x@localhost",
                "redis://:hunter2/x@localhost",
                "redis://:hunter2#x@localhost",
                "redis://localhost:99999"
            })
    void aMalformedAddressIsRefusedWithoutBeingQuoted(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ValkeyAddress.parse(text, 1))
                .withMessageStartingWith("The directory must be given as")
                .withMessageNotContaining("hunter2");
    }
}
