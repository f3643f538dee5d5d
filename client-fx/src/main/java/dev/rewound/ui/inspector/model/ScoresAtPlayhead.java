package dev.rewound.ui.inspector.model;

import dev.rewound.protocol.Scores;
import dev.rewound.replay.ScoreEvent;
import dev.rewound.replay.TimerEvent;
import dev.rewound.time.TimerAnchors;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceEvent;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.v1.Kill;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scores, timers and latest kills as they were at the playhead, so that a delay or a scrub gives nothing away. */
public record ScoresAtPlayhead(
        List<Seat> seats, int followedSeat, List<TimerFace.Reading> timers, List<KillFeed.Entry> kills) {
    private static final double FEED_MS = 6000;
    private static final int MOST_KILLS = 4;
    private static final int MOST_TIMERS = 3;

    public static ScoresAtPlayhead at(Trace trace, List<Lane> lanes, double timeMs, @Nullable String followed) {
        Map<String, Seat> scores = new HashMap<>();
        Map<String, TimerEvent> timers = new LinkedHashMap<>();
        List<KillFeed.Entry> feed = new ArrayList<>();
        for (TraceEvent event : trace.events()) {
            if (event.timeMs() > timeMs) {
                break;
            }
            if (event instanceof TimerEvent timer) {
                timers.put(timer.state().getName(), timer);
            } else if (event instanceof ScoreEvent score) {
                Seat.Builder seat = scoreOf(score.actor(), scores).toBuilder();
                scores.put(
                        score.actor(),
                        seat.setKills(score.kills()).setDeaths(score.deaths()).build());
            } else if (event instanceof TraceEvent.Kill kill) {
                Kill counted = Kill.newBuilder()
                        .setKiller(scoreOf(kill.killer(), scores).getId())
                        .setVictim(scoreOf(kill.victim(), scores).getId())
                        .build();
                scores.replaceAll((actor, seat) -> Scores.after(seat, counted));
                if (timeMs - kill.timeMs() < FEED_MS) {
                    feed.add(new KillFeed.Entry(
                            trace.name(kill.killer()),
                            trace.name(kill.victim()),
                            Objects.requireNonNullElse(kill.hitbox(), ""),
                            kill.killer().equals(followed) || kill.victim().equals(followed)));
                }
            }
        }
        List<Seat> seats = new ArrayList<>();
        int followedSeat = 0;
        for (Lane lane : lanes) {
            PoseTrack track = trace.track(lane.actor());
            if (track != null && track.indexAt(timeMs) >= 0) {
                seats.add(scoreOf(lane.actor(), scores).toBuilder()
                        .setId(seats.size() + 1)
                        .setName(lane.name())
                        .setSkin(Objects.requireNonNullElse(track.actor().skin(), ""))
                        .setConnected(true)
                        .setPingMs((int) Math.round(lane.pingMs(timeMs)))
                        .build());
                followedSeat = lane.actor().equals(followed) ? seats.size() : followedSeat;
            }
        }
        return new ScoresAtPlayhead(
                seats,
                followedSeat,
                readings(timers.values(), timeMs),
                feed.subList(Math.max(0, feed.size() - MOST_KILLS), feed.size()));
    }

    /** A trace names actors and a score belongs to a seat, so each actor is given one. */
    private static Seat scoreOf(String actor, Map<String, Seat> scores) {
        int nextId = scores.size() + 1;
        return scores.computeIfAbsent(
                actor, unseen -> Seat.newBuilder().setId(nextId).build());
    }

    private static List<TimerFace.Reading> readings(Collection<TimerEvent> timers, double timeMs) {
        List<TimerFace.Reading> readings = new ArrayList<>();
        for (TimerEvent timer : timers) {
            long nowMicros = timer.originMicros() + Math.round(timeMs * 1000);
            TimerState state = TimerAnchors.settle(timer.state(), nowMicros);
            if (TimerAnchors.isActive(state) && readings.size() < MOST_TIMERS) {
                boolean countsDown = state.getDurationMicros() > 0;
                long micros = countsDown
                        ? TimerAnchors.remainingMicros(state, nowMicros)
                        : TimerAnchors.elapsedMicros(state, nowMicros);
                readings.add(TimerFace.Reading.of(
                        state.getName(), micros / 1000, countsDown, state.getStatus() == TimerState.Status.PAUSED));
            }
        }
        return readings;
    }
}
