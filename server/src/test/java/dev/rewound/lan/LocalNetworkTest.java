package dev.rewound.lan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import dev.rewound.transport.HostAddress;
import dev.rewound.transport.HostAddress.Reach;
import java.util.ArrayList;
import java.util.List;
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
        assertThat(DnsSdSearch.sameSubnet(
                        InetAddresses.forString("192.168.1.20"), prefixBits, InetAddresses.forString(announced)))
                .isEqualTo(followed);
    }

    @Test
    void aNetworkOnWhichMulticastDnsFailsToOpenIsTriedAgainAndVpnsAreLeftAlone() {
        List<String> tried = new ArrayList<>();
        var endpoints = new MdnsEndpoints(
                (address, name) -> {
                    tried.add(address.getHostAddress());
                    throw new IllegalStateException("the interface is not ready");
                },
                endpoint -> {});
        var addresses = List.of(new HostAddress("192.0.2.1", Reach.LAN), new HostAddress("192.0.2.2", Reach.VPN));

        endpoints.review(addresses);
        endpoints.review(addresses);

        assertThat(tried).containsExactly("192.0.2.1", "192.0.2.1");
    }
}
