package dev.rewound.lobby;

import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.ChatLine;
import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.Input;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.Trigger;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpectatorTest extends OnServer {
    private final Client host = server.host();
    private final Client guest = server.join(host, "Guest");

    private Client spectate() {
        return server.join(host.loginFor("Watcher").setSpectate(true));
    }

    @Test
    void aSpectatorGetsEachMatchAsATraceAndIsNotInIt() {
        Client watcher = spectate();
        host.travel("Arena");
        server.pass(2);
        host.travel("Yard");
        server.pass(2);
        assertThat(watcher.all(ServerMessage::hasTrace, sent -> sent.getTrace().getGeneration()).stream()
                        .distinct())
                .containsExactly(2L, 3L);
        assertThat(watcher.trace().actors()).extracting(Seat::getName).containsExactly("Host", "Guest");
        assertThat(watcher.received).noneMatch(ServerMessage::hasSnapshot);
        assertThat(host.frame.players()).hasSize(2);
    }

    @Test
    void aPlayerGetsTheLastMatchOnlyByAsking() {
        host.travel("Arena?MatchSeconds=5");
        server.pass(20);
        assertThat(guest.trace().begun()).isFalse();
        guest.ask(message().setFollow(FollowTrace.getDefaultInstance()));
        assertThat(guest.trace().finished()).isTrue();
    }

    @Test
    void theDelayHidesAKillFromTraceScoreAndWelcomeAlike() {
        host.change(settings -> settings.setSpectatorDelaySeconds(10));
        Client early = spectate();
        host.travel("ClockLab");
        server.pass(1);
        host.kill(guest);
        Client late = spectate();
        server.pass(9.9);
        assertThat(guest.seatOf(host).getKills()).isEqualTo(1);
        for (int kills = 0; kills <= 1; kills++) {
            for (Client watcher : List.of(early, late)) {
                assertThat(watcher.seatOf(host).getKills()).isEqualTo(kills);
                assertThat(watcher.trace().actors().get(0).getKills()).isEqualTo(kills);
            }
            server.pass(0.3);
        }
    }

    @Test
    void aWithheldKillDoesNotCountTowardsTheNextMatch() {
        host.change(settings -> settings.setSpectatorDelaySeconds(10));
        Client watcher = spectate();
        host.travel("ClockLab");
        server.pass(1);
        host.kill(guest);
        host.travel("Yard");
        server.pass(20);

        assertThat(watcher.lobby).isEqualTo(host.lobby);
        assertThat(watcher.received).noneMatch(sent -> sent.getEvent().hasKill());
    }

    @Test
    void theNextMatchDoesNotBringTheLastResultEarly() {
        host.change(settings -> settings.setSpectatorDelaySeconds(20));
        Client watcher = spectate();
        host.travel("Yard?MatchSeconds=5");
        server.pass(7);
        host.travel("Arena?MatchSeconds=60");

        server.pass(18);
        assertThat(host.lobby.hasResult()).isTrue();
        assertThat(watcher.lobby.hasResult()).isFalse();
        server.pass(2);
        assertThat(watcher.lobby.getResult()).isEqualTo(host.lobby.getResult());
    }

    @Test
    void whatPlayersSayDuringAndAfterAMatchWaitsForTheDelay() {
        host.change(settings -> settings.setSpectatorDelaySeconds(10).setWaitForReady(true));
        Client watcher = spectate();
        host.ask(message().setChat("before"));
        host.travel("Yard");
        server.pass(2);
        host.ask(message().setChat("during"));
        watcher.ask(message().setChat("from the stands"));
        server.pass(3);
        host.travel("Lobby");
        server.pass(5);
        host.ask(message().setChat("I won"));

        server.pass(1.9);
        assertThat(chatOf(watcher)).containsExactly("before", "from the stands");
        Client late = server.join(host.loginFor("Late").setSpectate(true));
        assertThat(late.received.get(0).getWelcome().getChatList())
                .extracting(ChatLine::getText)
                .contains("before")
                .doesNotContain("during", "I won");
        server.pass(3);
        assertThat(chatOf(watcher)).endsWith("during");
        server.pass(0.2);
        host.ask(message().setChat("after"));
        assertThat(chatOf(watcher)).endsWith("during", "I won", "after");
        assertThat(chatOf(guest)).containsExactly("before", "during", "from the stands", "I won", "after");
    }

    private static List<String> chatOf(Client member) {
        return member.all(
                sent -> sent.getEvent().hasChat(),
                sent -> sent.getEvent().getChat().getText());
    }

    @Test
    void aFloodOfRefusedShotsIsAnsweredButDoesNotFillTheTrace() {
        Client watcher = spectate();
        host.travel("Arena");
        server.pass(2);
        for (int id = 1; id <= 1_000; id++) {
            guest.ask(guest.inWorld()
                    .setInput(Input.newBuilder()
                            .addCommands(0)
                            .setTrigger(Trigger.newBuilder().setId(id))));
        }
        server.pass(1);
        assertThat(guest.received).filteredOn(ServerMessage::hasVerdict).hasSize(1_000);
        assertThat(watcher.trace().trace().shots()).hasSize(100);
    }

    @Test
    void matchesShorterThanTheDelayAreAllShownInTurn() {
        host.change(settings -> settings.setSpectatorDelaySeconds(20));
        Client watcher = spectate();
        for (int match = 0; match < 4; match++) {
            host.travel("Yard");
            server.pass(3);
        }
        server.pass(20);
        assertThat(watcher.all(
                        sent -> sent.getTrace().getFirst(),
                        sent -> sent.getTrace().getGeneration()))
                .containsExactly(2L, 3L, 4L, 5L);
    }

    @Test
    void aDelayedSpectatorWhoReconnectsStillSeesTheLastMatchToItsEnd() {
        host.change(settings -> settings.setSpectatorDelaySeconds(10));
        Client watcher = spectate();
        host.travel("Arena");
        server.pass(15);
        host.travel("Yard");
        server.pass(2);
        watcher.drop();
        Client back = server.join(watcher.resuming());
        server.pass(7);
        assertThat(back.trace().finished()).isFalse();
        server.pass(2);
        assertThat(back.all(
                        sent -> sent.getTrace().getLast(),
                        sent -> sent.getTrace().getGeneration()))
                .containsExactly(2L);

        Client later = server.join(host.loginFor("Later").setSpectate(true));
        server.pass(1);
        assertThat(later.all(
                        sent -> sent.getTrace().getFirst(),
                        sent -> sent.getTrace().getGeneration()))
                .containsExactly(3L);
    }

    @Test
    void goingBackToTheLobbyDoesNotGiveAwayTheScoreOfAMatchStillBeingShown() {
        host.change(settings -> settings.setSpectatorDelaySeconds(10));
        Client watcher = spectate();
        host.travel("ClockLab");
        server.pass(1);
        host.kill(guest);
        host.travel("Lobby");
        server.pass(9);
        assertThat(watcher.seatOf(host).getKills()).isZero();
        server.pass(2);
        assertThat(watcher.lobby).isEqualTo(host.lobby);
    }

    @Test
    void withADelayAPlayerWhoJoinsMidMatchLearnsNothingLiveUntilTheNext() {
        host.change(settings -> settings.setSpectatorDelaySeconds(30));
        host.travel("ClockLab");
        server.pass(1);
        Client newcomer = server.join(host, "Newcomer");
        newcomer.ask(message().setFollow(FollowTrace.getDefaultInstance()));
        host.kill(guest);
        server.pass(1);
        newcomer.drop();
        Client back = server.join(newcomer.resuming());
        back.ask(message().setFollow(FollowTrace.getDefaultInstance()));
        server.pass(1);
        for (Client connection : List.of(newcomer, back)) {
            assertThat(connection.trace().trace().hasPoses()).isFalse();
            assertThat(connection.received).noneMatch(ServerMessage::hasSnapshot);
            assertThat(connection.seatOf(host).getKills()).isZero();
        }
        assertThat(newcomer.notices()).singleElement().asString().contains("next match");
        server.pass(31);
        assertThat(back.seatOf(host).getKills()).isEqualTo(1);
        host.travel("Yard");
        server.pass(2);
        assertThat(back.frame.players()).hasSize(3);
        assertThat(back.lobby).isEqualTo(host.lobby);
    }
}
