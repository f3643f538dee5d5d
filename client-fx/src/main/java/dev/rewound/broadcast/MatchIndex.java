package dev.rewound.broadcast;

import com.google.common.collect.Lists;
import dev.rewound.geometry.Ray;
import dev.rewound.protocol.TimerNames;
import dev.rewound.replay.ScoreEvent;
import dev.rewound.replay.TimerEvent;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.record.Shot;
import dev.rewound.world.Weapon;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match's kills, shots, scores and timers, to be looked up by time. It follows a trace as that grows. For one thread. */
public final class MatchIndex {
    /**
     * A shot that the server judged.
     *
     * @param hit whom it hit
     */
    public record Fired(
            double timeMs,
            int index,
            String shooter,
            Ray ray,
            @Nullable String hit) {}

    /** A player's shots so far, and the round trip at the last of them. */
    record Shooting(int shots, int hits, int pingMs) {
        static final Shooting NONE = new Shooting(0, 0, 0);
    }

    record Score(int kills, int deaths, int streak, int bestStreak, int headshots) {
        static final Score NONE = new Score(0, 0, 0, 0, 0);

        Score afterKill(String hitbox) {
            int head = hitbox.equals("head") ? 1 : 0;
            return new Score(kills + 1, deaths, streak + 1, Math.max(bestStreak, streak + 1), headshots + head);
        }

        Score afterDeath() {
            return new Score(kills, deaths + 1, 0, bestStreak, headshots);
        }
    }

    private final TimeSeries<Elimination> kills = new TimeSeries<>();
    private final TimeSeries<Fired> shots = new TimeSeries<>();
    private final Map<String, TimeSeries<Score>> scores = new HashMap<>();
    private final Map<String, TimeSeries<Shooting>> shooting = new HashMap<>();
    private final Map<String, TimeSeries<TimerEvent>> timers = new LinkedHashMap<>();
    private Trace trace;

    public MatchIndex(Trace trace) {
        this.trace = trace;
        add(0, 0);
    }

    /** The index of a later state of the match: this one, unless the trace came again with other parts missing. */
    public MatchIndex grownTo(Trace later) {
        int shotCount = trace.shots().size();
        int eventCount = trace.events().size();
        if (!continues(trace.shots(), later.shots()) || !continues(trace.events(), later.events())) {
            return new MatchIndex(later);
        }
        trace = later;
        add(shotCount, eventCount);
        return this;
    }

    private static <T> boolean continues(List<T> earlier, List<T> later) {
        int last = earlier.size() - 1;
        return last < later.size() && (last < 0 || earlier.get(last).equals(later.get(last)));
    }

    public Trace trace() {
        return trace;
    }

    /** Those after the first time, up to and at the second. */
    public List<Elimination> kills(double afterMs, double toMs) {
        return kills.between(afterMs, toMs);
    }

    public List<Elimination> killsUpTo(double timeMs) {
        return kills(Double.NEGATIVE_INFINITY, timeMs);
    }

    public List<Fired> shots(double afterMs, double toMs) {
        return shots.between(afterMs, toMs);
    }

    /** The kill that a player who is dead at this time is waiting out. */
    public Optional<Elimination> deathOf(String actor, double timeMs) {
        return Lists.reverse(kills(timeMs - Weapon.RESPAWN_MICROS / 1000.0 - 500, timeMs)).stream()
                .filter(kill -> kill.victim().equals(actor))
                .findFirst();
    }

    Score score(String actor, double timeMs) {
        return of(scores, actor).at(timeMs).orElse(Score.NONE);
    }

    Shooting shooting(String actor, double timeMs) {
        return of(shooting, actor).at(timeMs).orElse(Shooting.NONE);
    }

    /** Each timer as it stood at a time, the lobby's own first. */
    public List<TimerEvent> timers(double timeMs) {
        return timers.values().stream()
                .flatMap(series -> series.at(timeMs).stream())
                .sorted(Comparator.comparing(
                        timer -> !TimerNames.reserved(timer.state().getName())))
                .toList();
    }

    boolean teammates(String one, String other) {
        return trace.teammates(one).contains(other);
    }

    private void add(int fromShot, int fromEvent) {
        for (int i = fromShot; i < trace.shots().size(); i++) {
            addShot(i, trace.shots().get(i));
        }
        for (TraceEvent event : trace.events().subList(fromEvent, trace.events().size())) {
            if (event instanceof TraceEvent.Kill kill) {
                addKill(kill);
            } else if (event instanceof ScoreEvent score) {
                of(scores, score.actor()).add(score.timeMs(), new Score(score.kills(), score.deaths(), 0, 0, 0));
            } else if (event instanceof TimerEvent timer) {
                of(timers, timer.state().getName()).add(timer.timeMs(), timer);
            }
        }
    }

    private void addShot(int index, Shot shot) {
        Double timeMs = shot.timeMs();
        Verdict verdict = shot.recorded();
        String shooter = shot.shooter();
        if (timeMs == null
                || shooter == null
                || shot.start() == null
                || shot.end() == null
                || verdict == null
                || verdict.outcome() == Outcome.REJECTED) {
            return;
        }
        shots.add(timeMs, new Fired(timeMs, index, shooter, Ray.between(shot.start(), shot.end()), verdict.actor()));
        Shooting before = of(shooting, shooter).last().orElse(Shooting.NONE);
        boolean hit = verdict.actor() != null && !teammates(shooter, verdict.actor());
        int pingMs = (int) Math.round(Objects.requireNonNullElse(shot.timing().pingMs(), 0.0));
        of(shooting, shooter).add(timeMs, new Shooting(before.shots() + 1, before.hits() + (hit ? 1 : 0), pingMs));
    }

    private void addKill(TraceEvent.Kill kill) {
        double timeMs = kill.timeMs();
        String hitbox = Objects.requireNonNullElse(kill.hitbox(), "");
        boolean friendly = teammates(kill.killer(), kill.victim());
        Score before = score(kill.killer(), timeMs);
        Score killer = friendly ? before : before.afterKill(hitbox);
        of(scores, kill.killer()).add(timeMs, killer);
        of(scores, kill.victim()).add(timeMs, score(kill.victim(), timeMs).afterDeath());
        // A kill has the time of the snapshot before its shot.
        int fatal = shots(timeMs - 1, timeMs + trace.header().snapshotMs() + 1).stream()
                .filter(shot ->
                        shot.shooter().equals(kill.killer()) && kill.victim().equals(shot.hit()))
                .mapToInt(Fired::index)
                .findFirst()
                .orElse(-1);

        kills.add(
                timeMs,
                new Elimination(timeMs, kill.killer(), kill.victim(), hitbox, fatal, friendly ? 0 : killer.streak()));
    }

    private static <T> TimeSeries<T> of(Map<String, TimeSeries<T>> series, String key) {
        return series.computeIfAbsent(key, unseen -> new TimeSeries<>());
    }
}
