package dev.rewound.replay;

import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.Seat;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list of recordings.
 *
 * @param players with their scores, best first
 * @param finished false while the match runs, and for good if its server was killed
 * @param problem why the file cannot be opened; then only its path and date are known
 */
public record RecordingSummary(
        Path path,
        Instant date,
        String map,
        String rule,
        Duration duration,
        List<Seat> players,
        boolean finished,
        @Nullable String problem) {
    /** The same recording after its file was renamed. */
    public RecordingSummary at(Path renamed) {
        return new RecordingSummary(renamed, date, map, rule, duration, players, finished, problem);
    }

    static RecordingSummary of(Path path, MatchRules rules, MatchSummary summary, boolean finished) {
        long playedMs = Math.round(summary.getLastSnapshot() * rules.intervalMs())
                - rules.game().getLeadMicros() / 1000;
        List<Seat> players = summary.getActorsList().stream()
                .filter(seat -> !seat.getSpectator())
                .sorted(Comparator.comparingInt(Seat::getKills).reversed().thenComparingInt(Seat::getDeaths))
                .toList();
        return new RecordingSummary(
                path,
                Instant.ofEpochMilli(rules.header().getEpochMs()),
                rules.game().getMap(),
                rules.rule().label(),
                Duration.ofMillis(Math.max(0, playedMs)),
                players,
                finished,
                null);
    }
}
