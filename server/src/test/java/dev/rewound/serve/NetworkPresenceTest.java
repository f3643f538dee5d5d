package dev.rewound.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.FakeRouter;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class NetworkPresenceTest {
    private final FakeRouter router = new FakeRouter();
    private final ServeOptions options = new ServeOptions();

    @AutoClose
    private final Console console =
            new Console(new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter()));

    @AutoClose
    private final RewoundServer server = RewoundServer.start(ServerOptions.onLoopback(null));

    NetworkPresenceTest() throws IOException {}

    @Test
    void bothAreOffByDefault() throws IOException {
        assertThat(start().awaitAddress()).isEqualTo(server.address());
        assertThat(router.announced).isEmpty();
        assertThat(router.mappings).isEmpty();
    }

    @Test
    void theInviteNamesTheOuterAddressAndAStopUndoesBoth() throws IOException {
        options.announce = true;
        options.openRouter = true;
        NetworkPresence presence = start();

        assertThat(presence.awaitAddress()).isEqualTo(Address.of("203.0.113.7", server.port()));
        assertThat(router.announced).containsExactly(new Announcement(server.socket(), true, true));

        presence.closeAround(() -> assertThat(router.mappings).hasSize(2));
        assertThat(router.announced).isEmpty();
        assertThat(router.mappings).isEmpty();
    }

    @Test
    void aPortThatCannotBeOpenedStopsTheStart() {
        options.openRouter = true;
        router.outer = "100.64.0.1";

        assertThatIOException().isThrownBy(start()::awaitAddress).withMessageContaining("provider's own NAT");
    }

    @Test
    void anAdvertisedHostTakesTheRoutersPlaceAndKeepsItsPort() throws IOException {
        options.bind = "127.0.0.1";
        options.port = 0;
        options.plaintext = true;
        options.noRecord = true;
        options.advertise = "play.example.com";
        try (var named = RewoundServer.start(options.toServerOptions(LobbyServerOptions.dedicated()))) {
            assertThat(named.addressAt(Address.of("203.0.113.7", 7778)))
                    .isEqualTo(Address.of("play.example.com", 7778));
        }
    }

    private NetworkPresence start() {
        return new NetworkPresence(options, server, router, console);
    }
}
