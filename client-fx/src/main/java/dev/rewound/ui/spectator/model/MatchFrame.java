package dev.rewound.ui.spectator.model;

import dev.rewound.broadcast.Elimination;
import dev.rewound.broadcast.MatchIndex;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.protocol.TimerNames;
import dev.rewound.replay.TimerEvent;
import dev.rewound.time.TimerAnchors;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.v1.TimerState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match at the time on screen, for the panels over it. Everything in it comes from the trace up to that time. */
public record MatchFrame(
        MatchIndex match,
        double timeMs,
        ScoreSheet sheet,
        List<PosedPlayer> living,
        @Nullable String followed) {
    private static final double FEED_MS = 6000;
    private static final int MOST_KILLS = 5;

    /** The trace's last snapshot comes up to a tick before its clock runs out. */
    private static final double LAST_TICK_MS = 100;

    public List<KillFeed.Entry> feed() {
        List<Elimination> kills = match.kills(timeMs - FEED_MS, timeMs);
        return kills.subList(Math.max(0, kills.size() - MOST_KILLS), kills.size()).stream()
                .map(kill -> new KillFeed.Entry(
                        match.trace().name(kill.killer()),
                        match.trace().name(kill.victim()),
                        kill.hitbox(),
                        kill.involves(followed),
                        MatchProps.team(match.trace(), kill.killer()),
                        MatchProps.team(match.trace(), kill.victim())))
                .toList();
    }

    /** The match's clock or, on a map without one, the first timer that runs. */
    public Optional<TimerFace.Reading> clock() {
        for (TimerEvent timer : match.timers(timeMs)) {
            TimerState state = timer.state();
            if (TimerAnchors.isActive(state) && !state.getName().equals(TimerNames.COUNTDOWN)) {
                long nowMicros = micros(timer, timeMs);
                long micros = state.getDurationMicros() > 0
                        ? TimerAnchors.remainingMicros(state, nowMicros)
                        : TimerAnchors.elapsedMicros(state, nowMicros);
                return Optional.of(TimerFace.Reading.of(state, micros / 1000));
            }
        }
        return Optional.empty();
    }

    /** Whether the match has been played to its end, and not stopped or cut off. */
    public boolean decided() {
        return match.timers(timeMs).stream()
                .anyMatch(timer -> timer.state().getName().equals(TimerNames.MATCH)
                        && TimerAnchors.settle(timer.state(), micros(timer, timeMs + LAST_TICK_MS))
                                        .getStatus()
                                == TimerState.Status.COMPLETED);
    }

    public String mapCaption() {
        return String.valueOf(match.trace().header().map()).toUpperCase(Locale.ROOT);
    }

    private static long micros(TimerEvent timer, double atMs) {
        return timer.originMicros() + Math.round(atMs * 1000);
    }
}
