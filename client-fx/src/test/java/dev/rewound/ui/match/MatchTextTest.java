package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.FiredShot;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTextTest {
    private static final Verdict HEAD = new Verdict(Outcome.HIT, "2", "head", 5.0, null);
    private static final ShotVerdict.Builder HIT =
            ShotVerdict.newBuilder().setOutcome(ShotVerdict.Outcome.HIT).setSeat(2);

    @Test
    void aVerdictSaysWhereTheServerDisagreed() {
        assertThat(verdict(HEAD, HIT)).isEqualTo("Hit P2, head · 142 ms");
        assertThat(verdict(HEAD, ShotVerdict.newBuilder())).isEqualTo("Miss, but you saw a hit on the head");
        assertThat(verdict(Verdict.MISS, HIT)).isEqualTo("Hit P2, head, but you saw no hit");
        assertThat(verdict(
                        HEAD,
                        ShotVerdict.newBuilder()
                                .setOutcome(ShotVerdict.Outcome.REJECTED)
                                .setReason(ShotVerdict.Reason.VIEW_TOO_OLD)))
                .isEqualTo("Refused: view too old · 142 ms");
    }

    @Test
    void killsDecideThenDeathsAndEqualScoresDraw() {
        assertThat(winner(seat(1, 3, 0), seat(2, 4, 9))).isEqualTo("P2 wins");
        assertThat(winner(seat(1, 4, 8), seat(2, 4, 9))).isEqualTo("You win");
        assertThat(winner(seat(1, 4, 9), seat(2, 4, 9))).isEqualTo("A draw");
    }

    @Test
    void aCountdownShowsZeroOnlyAtTheEnd() {
        assertThat(ClockText.ofSeconds(TimerFace.secondsLeft(1))).isEqualTo("0:01");
        assertThat(TimerFace.Reading.of(TimerState.getDefaultInstance(), 59_999).digits())
                .isEqualTo("0:59");
        assertThat(ClockText.ofSeconds(3661)).isEqualTo("1:01:01");
    }

    private static String verdict(Verdict claim, ShotVerdict.Builder answer) {
        return MatchText.verdict(
                LobbyState.newBuilder().addSeats(seat(2, 0, 0)).build(),
                new ShotResult(new FiredShot(1, JudgedShot.getDefaultInstance(), claim, 0), answer.build(), 142_300));
    }

    private static Seat seat(int id, int kills, int deaths) {
        return Seat.newBuilder()
                .setId(id)
                .setName("P" + id)
                .setKills(kills)
                .setDeaths(deaths)
                .build();
    }

    private static String winner(Seat... players) {
        MatchStatistics match = new MatchStatistics(World.getDefaultInstance());
        List.of(players).forEach(match::player);
        return MatchText.winner(
                LobbyState.newBuilder().setResult(match.result()).build(), 1);
    }
}
