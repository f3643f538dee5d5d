package dev.rewound.broadcast;

import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.Scores;
import dev.rewound.protocol.Team;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.record.Actor;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The players and their scores at one time of a match, so that neither a delay nor a look back gives anything away.
 *
 * @param players those who are in the match, by team and seat; the number keys count in this order
 * @param result the ranking, with those who left, and who would win if it ended now
 */
public record ScoreSheet(List<Row> players, MatchResult result) {
    /** Whoever has been gone for longer is not just waiting to respawn. */
    private static final double LEFT_AFTER_MS = 5000;

    /** The health is 0 while they are dead. */
    public record Row(String actor, PlayerResult figures, int health, int streak) {
        public Seat seat() {
            return figures.getSeat();
        }
    }

    public static ScoreSheet at(MatchIndex match, double timeMs) {
        List<Row> everyone = new ArrayList<>();
        List<Row> present = new ArrayList<>();
        for (PoseTrack track : match.trace().tracks()) {
            int index = track.indexAt(timeMs);
            if (index >= 0) {
                boolean here = !track.absent(index) || timeMs - track.timeMs(index) < LEFT_AFTER_MS;
                Row row = row(
                        match, track.actor(), Math.max(0, track.sample(index).health()), here, timeMs);
                everyone.add(row);
                if (here) {
                    present.add(row);
                }
            }
        }
        int teams =
                everyone.stream().mapToInt(row -> row.seat().getTeam()).max().orElse(0);
        MatchStatistics statistics = new MatchStatistics(
                World.newBuilder().setTeams(teams == 1 ? 2 : teams).build());
        everyone.forEach(row -> statistics.player(row.seat()));
        present.sort(Comparator.comparing(
                Row::seat, Comparator.comparingInt(Seat::getTeam).thenComparingInt(Seat::getId)));
        List<PlayerResult> ranked = everyone.stream()
                .sorted(Comparator.comparing(Row::seat, Scores.BEST_FIRST))
                .map(Row::figures)
                .toList();
        return new ScoreSheet(
                present,
                statistics.result().toBuilder()
                        .clearPlayers()
                        .addAllPlayers(ranked)
                        .build());
    }

    private static Row row(MatchIndex match, Actor actor, int health, boolean here, double timeMs) {
        MatchIndex.Score score = match.score(actor.id(), timeMs);
        MatchIndex.Shooting shooting = match.shooting(actor.id(), timeMs);
        Seat seat = Seat.newBuilder()
                .setId(Integer.parseInt(actor.id()))
                .setName(actor.name())
                .setSkin(Objects.requireNonNullElse(actor.skin(), ""))
                .setTeam(Optional.ofNullable(actor.team())
                        .flatMap(Team::named)
                        .map(Team::number)
                        .orElse(0))
                .setConnected(here)
                .setKills(score.kills())
                .setDeaths(score.deaths())
                .setPingMs(shooting.pingMs())
                .build();
        PlayerResult figures = PlayerResult.newBuilder()
                .setSeat(seat)
                .setShots(shooting.shots())
                .setHits(shooting.hits())
                .setHeadshots(score.headshots())
                .setBestStreak(score.bestStreak())
                .build();
        return new Row(actor.id(), figures, health, score.streak());
    }

    public Optional<Row> of(@Nullable String actor) {
        return players.stream().filter(row -> row.actor().equals(actor)).findAny();
    }

    /** Best first. */
    public List<Seat> ranked() {
        return result.getPlayersList().stream().map(PlayerResult::getSeat).toList();
    }
}
