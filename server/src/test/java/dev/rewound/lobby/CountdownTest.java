package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.SECOND;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static dev.rewound.protocol.TimerNames.COUNTDOWN;
import static dev.rewound.protocol.TimerNames.MATCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.protocol.LobbyEvents;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;
import dev.rewound.v1.Welcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountdownTest extends OnServer {
    private final Client host = server.host(settings());

    private long remaining(Client client) {
        return TimerAnchors.remainingMicros(client.timer(COUNTDOWN), server.now());
    }

    @Test
    void startsByItselfWithTwoPlayersAndTravelsExactlyAtZero() {
        server.pass(3);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
        Client guest = server.join(host, "Guest");
        server.pass(8.999);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.COUNTDOWN);
        server.pass(0.001);
        assertThat(guest.url()).isEqualTo("Arena");
        assertThat(guest.lobby.getWorld().getStartMicros()).isEqualTo(13 * SECOND);
        assertThat(TimerAnchors.endMicros(guest.timer(MATCH))).isEqualTo(313 * SECOND);
        server.pass(2);
        assertThat(server.zeros).containsExactly(13 * SECOND);
        assertThat(guest.frame.players()).hasSize(2);
        assertThat(guest.lobby).isEqualTo(host.lobby);
    }

    @Test
    void spectatorsDoNotCountAsPlayers() {
        server.join(host.loginFor("Watcher").setSpectate(true));
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
    }

    @Test
    void thirdPlayerSeesTheRightTimeInTheirFirstMessage() {
        server.join(host, "Guest");
        TimerState undisturbed = host.timer(COUNTDOWN);
        server.pass(3.5);
        Welcome first = server.join(host, "Late").received.get(0).getWelcome();
        TimerState seen = LobbyEvents.timer(first.getLobby(), COUNTDOWN);
        assertThat(TimerAnchors.remainingMicros(seen, first.getPong().getServerMicros()))
                .isEqualTo(6_500_000);
        assertThat(host.timer(COUNTDOWN)).isEqualTo(undisturbed);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5, 8.999999, 9, 9.5, 9.999999, 10, 12})
    void whenOneOfTwoLeavesTheOtherEndsInTheLobbyWhichCountsDownAgain(double seconds) {
        Client guest = server.join(host, "Guest");
        server.pass(seconds);
        guest.leave();
        server.pass(15);
        assertThat(host.url()).isEqualTo("Lobby");
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
        Client next = server.join(host, "Next");
        assertThat(remaining(next)).isEqualTo(10 * SECOND);
        server.pass(11);
        assertThat(next.frame.players()).hasSize(2);
    }

    @Test
    void aDroppedConnectionStopsIt() {
        server.join(host, "Guest").drop();
        assertThat(host.timer(COUNTDOWN).getStatus()).isEqualTo(Status.STOPPED);
    }

    @Test
    void theLastSecondCannotBeHeldOrStopped() {
        server.join(host, "Guest");
        server.pass(9.2);
        host.order(command().setHold(true));
        host.timer(COUNTDOWN, Action.STOP);
        host.order(command().setStartNow(true));
        server.pass(1);
        assertThat(host.refusals()).containsExactly(Reason.NOT_ALLOWED, Reason.NOT_ALLOWED);
        assertThat(server.zeros).containsExactly(10 * SECOND);
    }

    @Test
    void aHoldExtendsIt() {
        server.join(host, "Guest");
        server.pass(4);
        host.order(command().setHold(true));
        server.pass(100);
        assertThat(remaining(host)).isEqualTo(6 * SECOND);
        host.order(command().setHold(false));
        server.pass(7);
        assertThat(server.zeros).containsExactly(110 * SECOND);
    }

    @Test
    void canBeHeldBeforeItStarts() {
        host.order(command().setHold(true));
        Client guest = server.join(host, "Guest");
        server.pass(30);
        assertThat(guest.lobby.getHeld()).isTrue();
        assertThat(remaining(guest)).isEqualTo(10 * SECOND);
    }

    @Test
    void startNowOverridesAHoldAndTooFewPlayers() {
        host.order(command().setHold(true));
        host.order(command().setStartNow(true));
        server.pass(20);
        assertThat(server.zeros).containsExactly(SECOND);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.PLAYING);
        assertThat(host.lobby.getHeld()).isFalse();
    }

    @Test
    void theHostsTimerCommandsStartStopAndCompleteIt() {
        host.timer(COUNTDOWN, Action.START);
        server.pass(2);
        assertThat(remaining(host)).isEqualTo(8 * SECOND);
        host.timer(COUNTDOWN, Action.STOP);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
        host.timer(COUNTDOWN, Action.COMPLETE);
        server.pass(1);
        assertThat(server.zeros).containsExactly(3 * SECOND);
    }

    @Test
    void aNewLengthRestartsItAndOtherSettingsDoNot() {
        server.join(host, "Guest");
        server.pass(2);
        host.change(settings -> settings.setMap("yard").setMatchSeconds(60));
        assertThat(remaining(host)).isEqualTo(8 * SECOND);
        host.change(settings -> settings.setCountdownSeconds(3));
        server.pass(3);
        assertThat(server.zeros).containsExactly(5 * SECOND);
        assertThat(host.url()).isEqualTo("Yard");
        assertThat(host.timer(MATCH).getDurationMicros()).isEqualTo(60 * SECOND);
    }

    @Test
    void aRematchWaitsForEveryPersonButNoBot() {
        host.change(settings -> settings.setMatchSeconds(5));
        Client guest = server.join(host, "Guest");
        server.join(host.loginFor("Bot").setBot(true));
        server.pass(15);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.RESULTS);
        server.pass(8);
        assertThat(host.url()).isEqualTo("Lobby");
        host.ask(message().setReady(true));
        server.pass(30);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
        guest.ask(message().setReady(true));
        server.join(host, "Not ready");
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.COUNTDOWN);
        guest.ask(message().setReady(false));
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.WAITING);
    }

    @Test
    void botsPlayMatchAfterMatch() {
        Client bot = server.join(login("One").setBot(true).setCreate(settings().setMatchSeconds(5)));
        server.join(bot.loginFor("Two").setBot(true));
        server.pass(60);
        assertThat(server.zeros).containsExactly(10 * SECOND, 34 * SECOND, 58 * SECOND);
    }

    @Test
    void underTheRuleEvenTheFirstCountdownWaitsForEveryone() {
        Client first = server.host(settings().setWaitForReady(true));
        Client second = server.join(first, "Second");
        first.ask(message().setReady(true));
        assertThat(first.lobby.getPhase()).isEqualTo(Phase.WAITING);
        second.ask(message().setReady(true));
        assertThat(first.lobby.getPhase()).isEqualTo(Phase.COUNTDOWN);
        server.join(first, "Third");
        assertThat(first.lobby.getPhase()).isEqualTo(Phase.WAITING);
        first.change(rules -> rules.setWaitForReady(false));
        assertThat(first.lobby.getPhase()).isEqualTo(Phase.COUNTDOWN);
    }
}
