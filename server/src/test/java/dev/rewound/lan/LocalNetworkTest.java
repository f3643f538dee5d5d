package dev.rewound.lan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalNetworkTest {
    @Test
    void testsNeverGetTheRealNetwork() {
        assertThat(LocalNetwork.load()).isNotInstanceOf(MulticastNetwork.class);
    }

    @ParameterizedTest
    @CsvSource({"192.168.1.200, 24, true", "192.168.2.1, 24, false", "192.168.2.1, 16, true", "127.0.0.1, 8, false"})
    void anAnnouncedAddressMustBeOnTheNetworkThatItWasHeardOn(String announced, int prefixBits, boolean followed) {
        assertThat(DnsSd.sameSubnet(
                        InetAddresses.forString("192.168.1.20"), prefixBits, InetAddresses.forString(announced)))
                .isEqualTo(followed);
    }
}
