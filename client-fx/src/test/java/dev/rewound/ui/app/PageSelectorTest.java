package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.link.Link;
import dev.rewound.session.Session;
import dev.rewound.sim.Rig;
import dev.rewound.ui.app.PageSelector.Page;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TravelOrder;
import dev.rewound.world.GameMap;
import org.junit.jupiter.api.Test;

class PageSelectorTest {
    private final Rig rig = new Rig(1);
    private final Rig.Client host = rig.host(LobbySettings.newBuilder().setPlayersNeeded(3), Link.NONE);
    private final Rig.Client guest = rig.connect(rig.request(host.session().address()), Link.NONE);
    private final PageSelector route = new PageSelector(guest.session());

    @Test
    void travelShowsItsDestinationAndThenTheMatch() {
        assertThat(route.page()).isEqualTo(Page.CONNECTING);
        rig.run(1);
        assertThat(route.page()).isEqualTo(Page.LOBBY);

        travel("Yard", false, 0.5);
        assertThat(route.page()).isEqualTo(Page.LOBBY);
        assertThat(route.destination()).contains(GameMap.YARD);

        rig.run(1);
        assertThat(route.page()).isEqualTo(Page.MATCH);
        assertThat(route.destination()).isEmpty();
    }

    @Test
    void switchingInAMatchLeadsStraightToWatchingAndBack() {
        rig.joinLobbyOf(host, Link.NONE);
        rig.joinLobbyOf(host, Link.NONE);
        travel("Yard", false, 2);
        guest.session().setSpectating(true);
        rig.run(1);
        assertThat(route.page()).isEqualTo(Page.SPECTATING);
        guest.session().setSpectating(false);
        rig.run(1);
        assertThat(route.page()).isEqualTo(Page.MATCH);
    }

    @Test
    void nothingCoversTheCountdownsLastSecond() {
        rig.run(1);
        host.session().command(HostCommand.newBuilder().setStartNow(true).build());

        rig.runUntil(() -> route.destination().isPresent() || route.page() == Page.MATCH, 3);
        assertThat(route.page()).isEqualTo(Page.MATCH);
    }

    @Test
    void theInspectorStaysOpenThroughTheEndOfAMatchAndIsToldOfTheNext() {
        rig.run(1);
        travel("Yard", false, 2);
        route.open(Page.OWN_SHOTS);

        travel("Lobby", false, 2);
        assertThat(route.page()).isEqualTo(Page.OWN_SHOTS);

        assertThat(route.warning()).isEmpty();

        travel("Arena", false, 2);
        assertThat(route.page()).isEqualTo(Page.OWN_SHOTS);
        assertThat(route.warning()).contains("next match has begun");

        route.resume();
        assertThat(route.page()).isEqualTo(Page.MATCH);
        assertThat(route.warning()).isEmpty();
    }

    @Test
    void aReconnectionInTheInspectorIsNotCalledTheNextMatch() {
        rig.run(1);
        travel("Yard", false, 2);
        route.open(Page.OWN_SHOTS);
        guest.cable().cut();
        rig.run(3);

        assertThat(route.page()).isEqualTo(Page.OWN_SHOTS);
        assertThat(route.warning()).isEmpty();
    }

    @Test
    void aSpectatorStartsInTheBroadcastAndIsBroughtBackToItByAMatch() {
        Address watching = host.session().address().withOption(Address.SPECTATE, "");
        PageSelector spectator =
                new PageSelector(rig.connect(rig.request(watching), Link.NONE).session());
        rig.run(1);
        assertThat(spectator.page()).isEqualTo(Page.SPECTATING);
        spectator.open(Page.LOBBY);
        travel("Yard", false, 2);

        assertThat(spectator.page()).isEqualTo(Page.SPECTATING);
    }

    @Test
    void aLostConnectionKeepsThePageAndWarnsUntilItIsBack() {
        rig.run(1);
        guest.cable().setUnplugged(true);
        rig.run(1);
        assertThat(route.page()).isEqualTo(Page.LOBBY);
        assertThat(route.warning()).contains("Reconnecting");

        guest.cable().setUnplugged(false);
        rig.run(1);
        assertThat(route.warning()).isEmpty();
    }

    @Test
    void nonSeamlessTravelIsNotCalledALostConnection() {
        rig.run(1);
        guest.link().setLink(Link.parse("rtt=100"));
        travel("Yard", true, 0);

        rig.runUntil(() -> guest.session().status() == Session.Status.RECONNECTING, 3);
        assertThat(route.warning()).isEmpty();
        assertThat(route.destination()).contains(GameMap.YARD);
    }

    @Test
    void aStoppingServerIsCountedDown() {
        rig.run(1);
        travel("Yard", false, 2);
        rig.lobbyServer.drain(30_000_000, () -> {});
        rig.run(10.5);

        assertThat(route.warning()).isEqualTo("The server shuts down in 20 s.");
    }

    private void travel(String url, boolean reconnect, double thenSeconds) {
        host.session()
                .command(HostCommand.newBuilder()
                        .setTravel(TravelOrder.newBuilder().setUrl(url).setReconnect(reconnect))
                        .build());
        rig.run(thenSeconds);
    }
}
