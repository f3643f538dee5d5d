package dev.rewound.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.peer.ClientAddress;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConnectionQuotaTest {
    @Test
    void oneAddressCannotTakeItAllButLoopbackCan() {
        var quota = new ConnectionQuota(5, 1);
        assertThat(Stream.of(
                                "2001:db8::1",
                                "2001:db8::2",
                                "203.0.113.1",
                                "127.0.0.1",
                                "127.0.0.1",
                                "127.0.0.1",
                                "127.0.0.1")
                        .map(address -> quota.take(ClientAddress.of(address))))
                .containsExactly(true, false, true, true, true, true, false);
        quota.release(ClientAddress.of("2001:db8::1"));
        assertThat(quota.take(ClientAddress.of("2001:db8::2"))).isTrue();
    }
}
