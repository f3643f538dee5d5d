package dev.rewound.address;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalAddressesTest {
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, true",
        "192.168.1.20, true",
        "172.31.0.1, true",
        "169.254.3.4, true",
        "100.127.0.1, true",
        "fd00::5, true",
        "172.32.0.1, false",
        "100.128.0.1, false",
        "2001:db8::1, false"
    })
    void tellsLocalAddressesFromTheInternets(String host, boolean local) {
        assertThat(LocalAddresses.resolvesLocally(host)).isEqualTo(local);
    }

    @Test
    void onlyAMacIsToldOfItsPermission() {
        assertThat(LocalAddresses.permissionAdvice("Mac OS X")).contains("Privacy & Security > Local Network");
        assertThat(LocalAddresses.permissionAdvice("Linux")).isEmpty();
    }
}
