package dev.rewound.protocol;

import com.google.common.primitives.Ints;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Adds up one match's players, kills and shots to its result. A lobby feeds it as the match runs, and a reader of a
 * recording feeds it the same from the records. For one thread at a time.
 */
public final class MatchStatistics {
    private static final String HEAD = "head";

    private static final class Row {
        final PlayerResult.Builder result = PlayerResult.newBuilder();
        int streak;

        Seat seat() {
            return result.getSeat();
        }
    }

    private final World world;
    private final Map<Integer, Row> rows = new LinkedHashMap<>();
    private final int[] forgottenTeamKills;

    public MatchStatistics(World world) {
        this.world = world;
        forgottenTeamKills = new int[Team.first(world.getTeams()).size()];
    }

    /** A player as they now are. The seat's score replaces the one counted so far. */
    public void player(Seat seat) {
        rows.computeIfAbsent(seat.getId(), id -> new Row()).result.setSeat(seat);
        if (rows.size() > Limits.SCORE_ROWS) {
            Seat gone = rows.values().stream()
                    .map(Row::seat)
                    .min(Comparator.comparing(Seat::getConnected).thenComparing(Scores.BEST_FIRST.reversed()))
                    .orElseThrow();
            addKills(forgottenTeamKills, gone);
            rows.remove(gone.getId());
        }
    }

    /** The seat as it last was in this match, if it has played in it. */
    public Optional<Seat> player(int seat) {
        return Optional.ofNullable(rows.get(seat)).map(Row::seat);
    }

    public void kill(Kill kill) {
        Row killer = rows.get(kill.getKiller());
        if (killer != null && !kill.getFriendly()) {
            killer.result
                    .setBestStreak(Math.max(killer.result.getBestStreak(), ++killer.streak))
                    .setHeadshots(
                            killer.result.getHeadshots() + (kill.getHitbox().equals(HEAD) ? 1 : 0));
        }
        Row victim = rows.get(kill.getVictim());
        if (victim != null) {
            victim.streak = 0;
        }
        rows.values().forEach(row -> row.result.setSeat(Scores.after(row.seat(), kill)));
    }

    /** A refused shot was never fired, and one that hits a teammate counts as a miss. */
    public void shot(JudgedShot shot) {
        Row shooter = rows.get(shot.getShooter());
        ShotVerdict verdict = shot.getVerdict();
        if (shooter != null && verdict.getOutcome() != ShotVerdict.Outcome.REJECTED) {
            Row target = rows.get(verdict.getSeat());
            boolean hit = verdict.getOutcome() == ShotVerdict.Outcome.HIT
                    && (target == null || !Team.together(shooter.seat(), target.seat()));
            shooter.result.setShots(shooter.result.getShots() + 1).setHits(shooter.result.getHits() + (hit ? 1 : 0));
        }
    }

    /** The result if the match ended now. */
    public MatchResult result() {
        List<PlayerResult> players = rows.values().stream()
                .map(row -> row.result.build())
                .sorted(Comparator.comparing(PlayerResult::getSeat, Scores.BEST_FIRST))
                .toList();
        int[] teamKills = forgottenTeamKills.clone();
        players.forEach(player -> addKills(teamKills, player.getSeat()));
        return MatchResult.newBuilder()
                .setWorld(world)
                .addAllPlayers(players)
                .addAllTeamKills(Ints.asList(teamKills))
                .setWinningTeam(teamKills.length == 0 ? 0 : winningTeam(teamKills))
                .setWinningSeat(teamKills.length == 0 ? winningSeat(players) : 0)
                .build();
    }

    /** Whether this player won, alone or with their team. */
    public static boolean won(MatchResult result, Seat seat) {
        return result.getWinningTeam() != 0
                ? result.getWinningTeam() == seat.getTeam()
                : result.getWinningSeat() == seat.getId();
    }

    private static void addKills(int[] teamKills, Seat seat) {
        if (seat.getTeam() >= 1 && seat.getTeam() <= teamKills.length) {
            teamKills[seat.getTeam() - 1] += seat.getKills();
        }
    }

    private static int winningTeam(int[] kills) {
        int most = Ints.max(kills);
        int first = Ints.indexOf(kills, most);
        return most > 0 && first == Ints.lastIndexOf(kills, most) ? first + 1 : 0;
    }

    private static int winningSeat(List<PlayerResult> ranked) {
        Seat best = ranked.isEmpty() ? Seat.getDefaultInstance() : ranked.get(0).getSeat();
        boolean tied = ranked.size() > 1
                && Scores.BEST_FIRST.compare(best, ranked.get(1).getSeat()) == 0;
        return best.getKills() == 0 || tied ? 0 : best.getId();
    }
}
