package dev.rewound.lobby.match;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.Names;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.MatchTally;
import dev.rewound.v1.PlayerResult;
import dev.rewound.v1.Seat;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Adds a match's result to a lobby's tally. */
final class Tallies {
    private static final Comparator<MatchTally.Row> BEST_FIRST = Comparator.comparingInt(MatchTally.Row::getWins)
            .thenComparingInt(MatchTally.Row::getKills)
            .reversed()
            .thenComparingInt(MatchTally.Row::getDeaths);

    private Tallies() {}

    static MatchTally after(MatchTally tally, MatchResult result) {
        Map<String, MatchTally.Row> earlier = new LinkedHashMap<>();
        tally.getRowsList().forEach(row -> earlier.put(Names.key(row.getName()), row));
        Map<String, MatchTally.Row.Builder> played = new LinkedHashMap<>();
        for (PlayerResult player : result.getPlayersList()) {
            Seat seat = player.getSeat();
            // Someone who left and came back has two seats in one match. It counts once, as the better of them had it.
            MatchTally.Row.Builder row = played.computeIfAbsent(Names.key(seat.getName()), key -> {
                MatchTally.Row before =
                        Objects.requireNonNullElse(earlier.remove(key), MatchTally.Row.getDefaultInstance());
                return before.toBuilder()
                        .setName(seat.getName())
                        .setMatches(before.getMatches() + 1)
                        .setWins(before.getWins() + (MatchStatistics.won(result, seat) ? 1 : 0));
            });
            row.setKills(row.getKills() + seat.getKills()).setDeaths(row.getDeaths() + seat.getDeaths());
        }
        MatchTally.Builder next = tally.toBuilder()
                .setMatches(tally.getMatches() + 1)
                .clearRows()
                .addAllRows(Stream.concat(
                                played.values().stream().map(MatchTally.Row.Builder::build), earlier.values().stream())
                        .limit(Limits.SCORE_ROWS)
                        .sorted(BEST_FIRST)
                        .toList());
        while (next.getTeamWinsCount() < result.getTeamKillsCount()) {
            next.addTeamWins(0);
        }
        int winner = result.getWinningTeam() - 1;
        return (winner < 0 ? next : next.setTeamWins(winner, next.getTeamWins(winner) + 1)).build();
    }
}
