package dev.rewound.admission;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Server.SECOND;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static dev.rewound.protocol.TimerNames.COUNTDOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.directory.InProcessDirectory;
import dev.rewound.lobby.Client;
import dev.rewound.lobby.Server;
import dev.rewound.peer.ServerMessages;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerState;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ClusterTest {
    private final VirtualTime time = new VirtualTime(0);
    private final InProcessDirectory firstDirectory = new InProcessDirectory();
    private final Server first = new Server(time, firstDirectory, 1);
    private final Server second = new Server(time, firstDirectory.forAnotherServer(), 2);
    private final Client host =
            first.join(login("Host").setPassword("secret").setCreate(settings().setTitle("Friday")));

    @AfterEach
    void noLobbyFailed() {
        first.close();
        second.close();
    }

    private Client guest(Server server, String name) {
        return server.join(host.loginFor(name).setPassword("secret").setSkin("robot"));
    }

    @Test
    void aCodeLeadsToItsServerFromAnyOther() {
        assertThat(guest(second, "Guest").last()).isEqualTo(ServerMessages.redirect("rewound://127.0.0.1:1", true));
    }

    @Test
    void aNewLobbyGoesToTheLeastLoadedButIsNeverPassedBack() {
        assertThat(first.host().last()).isEqualTo(ServerMessages.redirect("rewound://127.0.0.1:2", true));
        assertThat(first.join(login("Sent").setCreate(settings()).setRedirected(true))
                        .seated())
                .isTrue();
    }

    @Test
    void quickJoinFindsAnOpenLobbyOnAnotherServer() {
        Client open = second.host();
        assertThat(first.join(login("Quick")).last()).isEqualTo(ServerMessages.redirect("rewound://127.0.0.1:2", true));
        assertThat(second.join(login("Quick").setRedirected(true)).code()).isEqualTo(open.code());
    }

    @Test
    void membersLearnOfOtherServersOnJoiningAndWhenTheyChange() {
        Server third = new Server(time, firstDirectory.forAnotherServer(), 3);
        third.pass(10);
        assertThat(host.all(
                        ServerMessage::hasAlternates,
                        sent -> sent.getAlternates().getInvitesCount()))
                .containsExactly(1, 2);
        assertThat(guest(first, "Guest").received)
                .filteredOn(ServerMessage::hasAlternates)
                .hasSize(1);
    }

    @Test
    void whenAServerDiesItsPlayersMeetOnAnotherAndAreToldTheMatchIsLost() {
        Client guest = guest(first, "Guest");
        host.order(command().setBan(guest(first, "Pest").id()));
        host.order(command().setHandOver(guest.id()));
        host.startTimer("egg", 0);
        first.pass(12);
        firstDirectory.close();

        Client hostAgain = second.arrive(host.resuming(), "127.0.0.1");
        second.pass(0);
        assertThat(hostAgain.seatOf(guest).getConnected()).isFalse();
        Client guestAgain = second.join(guest.resuming());

        LobbyState restored = guestAgain.lobby;
        assertThat(restored).isEqualTo(hostAgain.lobby);
        assertThat(restored.getCode()).isEqualTo(host.code());
        assertThat(restored.getSettings()).isEqualTo(host.lobby.getSettings());
        assertThat(restored.getSeatsList()).isEqualTo(host.lobby.getSeatsList());
        assertThat(restored.getHost()).isEqualTo(guest.id());
        assertThat(restored.getPhase()).isEqualTo(Phase.COUNTDOWN);
        assertThat(restored.getWorld().getGeneration())
                .isGreaterThan(host.lobby.getWorld().getGeneration());
        assertThat(restored.getTimersList()).extracting(TimerState::getName).containsExactly(COUNTDOWN);
        assertThat(guestAgain.welcome.getServerId()).isNotEqualTo(guest.welcome.getServerId());
        assertThat(guestAgain.notices()).singleElement().asString().contains("match in progress was lost");
        assertThat(guest(second, "Pest").goodbyeReason()).isEqualTo(Reason.BANNED);
        assertThat(second.join(host, "Stranger").goodbyeReason()).isEqualTo(Reason.WRONG_PASSWORD);
        assertThat(guest(second, "New").id()).isEqualTo(4);
    }

    @Test
    void twoWhoComeBackAtOnceRestoreOneLobby() {
        Client guest = guest(first, "Guest");
        firstDirectory.close();
        List<Client> back = Stream.of(host, guest)
                .map(old -> second.arrive(old.resuming(), "127.0.0.1"))
                .toList();
        second.pass(0);
        assertThat(back).allMatch(Client::seated);
        assertThat(second.lobbyServer.census()).isEqualTo(new LobbyServer.Census(1, 2, 0));
    }

    @Test
    void aDrainingServerHandsItsLobbiesOn() {
        first.lobbyServer.drain(5 * SECOND, firstDirectory::close);
        assertThat(first.host().last().hasRedirect()).isTrue();
        first.pass(5);
        assertThat(host.goodbyeReason()).isEqualTo(Reason.RECONNECT);
        assertThat(second.join(host.resuming()).id()).isEqualTo(host.id());
    }

    @Test
    void aMemberWhoComesBackJustAsTheLobbyMovesIsToldToTryAgain() {
        first.lobbyServer.drain(0, () -> {});
        assertThat(first.join(host.resuming()).goodbyeReason()).isEqualTo(Reason.RECONNECT);
    }

    @Test
    void theLobbiesOfADirectorysOnlyServerAreKeptWhenItStops() {
        InProcessDirectory shared = new InProcessDirectory();
        VirtualTime clock = new VirtualTime(0);
        try (Server stopped = new Server(clock, shared, 11)) {
            Client member = stopped.host();
            stopped.lobbyServer.drain(0, shared::close);
            stopped.pass(0);
            try (Server restarted = new Server(clock, shared.forAnotherServer(), 12)) {
                assertThat(restarted.join(member.resuming()).id()).isEqualTo(member.id());
            }
            assertThat(member.goodbyeReason()).isEqualTo(Reason.RECONNECT);
        }
    }
}
