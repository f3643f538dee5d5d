package dev.rewound.rewind;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ComparisonChain;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.LegCast.Touch;
import dev.rewound.rewind.Trajectory.Leg;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one judge of what a shot hits. A shot that touches no hitbox is a miss; otherwise the first thing that it touches decides. */
public final class Judge {
    private final List<Leg> legs;
    private final Bullet bullet;
    private final Level level;
    private final double blockedAt;
    private final List<Impact> impacts = new ArrayList<>(2);

    /** The first cover that the bullet touched, and where. */
    private @Nullable Touch cover;

    private int coverLeg;

    /** The legs before this one are known to meet no obstacle. */
    private int clearLegs;

    private Judge(List<Leg> legs, Bullet bullet, Level level, double blockedAt) {
        this.legs = legs;
        this.bullet = bullet;
        this.level = level;
        this.blockedAt = blockedAt;
    }

    /**
     * Judges a thin ray. Between actors that are equally near, the lower id is hit, so their order does not matter.
     *
     * @param figures everyone but the shooter
     * @param blockedAt where another engine's ray met its level, or {@link Shape#NEVER}
     */
    public static Verdict judge(Ray ray, List<Figure> figures, List<Solid> obstacles, double blockedAt) {
        return verdict(impacts(
                List.of(new Leg(ray, 0, 0, 0)), Bullet.PLAIN, leg -> figures, (along, radius) -> obstacles, blockedAt));
    }

    /**
     * Follows any shot. Returns its hits in order, and then what blocked it on its way to a further hitbox. A miss has none.
     *
     * @param targets at least those whom the bullet touches on a leg, without the shooter
     */
    public static List<Impact> impacts(
            List<Leg> legs,
            Bullet bullet,
            Function<Leg, List<? extends Target>> targets,
            Level level,
            double blockedAt) {
        Judge judge = new Judge(legs, bullet, level, blockedAt);
        for (int leg = 0; leg < legs.size(); leg++) {
            List<Touch> touches = LegCast.touches(legs.get(leg), bullet, targets.apply(legs.get(leg)));
            if (touches.size() > 1) {
                touches.sort(judge::compare);
            }
            for (Touch touch : touches) {
                if (judge.stopsAt(leg, touch)) {
                    return judge.impacts;
                }
            }
        }
        return judge.impacts;
    }

    /** The verdict that a shot's {@link #impacts} amount to. */
    public static Verdict verdict(List<Impact> impacts) {
        if (impacts.isEmpty()) {
            return Verdict.MISS;
        }
        Impact first = impacts.get(0);
        if (first.contact() == Contact.BLOCK) {
            return new Verdict(Outcome.BLOCKED, null, null, first.distance(), null);
        }
        List<Verdict> more = impacts.size() == 1
                ? List.of()
                : impacts.stream()
                        .skip(1)
                        .filter(impact -> impact.contact() == Contact.HIT)
                        .map(hit -> verdict(List.of(hit)))
                        .toList();
        return new Verdict(Outcome.HIT, first.actor(), first.name(), first.distance(), null, more);
    }

    private int compare(Touch a, Touch b) {
        if (a.fraction() != b.fraction()) {
            return Double.compare(a.fraction(), b.fraction());
        }
        return ComparisonChain.start()
                .compare(a.impact().contact(), b.impact().contact())
                .compare(bullet.reportedPlace(a.impact()), bullet.reportedPlace(b.impact()))
                .compare(
                        requireNonNull(a.impact().actor()),
                        requireNonNull(b.impact().actor()))
                .result();
    }

    private boolean stopsAt(int leg, Touch touch) {
        Impact impact = touch.impact();
        if (touch.cover()) {
            if (cover == null) {
                cover = touch;
                coverLeg = leg;
            }
            return false;
        }
        if (alreadyHit(impact)) {
            return false;
        }
        Impact wall = cover == null
                ? wallBefore(leg, impact)
                : requireNonNullElse(wallBefore(coverLeg, cover.impact()), cover.impact());
        impacts.add(wall != null ? wall : impact);
        return wall != null || impact.contact() == Contact.BLOCK || impacts.size() == bullet.mostHits();
    }

    private boolean alreadyHit(Impact impact) {
        String actor = requireNonNull(impact.actor());
        int hits = 0;
        for (Impact earlier : impacts) {
            if (actor.equals(earlier.actor())) {
                if (Objects.equals(earlier.name(), impact.name()) || ++hits == bullet.mostHitsOn(actor)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The first part of the level that the bullet meets before an impact on a leg. The level is tested no further than that. */
    private @Nullable Impact wallBefore(int last, Impact impact) {
        for (int i = clearLegs; i <= last; i++) {
            Leg leg = legs.get(i);
            double reach = i < last ? leg.ray().length() : impact.distance() - leg.before();
            Impact obstacle =
                    level.firstImpact(new Ray(leg.ray().start(), leg.ray().direction(), reach), bullet);
            double logged = Math.max(0, blockedAt - leg.before());
            String name = obstacle != null && obstacle.distance() <= logged ? obstacle.name() : null;
            double distance = obstacle == null ? logged : Math.min(obstacle.distance(), logged);
            if (distance < reach || (distance == reach && i < last)) {
                return new Impact(
                        Contact.BLOCK,
                        null,
                        name,
                        leg.ray().at(distance),
                        leg.before() + distance,
                        leg.timeMs(distance == 0 ? 0 : distance / leg.ray().length()));
            }
            clearLegs = i;
        }
        return null;
    }

    /** Whether a sphere that moves along a ray touches any of a figure's hitboxes. */
    public static boolean touches(Ray ray, double radius, Figure figure) {
        return figure.hitboxes().stream().anyMatch(hitbox -> hitbox.shape().entry(ray, radius) != Shape.NEVER);
    }

    /** The distance to the first of these that the ray enters, or {@link Shape#NEVER}. */
    public static double firstEntry(Ray ray, List<Solid> solids) {
        Level level = (along, radius) -> solids;
        Impact first = level.firstImpact(ray, Bullet.PLAIN);
        return first == null ? Shape.NEVER : first.distance();
    }
}
