package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.MatchTally;
import dev.rewound.v1.PlayerResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest extends OnServer {
    private final Client host = server.host();
    private final Client guest = server.join(host, "Guest");

    private void winToTheLimit(Client winner, Client loser, int kills) {
        host.travel("ClockLab?KillLimit=" + kills);
        for (int i = 0; i < kills; i++) {
            server.pass(6);
            assertThat(host.lobby.getPhase()).isEqualTo(Phase.PLAYING);
            winner.kill(loser);
        }
    }

    @Test
    void theKillLimitEndsTheMatchWithEachPlayersFigures() {
        winToTheLimit(guest, host, 2);

        assertThat(host.lobby.getPhase()).isEqualTo(Phase.RESULTS);
        MatchResult result = host.lobby.getResult();
        assertThat(result.getWinningSeat()).isEqualTo(guest.id());
        assertThat(result.getPlayersList())
                .extracting(
                        player -> player.getSeat().getName(),
                        PlayerResult::getShots,
                        PlayerResult::getHits,
                        PlayerResult::getHeadshots,
                        PlayerResult::getBestStreak)
                .containsExactly(tuple("Guest", 4, 4, 2, 2), tuple("Host", 0, 0, 0, 0));
        guest.ask(message().setFollow(FollowTrace.getDefaultInstance()));
        assertThat(guest.trace().result()).isEqualTo(result);
    }

    @Test
    void theTallyKnowsAPlayerWhoCameBackAndCanBeReset() {
        winToTheLimit(guest, host, 1);
        server.pass(10);
        guest.leave();
        Client again = server.join(host, "guest");
        winToTheLimit(again, host, 1);
        server.pass(10);
        host.travel("Arena?MatchSeconds=5");
        server.pass(7);

        assertThat(host.lobby.getTally().getRowsList())
                .extracting(
                        MatchTally.Row::getName,
                        MatchTally.Row::getMatches,
                        MatchTally.Row::getWins,
                        MatchTally.Row::getKills,
                        MatchTally.Row::getDeaths)
                .containsExactly(tuple("guest", 3, 2, 2, 0), tuple("Host", 3, 0, 0, 2));
        host.order(command().setResetTally(true));
        assertThat(again.lobby.hasTally()).isFalse();
    }

    @Test
    void aMatchThatTheHostBreaksOffIsNotCounted() {
        host.travel("Arena");
        server.pass(2);
        host.travel("Lobby");
        assertThat(guest.lobby.hasResult() || guest.lobby.hasTally()).isFalse();
    }

    @Test
    void theSpectatorDelayHidesTheResultAndTheTally() {
        host.change(rules -> rules.setSpectatorDelaySeconds(30));
        Client early = server.join(host.loginFor("Early").setSpectate(true));
        winToTheLimit(guest, host, 1);
        Client late = server.join(host.loginFor("Late").setSpectate(true));
        server.pass(29);
        assertThat(List.of(early, late)).noneMatch(watcher -> watcher.lobby.hasResult() || watcher.lobby.hasTally());
        server.pass(2);
        assertThat(List.of(early.lobby, late.lobby)).containsOnly(host.lobby);
    }
}
