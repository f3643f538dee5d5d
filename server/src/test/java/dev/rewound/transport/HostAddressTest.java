package dev.rewound.transport;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostAddressTest {
    @ParameterizedTest
    @CsvSource({
        "192.168.1.20, wlan0, LAN",
        "fd00::5, eth0, LAN",
        "100.101.2.3, eth1, VPN",
        "10.8.0.2, wg0, VPN",
        "10.8.0.2, ZeroTier Virtual Port, VPN",
        "172.17.0.1, docker0, VIRTUAL",
        "192.168.64.1, bridge100, VIRTUAL",
        "10.211.55.2, vnic0, VIRTUAL",
        "192.168.2.5, bridge0, LAN",
        "203.0.113.9, eth0, INTERNET",
        "2001:db8::1, eth0, INTERNET",
        "127.0.0.1, lo, THIS_MACHINE"
    })
    void saysWhomAnAddressReaches(String address, String device, HostAddress.Reach reach) {
        assertThat(HostAddress.of(InetAddresses.forString(address), device)).isEqualTo(new HostAddress(address, reach));
    }

    @Test
    void aVirtualNetworkIsOfferedOnlyWhereThereIsNoOther() {
        var virtual = new HostAddress("192.168.64.1", HostAddress.Reach.VIRTUAL);
        var wifi = new HostAddress("192.168.1.20", HostAddress.Reach.LAN);
        var loopback = new HostAddress("127.0.0.1", HostAddress.Reach.THIS_MACHINE);

        assertThat(HostAddress.offered(List.of(virtual, loopback, wifi))).containsExactly(wifi, loopback);
        assertThat(HostAddress.offered(List.of(loopback, virtual))).containsExactly(virtual, loopback);
    }

    @Test
    void aServerOnLoopbackOffersNothingElse() {
        assertThat(HostAddress.reaching(InetAddresses.forString("127.0.0.1")))
                .containsExactly(new HostAddress("127.0.0.1", HostAddress.Reach.THIS_MACHINE));
    }

    @Test
    void aServerOnEveryAddressOffersThisMachineAndNeverTheWildcard() {
        assertThat(HostAddress.reaching(new InetSocketAddress(0).getAddress()))
                .anyMatch(address -> address.reach() == HostAddress.Reach.THIS_MACHINE)
                .noneMatch(address -> InetAddresses.forString(address.host()).isAnyLocalAddress());
    }
}
