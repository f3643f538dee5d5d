package dev.rewound.address;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    private static final String PRINT = "0123456789abcdef0123456789abcdef";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' Example.COM:7777 '|example.com:7777",
                "example.com|example.com:7777",
                "example.com : 9000|example.com:9000",
                "[::1]:7777|[::1]:7777",
                "[::1]|[::1]:7777",
                "::1|[::1]:7777",
                "::1/abc|[::1]:7777/ABC",
                "[fe80::1%eth0]:9|[fe80::1%eth0]:9",
                "10.0.0.2:1/k7qf/|10.0.0.2:1/K7QF",
                "bücher.example|xn--bcher-kva.example:7777",
                "host?name=Ada&SKIN=robot?Team=red|host:7777?Name=Ada?Skin=robot?Team=red",
                "REWOUND://Host:5/k7qf#0123456789ABCDEF0123456789abcdef|host:5/K7QF#" + PRINT,
                "<rewound://host:5/#" + PRINT + ">|host:5#" + PRINT,
                "rewound://host:5#" + PRINT + ".|host:5#" + PRINT,
                "'\ufeff\"host\"\u00a0'|host:7777"
            })
    void readsAnAddressAsPeopleTypeIt(String typed, String meant) {
        assertThat(Address.parse(typed)).hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|Type an address",
                ":7777|no host",
                "/K7QF|no host",
                "host:|port",
                "host:0|port",
                "host:65536|port",
                "host:seven|port",
                "my host|host must be",
                "a..b|host must be",
                "192.168.1|four numbers",
                "192.168.1.300|four numbers",
                "[::1|IPv6",
                "1:2:3|IPv6",
                "https://host|rewound://",
                "host/K7-QF|code",
                "host?=x|no name",
                "host#0123|fingerprint"
            })
    void namesWhatIsWrong(String typed, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Address.parse(typed))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"who?", "a=b", "100%", "%41", "a&b#c", "C++", " x ", "🦊", "玩家"})
    void aNameArrivesUnchanged(String name) {
        String invite = Address.of("host", 1).withOption(Address.NAME, name).invite();
        assertThat(Address.parse(invite).option(Address.NAME)).contains(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a=b", "100%", "100%fair", "C++", "🦊", "玩家", "Ada Lovelace"})
    void aNameNeedsNoEncodingWhereItCanMeanOnlyOneThing(String name) {
        assertThat(Address.parse("host?Name=" + name).option(Address.NAME)).contains(name);
    }

    @Test
    void thePasswordIsNeverPrinted() {
        Address address = Address.parse("host/ABC?password=hunter2?Team=red");
        assertThat(address.option(Address.PASSWORD)).contains("hunter2");
        assertThat(address.invite()).isEqualTo("rewound://host:7777/ABC?Team=red");
        for (String mistyped : List.of("host?Password=a#hunter2", "host&Password=hunter2", "host/Password=hunter2")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Address.parse(mistyped))
                    .withMessageNotContaining("hunter2");
        }
    }

    @Test
    void knownOptionsAreToldFromCustomOnes() {
        Address address = Address.parse("host?Name=Ada?spectate?team=Red");
        assertThat(address.spectate()).isTrue();
        assertThat(address.customOptions()).isEqualTo(Map.of("team", "Red"));
        assertThat(Address.parse("host?Spectate=False").spectate()).isFalse();
        assertThat(Address.parse("host").spectate()).isFalse();
    }

    @Test
    void aRedirectToACodeKeepsTheServerAndItsFingerprint() {
        Address here = Address.parse("[::1]:5/AAA?Password=x#" + PRINT);
        assertThat(here.resolve("/bbb")).isEqualTo(Address.parse("[::1]:5/BBB#" + PRINT));
        assertThat(here.resolve("rewound://other:6/CCC")).isEqualTo(Address.parse("other:6/CCC"));
    }

    @Test
    void anyTextIsRefusedInASentenceOrPrintsBackToItself() {
        List<String> pieces = List.of(
                "rewound://",
                "host",
                "::1",
                "[",
                "]",
                ":",
                "77",
                "/",
                "?",
                "&",
                "=",
                "#",
                "%",
                "%C3",
                "%A9",
                "%00",
                ".",
                " ",
                "\"",
                "Name",
                "Password",
                "é",
                "\ud83e",
                "🦊",
                "\n",
                "\u3002",
                "1.2.3.4",
                PRINT);
        var random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < 30_000; i++) {
            var text = new StringBuilder(random.nextBoolean() ? "host" : "");
            random.ints(random.nextInt(8), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            Address address;
            try {
                address = Address.parse(text.toString());
            } catch (IllegalArgumentException refused) {
                assertThat(refused.getMessage()).as(text.toString()).matches("[A-Z].* .*\\.");
                continue;
            }
            accepted++;
            assertThat(Address.parse(address.invite())).as(text.toString()).hasToString(address.toString());
        }
        assertThat(accepted).isGreaterThan(3000);
    }
}
