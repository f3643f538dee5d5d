package dev.rewound.broadcast;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.record.Shot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The run-up to one shot, as its shooter saw it. Times are given as how long before the shot reached the server, so that
 * nothing after it can be asked for.
 *
 * @param index among the trace's shots
 * @param ray from the muzzle to the weapon's full range
 */
public record ShotReplay(
        ShotStudy study,
        int index,
        String shooter,
        String target,
        Ray ray,
        double arrivalMs,
        double seenMs,
        double rewoundMs) {
    private static final double COVER_STEP_MS = 5;
    private static final double LONGEST_COVER_MS = 2000;

    /** How long the target had been wholly hidden from the muzzle when the shot arrived, and by what. */
    record Cover(String name, double forMs) {}

    /** Empty for a shot that was fired at nobody, or whose poses the trace lacks. */
    public static Optional<ShotReplay> of(Trace trace, int shotIndex) {
        Shot shot = trace.shots().get(shotIndex);
        ShotStudy study = new ShotStudy(trace, shot);
        String hit = shot.recorded() == null ? null : shot.recorded().actor();
        String target = hit != null ? hit : study.target();
        Moment seen = study.review().moment();
        Moment rewound = study.serverMoment();
        Double arrivalMs = shot.timing().receivedMs();
        if (shot.shooter() == null
                || shot.start() == null
                || shot.end() == null
                || arrivalMs == null
                || target == null
                || seen == null
                || rewound == null
                || PosedPlayer.lastAlive(trace, target, seen.timeMs()).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new ShotReplay(
                study,
                shotIndex,
                shot.shooter(),
                target,
                Ray.between(shot.start(), shot.end()),
                arrivalMs,
                seen.timeMs(),
                rewound.timeMs()));
    }

    public Trace trace() {
        return study.trace();
    }

    /** The hitbox that the server says was hit, or null. */
    public @Nullable String hitbox() {
        Verdict verdict = study.review().shot().recorded();
        return verdict == null ? null : verdict.hitbox();
    }

    /** How far the shooter's screen was behind the server. */
    public double behindMs() {
        return arrivalMs - seenMs;
    }

    public Optional<PosedPlayer> shooterAt(double beforeMs) {
        return PosedPlayer.at(trace(), shooter, arrivalMs - beforeMs);
    }

    /** The others, where they were on the shooter's screen. */
    public List<PosedPlayer> seenAt(double beforeMs) {
        return PosedPlayer.everyone(trace(), seenMs - beforeMs).stream()
                .filter(player -> !player.actor().equals(shooter))
                .toList();
    }

    /** The target as the server rewound them. */
    public Optional<PosedPlayer> rewoundAt(double beforeMs) {
        return PosedPlayer.at(trace(), target, rewoundMs - beforeMs);
    }

    /** The target where they really stood. */
    public Optional<PosedPlayer> reallyAt(double beforeMs) {
        return PosedPlayer.at(trace(), target, arrivalMs - beforeMs);
    }

    /** Where the shot met the target on the shooter's screen, or passed nearest. */
    public Vec3 nearestPoint() {
        return PosedPlayer.lastAlive(trace(), target, rewoundMs)
                .map(player -> {
                    double entry = Judge.firstEntry(ray, player.figure().hitboxes());
                    return ray.at(entry != Shape.NEVER ? entry : ray.along(player.muzzle()));
                })
                .orElse(ray.end());
    }

    Optional<Cover> cover() {
        Optional<Solid> cover = coverAt(0);
        double forMs = 0;
        while (cover.isPresent()
                && forMs < LONGEST_COVER_MS
                && coverAt(forMs + COVER_STEP_MS).isPresent()) {
            forMs += COVER_STEP_MS;
        }
        double hiddenMs = Math.max(COVER_STEP_MS, forMs);
        return cover.map(solid -> new Cover(solid.name(), hiddenMs));
    }

    /** Whether the target was out of sight on the shooter's screen too, as a rule other than the exact one can have it. */
    boolean hiddenFromShooter() {
        return coverAt(behindMs()).isPresent();
    }

    double rewindMs() {
        return arrivalMs - rewoundMs;
    }

    private Optional<Solid> coverAt(double beforeMs) {
        LineOfSight sight = new LineOfSight(ray.start(), trace().obstacles());
        return reallyAt(beforeMs).flatMap(player -> sight.coverHiding(player.figure()));
    }
}
