package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.admission.LobbyServer;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.ServerMessage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatsTest extends OnServer {
    private final Client host = server.host();
    private final Client guest = server.join(host, "Guest");

    @Test
    void aSkinChangeIsOneSmallEventAndTheSameSkinIsNone() {
        host.received.clear();
        guest.ask(message().setSkin("Wizard"));
        guest.ask(message().setSkin("wizard"));
        guest.ask(message().setSkin("dragon"));
        assertThat(host.received).singleElement().matches(sent -> sent.getSerializedSize() < 20);
        assertThat(guest.refusals()).containsExactly(Reason.BAD_REQUEST);
    }

    @Test
    void aPlayerWhoseConnectionDiedSilentlyGetsTheirSeatNameAndScoreAtOnce() {
        host.travel("ClockLab");
        server.pass(1);
        guest.kill(host);
        host.change(settings -> settings.setPlayersNeeded(2).setSize(2).setLocked(true));
        guest.silent = true;
        Client back = server.join(guest.resuming());
        server.pass(3);
        assertThat(guest.goodbyeReason()).isEqualTo(Reason.REPLACED);
        assertThat(back.id()).isEqualTo(guest.id());
        assertThat(back.seatOf(back).getKills()).isEqualTo(1);
        assertThat(back.names()).containsExactly("Host", "Guest");
        assertThat(back.frame.players()).hasSize(2);
    }

    @Test
    void aRestartedGameFindsItsSeatByKeyAndNameButASecondWindowGetsAnother() {
        guest.silent = true;
        server.pass(3);
        Client restarted = server.join(host, "Guest");
        Client secondWindow = server.join(host, "Guest");
        assertThat(restarted.id()).isEqualTo(guest.id());
        assertThat(secondWindow.names()).containsExactly("Host", "Guest", "Guest (2)");
        assertThat(server.join(guest.resuming()).goodbyeReason()).isEqualTo(Reason.SEAT_EXPIRED);
    }

    @Test
    void aNameAloneTakesNobodysSeat() {
        guest.drop();
        assertThat(server.join(host.loginFor("Guest").clearPlayerKey()).id()).isNotEqualTo(guest.id());
    }

    @Test
    void silenceEndsTheConnectionAfter15SecondsAndTheSeatAfter60More() {
        guest.silent = true;
        server.pass(15);
        assertThat(guest.goodbyeReason()).isEqualTo(Reason.TIMED_OUT);
        server.pass(59.9);
        assertThat(host.seatOf(guest).getConnected()).isFalse();
        server.pass(0.1);
        assertThat(host.names()).containsExactly("Host");
        assertThat(server.join(guest.resuming()).goodbyeReason()).isEqualTo(Reason.SEAT_EXPIRED);
    }

    @Test
    void theRolePassesToAConnectedPersonWhoHasEveryControlAtOnce() {
        guest.drop();
        server.join(host.loginFor("Bot").setBot(true));
        server.join(host.loginFor("Watcher").setSpectate(true));
        Client heir = server.join(host, "Heir");
        host.leave();
        heir.order(command().setKick(guest.id()));
        heir.travel("Yard");
        assertThat(heir.refusals()).isEmpty();
        assertThat(heir.url()).isEqualTo("Yard");
    }

    @Test
    void aBotIsHostOnlyWhileNoPersonIsSeated() {
        Client bot = server.join(login("Bot").setBot(true).setCreate(settings()));
        assertThat(bot.lobby.getHost()).isEqualTo(bot.id());
        Client person = server.join(bot, "Person");
        person.order(command().setHandOver(bot.id()));
        assertThat(person.refusals()).containsExactly(Reason.BAD_REQUEST);
        assertThat(bot.lobby.getHost()).isEqualTo(person.id());
    }

    @Test
    void handingOverTakesTheControlsAway() {
        host.order(command().setHandOver(guest.id()));
        host.order(command().setKick(guest.id()));
        guest.order(command().setKick(host.id()));
        assertThat(host.refusals()).containsExactly(Reason.NOT_ALLOWED);
        assertThat(host.goodbyeReason()).isEqualTo(Reason.KICKED);
        assertThat(server.join(guest, "Host").seated()).isTrue();
    }

    @Test
    void aLobbyGoesAwayWithItsLastSeat() {
        host.leave();
        guest.drop();
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(1, 1, 0));
        server.pass(60);
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(0, 0, 0));
        assertThat(server.join(host, "Late").goodbyeReason()).isEqualTo(Reason.NO_SUCH_LOBBY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a?b=c%20", "👩‍👩‍👧", "玩家一", "<b>=1+1</b>"})
    void aNameArrivesUnchanged(String name) {
        assertThat(host.seatOf(server.join(host, name)).getName()).isEqualTo(name);
    }

    @Test
    void nobodyCanPassAsAnotherOrHaveNoName() {
        List.of("GUEST", "Gu\u200best", " ", "\u3164\u200b").forEach(name -> server.join(host, name));
        assertThat(host.names())
                .containsExactly("Host", "Guest", "GUEST (2)", "Gu\u200best (3)", "Player", "Player (2)");
    }

    @Test
    void anUnknownSkinAtLoginGetsTheDefault() {
        assertThat(host.seatOf(server.join(host.loginFor("New").setSkin("dragon")))
                        .getSkin())
                .isEqualTo("scout");
    }

    @Test
    void chatReachesEveryoneAsOneLine() {
        guest.ask(message().setChat(" good\ngame "));
        guest.ask(message().setChat(" "));
        assertThat(host.events().stream().filter(LobbyEvent::hasChat).map(LobbyEvent::getChat))
                .extracting(ChatLine::getSeat, ChatLine::getName, ChatLine::getText)
                .containsExactly(tuple(guest.id(), "Guest", "good game"));
    }

    @Test
    void aPingIsShownSoonAndSentAgainOnlyWhenItReallyChanges() {
        guest.roundTripMicros = 100_000;
        server.pass(5);
        guest.roundTripMicros = 106_000;
        server.pass(30);
        guest.roundTripMicros = -1;
        server.pass(5);
        assertThat(host.events().stream()
                        .filter(LobbyEvent::hasPings)
                        .map(event -> event.getPings().getPingsMs(0)))
                .containsExactly(100, 9_999);
    }

    @Test
    void aRoundTripReportedBeforeLoadingCountsFromTheFirstShot() {
        Client shooter = server.host();
        Client target = server.join(shooter, "Target");
        shooter.roundTripMicros = 120_000;
        server.pass(1.1);
        shooter.travel("ClockLab");
        shooter.kill(target);
        assertThat(shooter.all(
                        ServerMessage::hasVerdict, sent -> sent.getVerdict().getPingMicros()))
                .containsExactly(120_000, 120_000);
    }

    @Test
    void aSpectatorBecomesHostSoonerThanABot() {
        guest.leave();
        server.join(host.loginFor("Bot").setBot(true));
        Client watcher = server.join(host.loginFor("Watcher").setSpectate(true));
        host.leave();
        assertThat(watcher.lobby.getHost()).isEqualTo(watcher.id());
    }
}
