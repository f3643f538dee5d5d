package dev.rewound.lan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.lan.Gateway.Answer;
import dev.rewound.lan.PortForwarding.Forwarded;
import dev.rewound.lan.PortForwarding.NotForwarded;
import dev.rewound.lan.PortForwarding.Outcome;
import dev.rewound.time.VirtualTime;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortForwardingTest {
    private final FakeRouter router = new FakeRouter();
    private final VirtualTime time = new VirtualTime(0);
    private final List<Outcome> heard = new ArrayList<>();

    @Test
    void mapsBothTransportsRenewsThemAndRemovesThem() {
        PortForwarding forwarding = open();
        router.mappings.clear();
        renew();
        assertThat(router.mappings).isEqualTo(Map.of("TCP 7777", 600, "UDP 7777", 600));

        var removed = forwarding.close();
        renew();
        assertThat(removed).isCompleted();
        assertThat(router.mappings).isEmpty();
        assertThat(heard).containsExactly(forwarded("203.0.113.7:7777", true));
    }

    @Test
    void aPortThatAnotherComputerHasIsLeftToIt() {
        router.refusals.put("TCP 7777", Answer.PORT_TAKEN);
        router.mappings.put("TCP 7777", 0);
        var unused = open().close();
        renew();

        assertThat(heard).containsExactly(forwarded("203.0.113.7:7778", true));
        assertThat(router.mappings).containsOnlyKeys("TCP 7777");
    }

    @Test
    void anOldRouterGetsAMappingWithNoEndAndTcpAloneIsEnough() {
        router.permanentOnly = true;
        router.refusals.put("UDP 7777", Answer.REFUSED);
        open();

        assertThat(router.mappings).isEqualTo(Map.of("TCP 7777", 0));
        assertThat(heard).containsExactly(forwarded("203.0.113.7:7777", false));
    }

    @Test
    void aRouterThatComesBackWithANewAddressIsFollowed() {
        open();
        router.answers = false;
        renew();
        router.answers = true;
        router.outer = "203.0.113.8";
        renew();

        assertThat(heard).hasSize(3).endsWith(forwarded("203.0.113.8:7777", true));
        assertThat(heard.get(1)).isInstanceOf(NotForwarded.class);
    }

    @ParameterizedTest
    @CsvSource({"100.72.0.9, Your provider's own NAT", "192.168.0.2, a second router", "'', no public address"})
    void aRouterWithNoPublicAddressIsAskedForNothing(String outer, String words) {
        router.outer = outer;
        open();

        assertThat(((NotForwarded) heard.get(0)).reason()).contains(words, "impossible");
        assertThat(router.mappings).isEmpty();
    }

    @Test
    void afterAFirstFailureNothingIsOpenedUnasked() {
        router.answers = false;
        open();
        router.answers = true;
        renew();

        assertThat(heard).singleElement().asString().contains("No router answered", "7777");
        assertThat(router.mappings).isEmpty();
    }

    @Test
    void aFaultInTheSearchIsAnOutcomeToo() {
        router.garbled = true;
        open();

        assertThat(heard).singleElement().asString().contains("an answer that cannot be read");
    }

    private PortForwarding open() {
        var forwarding = new PortForwarding(router, new InetSocketAddress(7777), time, heard::add);
        time.advance(0);
        return forwarding;
    }

    private void renew() {
        time.advance(PortForwarding.RENEWAL_MICROS);
    }

    private static Forwarded forwarded(String outer, boolean udp) {
        return new Forwarded(Address.parse(outer), udp);
    }
}
