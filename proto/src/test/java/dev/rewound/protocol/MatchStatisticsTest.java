package dev.rewound.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.ShotVerdict.Outcome;
import dev.rewound.v1.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchStatisticsTest {
    private static MatchStatistics match(int teams, int... teamOfEachSeat) {
        MatchStatistics match =
                new MatchStatistics(World.newBuilder().setTeams(teams).build());
        for (int i = 0; i < teamOfEachSeat.length; i++) {
            match.player(Seat.newBuilder()
                    .setId(i + 1)
                    .setTeam(teamOfEachSeat[i])
                    .setConnected(true)
                    .build());
        }
        return match;
    }

    private static Kill kill(int killer, int victim, String hitbox) {
        return Kill.newBuilder()
                .setKiller(killer)
                .setVictim(victim)
                .setHitbox(hitbox)
                .build();
    }

    private static JudgedShot shot(Outcome outcome, int target) {
        return JudgedShot.newBuilder()
                .setShooter(1)
                .setVerdict(ShotVerdict.newBuilder().setOutcome(outcome).setSeat(target))
                .build();
    }

    @Test
    void aDeathEndsAStreak() {
        MatchStatistics match = match(0, 0, 0);
        List.of(kill(1, 2, "head"), kill(1, 2, "torso"), kill(2, 1, "head"), kill(1, 2, "torso"))
                .forEach(match::kill);
        assertThat(match.result().getPlayers(0))
                .extracting(PlayerResult::getBestStreak, PlayerResult::getHeadshots)
                .containsExactly(2, 1);
    }

    @Test
    void accuracyLeavesOutRefusedShotsAndGivesNothingForATeammate() {
        MatchStatistics match = match(2, 1, 1, 2);
        List.of(shot(Outcome.HIT, 3), shot(Outcome.HIT, 2), shot(Outcome.BLOCKED, 0), shot(Outcome.REJECTED, 0))
                .forEach(match::shot);
        assertThat(match.result().getPlayers(0))
                .extracting(PlayerResult::getHits, PlayerResult::getShots)
                .containsExactly(1, 3);
    }

    @Test
    void equalKillsGoToFewerDeathsAndEqualTeamsDraw() {
        MatchStatistics alone = match(0, 0, 0, 0);
        MatchStatistics teams = match(2, 1, 2, 1);
        for (MatchStatistics match : List.of(alone, teams)) {
            match.kill(kill(1, 2, ""));
            match.kill(kill(2, 3, ""));
        }
        assertThat(alone.result().getWinningSeat()).isEqualTo(1);
        assertThat(teams.result())
                .extracting(MatchResult::getWinningTeam, MatchResult::getWinningSeat)
                .containsOnly(0);
    }

    @Test
    void aTeamKeepsTheKillsOfPlayersWhoseRowsGaveWay() {
        MatchStatistics match = match(2, 1);
        for (int seat = 2; seat <= 500; seat++) {
            match.player(Seat.newBuilder().setId(seat).setTeam(2).setKills(1).build());
        }
        assertThat(match.result().getPlayersList())
                .hasSize(Limits.SCORE_ROWS)
                .anyMatch(player -> player.getSeat().getId() == 1);
        assertThat(match.result().getTeamKillsList()).containsExactly(0, 499);
    }
}
