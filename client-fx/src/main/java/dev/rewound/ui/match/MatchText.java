package dev.rewound.ui.match;

import dev.rewound.arena.client.ShotResult;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.scores.ResultText;
import dev.rewound.ui.scores.Scoreboard;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sentences of the match screen. */
final class MatchText {
    private MatchText() {}

    static String name(LobbyState lobby, int seat) {
        return LobbyEvents.seat(lobby, seat)
                .map(Seat::getName)
                .map(UserText::isolated)
                .orElse("Someone who left");
    }

    static String chat(ChatLine line) {
        String speaker = line.getSeat() == 0 ? "" : UserText.isolated(line.getName()) + ": ";
        return (line.getTeam() == 0 ? "" : "Team · ") + speaker + line.getText();
    }

    /** Whether the server decided otherwise than this client saw. */
    static boolean isDisputed(ShotResult result) {
        Verdict claim = result.shot().claim();
        Verdict verdict = result.verdict();
        return !Objects.equals(claim.actor(), verdict.actor()) || !Objects.equals(claim.hitbox(), verdict.hitbox());
    }

    static String verdict(LobbyState lobby, ShotResult result) {
        Verdict verdict = result.verdict();
        String what = switch (verdict.outcome()) {
            case HIT -> "Hit " + name(lobby, result.answer().getSeat()) + ", " + spaced(verdict.hitbox());
            case MISS -> "Miss";
            case BLOCKED -> "Blocked by cover";
            case REJECTED, UNJUDGED -> "Refused: " + spaced(verdict.reason());
        };
        if (verdict.outcome() != Outcome.REJECTED && isDisputed(result)) {
            String seen = result.shot().claim().hitbox();
            return what + (seen == null ? ", but you saw no hit" : ", but you saw a hit on the " + spaced(seen));
        }
        String harmless = result.answer().getSpawnProtected() ? " · protected" : "";
        return what + harmless + " · " + result.verdictMicros() / 1000 + " ms";
    }

    static String winner(LobbyState lobby, int ownSeat) {
        return lobby.getResult().getWorld().equals(lobby.getWorld())
                ? ResultText.winner(lobby.getResult(), ownSeat)
                : "The match is over";
    }

    static String standing(List<Seat> seats, Seat own) {
        List<Seat> ranked = Scoreboard.ranked(seats);
        return "#" + Scoreboard.place(own, ranked) + " of " + ranked.size() + " · "
                + Words.count(own.getKills(), "kill");
    }

    private static String spaced(@Nullable String label) {
        return String.valueOf(label).replace('-', ' ');
    }
}
