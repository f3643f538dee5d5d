package dev.rewound.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.settings.Settings;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySummary;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoinModelTest {
    private static final LobbySummary LOBBY =
            LobbySummary.newBuilder().setCode("BCDFGH").build();

    private final RecordedActions actions = new RecordedActions();
    private JoinModel model;

    @BeforeEach
    void open(@TempDir Path home) {
        model = new JoinModel(Settings.open(home, problem -> {}), actions);
    }

    @Test
    void aBadAddressIsExplainedUntilItIsEdited() {
        model.address.set("localhost:port");
        model.join();
        assertThat(model.problem.get()).contains("port");
        assertThat(actions.joined).isEmpty();

        model.address.set(" LocalHost:7777/bcdfgh ");
        assertThat(model.problem.get()).isEmpty();
        model.join();
        assertThat(actions.joined).containsExactly(Address.parse("localhost/BCDFGH"));
    }

    @Test
    void aListedLobbyIsJoinedOnTheServerThatListedIt() {
        browse("localhost:1/ZZZZZZ");
        model.address.set("localhost:2");
        model.spectate.set(true);
        model.join(LOBBY);
        model.quickJoin();

        assertThat(actions.joined)
                .containsExactly(Address.parse("localhost:1/BCDFGH?Spectate"), Address.parse("localhost:1?Spectate"));
    }

    @Test
    void onlyOneServerIsFollowedAndNoneOnceStopped() {
        browse("localhost:1");
        browse("localhost:2");
        assertThat(actions.browsing).containsExactly(Address.parse("localhost:2"));

        model.stop();
        assertThat(actions.browsing).isEmpty();
    }

    @Test
    void aServerThatVanishesTakesItsLobbiesWithIt() {
        browse("localhost:1");
        assertThat(model.lobbies).containsExactly(LOBBY);
        actions.failure.accept("Gone.");

        assertThat(model.lobbies).isEmpty();
        assertThat(model.browsing.get()).isEqualTo(new JoinModel.Failed("Gone."));
    }

    @Test
    void aLobbyOnTheNetworkIsJoinedWithNoFingerprintAndLeavesTheListWhenItsHostCrashes() {
        announce();
        LobbySummary forged = LOBBY.toBuilder().setCode("X?Name=Eve").build();
        actions.lists.accept(
                LobbyList.newBuilder().addLobbies(forged).addLobbies(LOBBY).build());
        model.nearby.entries.forEach(model::open);
        assertThat(actions.joined).containsExactly(Address.parse("192.0.2.7:7777/BCDFGH"));

        actions.failure.accept("Gone.");
        assertThat(model.nearby.entries).isEmpty();
        model.stop();
        assertThat(actions.browsing).isEmpty();
        assertThat(actions.found).isNull();
    }

    @Test
    void anAnnouncedServerThatNeverAnswersIsShownWithTheReason() {
        announce();
        actions.failure.accept("Behind a firewall.");

        assertThat(model.nearby.entries)
                .containsExactly(new NearbyModel.SilentServer(Address.parse("192.0.2.7"), "Behind a firewall."));
    }

    @Test
    void aDedicatedServerIsListedUnlessItNeedsTheQuestionAboutTls() {
        model.open(new NearbyModel.DedicatedServer(Address.parse("192.0.2.7"), true));
        model.open(new NearbyModel.DedicatedServer(Address.parse("192.0.2.8"), false));

        assertThat(actions.browsing).containsExactly(Address.parse("192.0.2.7"));
        assertThat(model.source.get()).isEqualTo(JoinModel.Source.SERVER);
        assertThat(actions.joined).containsExactly(Address.parse("192.0.2.8"));
    }

    private void announce() {
        actions.found.accept(Set.of(new Announcement(new InetSocketAddress("192.0.2.7", 7777), true, false)));
    }

    private void browse(String address) {
        model.address.set(address);
        model.browse();
        actions.lists.accept(LobbyList.newBuilder().addLobbies(LOBBY).build());
    }
}
