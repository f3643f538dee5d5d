package dev.rewound.ui.scores;

import dev.rewound.protocol.Team;
import dev.rewound.text.UserText;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.PlayerResult;
import java.util.Optional;

/** The words of a match's result. */
public final class ResultText {
    private ResultText() {}

    public static String winner(MatchResult result, int ownSeat) {
        Optional<Team> team = Team.numbered(result.getWinningTeam());
        if (team.isPresent()) {
            return team.get().label() + " wins";
        }
        return result.getPlayersList().stream()
                .map(PlayerResult::getSeat)
                .filter(seat -> seat.getId() == result.getWinningSeat())
                .findFirst()
                .map(seat -> seat.getId() == ownSeat ? "You win" : UserText.isolated(seat.getName()) + " wins")
                .orElse("A draw");
    }

    /** A dash for a player who never fired. */
    public static String accuracy(PlayerResult player) {
        return player.getShots() == 0 ? "–" : Math.round(100.0 * player.getHits() / player.getShots()) + "%";
    }
}
