package dev.rewound.lobby;

import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.snapshot.PlayerState;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoleSwitchTest extends OnServer {
    private final Client host = server.host(
            settings().setPlayersNeeded(2).setCountdownSeconds(600).setSize(3).setTeams(2));
    private final Client guest = server.join(host, "Guest");
    private final Client third = server.join(host, "Third");

    private void play(int delaySeconds) {
        host.change(rules -> rules.setSpectatorDelaySeconds(delaySeconds));
        host.travel("ClockLab");
        server.pass(4);
    }

    @Test
    void aHostWatchesAndComesBackWithTheSameTeamScoreAndRole() {
        play(0);
        host.kill(guest);
        host.spectate(true);
        server.pass(40);
        assertThat(guest.frame.player(host.id())).isNull();
        assertThat(host.trace().actors()).hasSize(3);

        guest.spectate(true);
        host.spectate(false);
        server.pass(1);
        assertThat(third.frame.player(host.id())).isNotNull();
        assertThat(host.seat()).extracting(Seat::getTeam, Seat::getKills).containsExactly(1, 1);
        assertThat(host.lobby.getHost()).isEqualTo(host.id());
        assertThat(host.refusals()).isEmpty();
    }

    @Test
    void aSpectatorCannotPlayInAFullLobby() {
        Client watcher = server.join(host.loginFor("Watcher").setSpectate(true));
        watcher.spectate(false);
        assertThat(watcher.refusals()).containsExactly(Reason.LOBBY_FULL);
        third.spectate(true);
        watcher.spectate(false);
        assertThat(host.teams()).containsExactly(1, 2, 0, 1);
    }

    @Test
    void aMatchEndsWhenTooFewStillPlay() {
        host.travel("Arena");
        server.pass(2);
        guest.spectate(true);
        third.spectate(true);
        assertThat(host.url()).isEqualTo("Lobby");
    }

    @Test
    void underADelayBothSwitchesWaitForTheNextMatch() {
        third.spectate(true);
        play(20);
        third.spectate(false);
        guest.spectate(true);
        host.kill(guest);
        server.pass(1);
        assertThat(host.lobby.getSeatsList())
                .extracting(Seat::getSpectator, Seat::getSwitching)
                .containsExactly(tuple(false, false), tuple(false, true), tuple(true, true));
        assertThat(third.received)
                .noneMatch(sent -> sent.hasSnapshot() || sent.getEvent().hasKill());

        host.travel("Yard");
        server.pass(2);
        assertThat(host.frame.players()).extracting(PlayerState::seat).containsExactly(host.id(), third.id());
        assertThat(host.teams()).containsExactly(1, 0, 2);
    }

    @Test
    void switchingOnTheLobbyMapNeitherHastensNorRepeatsAWithheldKill() {
        third.spectate(true);
        play(20);
        host.kill(guest);
        host.travel("Lobby");
        third.spectate(false);
        guest.spectate(true);
        Client back = server.join(third.resuming());
        server.pass(10);
        assertThat(back.seatOf(host).getKills()).isZero();
        server.pass(11);
        assertThat(List.of(back.lobby, guest.lobby)).containsOnly(host.lobby);
    }

    @Test
    void aPendingSwitchCanBeTakenBack() {
        play(20);
        guest.spectate(true);
        guest.spectate(false);
        host.travel("Lobby");
        assertThat(guest.seat().getSpectator()).isFalse();
    }

    @Test
    void aHostWhoWatchesCannotShortenTheDelayDuringAMatch() {
        host.spectate(true);
        play(20);
        host.change(rules -> rules.setSpectatorDelaySeconds(0));
        assertThat(host.refusals()).containsExactly(Reason.NOT_ALLOWED);
    }

    @Test
    void aRestartedGameFindsItsSeatAfterASwitch() {
        host.spectate(true);
        host.drop();
        assertThat(server.join(guest, "Host").id()).isEqualTo(host.id());
    }
}
