package dev.rewound.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.lobby.Origin;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuotaTest {
    @Test
    void oneAddressCannotTakeItAllButLoopbackCan() {
        var quota = new Quota(5, 1);
        assertThat(Stream.of(
                                "2001:db8::1",
                                "2001:db8::2",
                                "203.0.113.1",
                                "127.0.0.1",
                                "127.0.0.1",
                                "127.0.0.1",
                                "127.0.0.1")
                        .map(address -> quota.take(Origin.of(address))))
                .containsExactly(true, false, true, true, true, true, false);
        quota.giveBack(Origin.of("2001:db8::1"));
        assertThat(quota.take(Origin.of("2001:db8::2"))).isTrue();
    }
}
