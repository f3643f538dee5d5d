package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.SECOND;
import static dev.rewound.lobby.Server.settings;
import static dev.rewound.protocol.TimerNames.MATCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.ArenaGame;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.TimerNames;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SendAway;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState.Status;
import dev.rewound.v1.TravelOrder;
import dev.rewound.v1.Trigger;
import dev.rewound.v1.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TravelTest extends OnServer {
    private final Client host = server.host();
    private final Client guest = server.join(host, "Guest");

    @Test
    void relativeTravelKeepsOptionsAbsoluteDropsThemAndRestartReloads() {
        host.travel("Arena?A=1?B=2");
        host.travel("yard?b=3&C");
        assertThat(guest.url()).isEqualTo("Yard?A=1?B=3?C");
        World before = guest.lobby.getWorld();
        host.travel("?restart");
        assertThat(guest.url()).isEqualTo(before.getUrl());
        assertThat(guest.lobby.getWorld().getGeneration()).isEqualTo(before.getGeneration() + 1);
        host.travel(TravelOrder.newBuilder().setUrl("Arena?D=4").setAbsolute(true));
        assertThat(guest.url()).isEqualTo("Arena?D=4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Moon",
                "Arena?=1",
                "Arena?MatchSeconds=x",
                "Arena?MatchSeconds=0",
                "Yard?Rule=best",
                "ClockLab?Duration=0"
            })
    void aBadOrderIsRefusedAndChangesNothing(String url) {
        LobbyState before = guest.lobby;
        host.travel(url);
        assertThat(host.refusals()).containsExactly(Reason.BAD_REQUEST);
        assertThat(guest.lobby).isEqualTo(before);
    }

    @Test
    void mapOptionsOverrideTheSettingsForOneMatch() {
        host.travel("Arena?MatchSeconds=20?Rule=none");
        assertThat(guest.timer(MATCH).getDurationMicros()).isEqualTo(20 * SECOND);
        assertThat(guest.lobby.getSettings().getMatchSeconds()).isEqualTo(300);
    }

    @Test
    void aLateJoinerKnowsTheRulesThatTheMatchBeganWith() {
        host.travel("Arena");
        server.pass(5);
        host.change(settings -> settings.setRule("none").setRewindWindowMs(200).setKillLimit(5));
        LobbyState late = server.join(host, "Late").lobby;

        assertThat(late.getSettings().getRule()).isEqualTo("none");
        assertThat(ArenaGame.RULES.played(late))
                .extracting(LobbySettings::getRule, LobbySettings::getRewindWindowMs, LobbySettings::getKillLimit)
                .containsExactly("exact", 1000, 0);
    }

    @Test
    void theClockLabHasNoMatchClockAndOutlastsADeparture() {
        host.travel("ClockLab");
        guest.leave();
        server.pass(5);
        assertThat(host.timer(MATCH).getStatus()).isEqualTo(Status.NEVER_STARTED);
        assertThat(host.url()).isEqualTo("ClockLab");
    }

    @Test
    void othersStartOnTimeAndASlowPlayerJoinsWhenLoaded() {
        guest.loads = false;
        host.travel("Arena");
        server.pass(20);
        assertThat(host.frame.players()).hasSize(1);
        guest.ask(guest.inWorld().setLoaded(true));
        server.pass(20);
        assertThat(host.frame.players()).hasSize(2);
    }

    @Test
    void aPlayerWhoNeverLoadsIsDroppedWithTheReason() {
        guest.loads = false;
        Client watcher = server.join(host.loginFor("Watcher").setSpectate(true));
        watcher.loads = false;
        host.travel("Arena");
        guest.ask(message().setGeneration(1).setLoaded(true));
        server.pass(29.9);
        assertThat(guest.seated()).isTrue();
        server.pass(0.1);
        assertThat(guest.goodbyeReason()).isEqualTo(Reason.NEVER_LOADED);
        assertThat(host.names()).containsExactly("Host", "Watcher");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSkinChangedJustAsTravelBeginsIsTheSameForEveryoneAndStays(boolean skinFirst) {
        Runnable skin = () -> guest.post(message().setSkin("robot"));
        Runnable travel = () -> host.post(message().setHost(command().setStartNow(true)));
        (skinFirst ? List.of(skin, travel) : List.of(travel, skin)).forEach(Runnable::run);
        server.pass(2);
        Client watcher = server.join(host.loginFor("Watcher").setSpectate(true));
        server.pass(1);
        assertThat(watcher.trace().actors()).extracting(Seat::getSkin).containsExactly("fox", "robot");
        host.travel("Lobby");
        assertThat(List.of(host, guest, watcher))
                .allMatch(client -> client.seatOf(guest).getSkin().equals("robot"));
    }

    @Test
    void joiningAndLeavingDuringTravelLeavesNoDuplicateAndNoGhost() {
        host.change(settings -> settings.setPlayersNeeded(2));
        host.travel("Arena");
        server.pass(0.3);
        guest.leave();
        Client late = server.join(host, "Late");
        late.ask(late.inWorld().setLoaded(true));
        server.pass(2);
        assertThat(late.names()).containsExactly("Host", "Late");
        assertThat(late.frame.players()).extracting(PlayerState::seat).containsExactly(host.id(), late.id());
        assertThat(late.lobby).isEqualTo(host.lobby);
    }

    @Test
    void nonSeamlessTravelReconnectsEachClientToItsOwnSeat() {
        host.travel(TravelOrder.newBuilder().setUrl("Yard").setReconnect(true));
        assertThat(List.of(host.goodbyeReason(), guest.goodbyeReason())).containsOnly(Reason.RECONNECT);
        Client guestAgain = server.join(guest.resuming());
        Client hostAgain = server.join(host.resuming());
        server.pass(2);
        assertThat(guestAgain.id()).isEqualTo(guest.id());
        assertThat(hostAgain.lobby.getHost()).isEqualTo(host.id());
        assertThat(guestAgain.frame.players()).hasSize(2);
    }

    @Test
    void aShotMeantForTheLastMapIsAnsweredAndAppliesToNothing() {
        host.travel("Arena");
        ClientMessage.Builder shot = guest.inWorld()
                .setInput(Input.newBuilder().setTrigger(Trigger.newBuilder().setId(7)));
        host.travel("Yard");
        guest.ask(shot);
        assertThat(guest.last().getVerdict().getReason()).isEqualTo(ShotVerdict.Reason.MATCH_OVER);
    }

    @Test
    void scoresLastIntoTheLobbyAndClearForTheNextMatch() {
        host.travel("ClockLab");
        server.pass(1);
        host.kill(guest);
        host.travel("Lobby");
        assertThat(guest.seatOf(host).getKills()).isEqualTo(1);
        assertThat(guest.lobby.getNeedsReady()).isTrue();
        host.travel("Arena");
        assertThat(guest.seatOf(host).getKills()).isZero();
    }

    @Test
    void theHostCanPauseTheMatchClockAndEndTheMatch() {
        host.travel("Arena?MatchSeconds=5");
        server.pass(2);
        host.timer(MATCH, Action.PAUSE);
        server.pass(10);
        assertThat(guest.lobby.getPhase()).isEqualTo(Phase.PLAYING);
        host.timer(MATCH, Action.COMPLETE);
        assertThat(guest.lobby.getPhase()).isEqualTo(Phase.RESULTS);
        host.timer(TimerNames.RESULTS, Action.COMPLETE);
        assertThat(guest.url()).isEqualTo("Lobby");
    }

    @Test
    void aHostSendsOneMemberToACodeAndTheServerToAnyAddress() {
        Client third = server.join(host, "Third");
        SendAway.Builder order = SendAway.newBuilder().setSeat(guest.id());
        host.order(command().setSendAway(order.setCode("127.0.0.1:9/BCDFGH")));
        assertThat(host.refusals()).containsExactly(Reason.BAD_REQUEST);
        host.order(command().setSendAway(order.setCode("bcdfgh")));
        server.lobbyServer.sendAway(host.code(), third.id(), "rewound://127.0.0.1:9");
        server.pass(0);
        assertThat(guest.last()).isEqualTo(ServerMessages.redirect("/BCDFGH", false));
        assertThat(third.last()).isEqualTo(ServerMessages.redirect("rewound://127.0.0.1:9", false));
        assertThat(host.names()).containsExactly("Host");
    }

    @ParameterizedTest
    @ValueSource(longs = {1L << 32, (1L << 32) * 1000, 49 * 86_400 * SECOND})
    void joiningTimersTravelAndHitsWorkHoweverLongTheServerHasBeenUp(long upMicros) {
        try (Server old = new Server()) {
            old.time.advance(upMicros - 5 * SECOND);
            Client first = old.host(settings().setMap("ClockLab"));
            Client second = old.join(first, "Second");
            old.pass(10);
            first.kill(second);
            assertThat(old.zeros).containsExactly(upMicros + 5 * SECOND);
            assertThat(second.seatOf(first).getKills()).isEqualTo(1);
            assertThat(second.lobby.getWorld().getSeamless()).isTrue();
            assertThat(second.seated()).isTrue();
        }
    }
}
