package dev.rewound.diagnosis.scene;

import static dev.rewound.diagnosis.scene.SceneComparison.CLEAR_METRES;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.math.Quantiles;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The symptoms that do not depend on how the targets move: the ray, the size of the hitboxes, and a constant shift. */
public final class ShapeSymptoms {
    /** Shifts that are this close count as the same one. */
    private static final double SAME_SHIFT = 0.025;

    private ShapeSymptoms() {}

    /** Each symptom explains only the disputes that it surely decides. */
    public static List<DraftFinding> find(SceneComparison scenes) {
        if (scenes.left.isEmpty()) {
            return List.of();
        }
        Predicate<SceneDifference> noOthers = shot -> false;
        Symptom muzzle = muzzle(scenes.left);
        scenes.name(muzzle, muzzle.and(ShapeSymptoms::decidedByRay), noOthers, 0.02);
        Symptom size = size(scenes.left);
        Optional<Symptom> offset = offset(scenes.left, scenes.all);
        scenes.name(size, size.and(ShapeSymptoms::decidedBySize), noOthers, 0);
        offset.ifPresent(
                found -> scenes.name(found, found.and(shot -> decidedBy(found, shot)), noOthers, CLEAR_METRES));
        return scenes.drafts;
    }

    private static boolean decidedByRay(SceneDifference shot) {
        return shot.scenes().settledBy(shot.withServersRay()) || shot.motion() == SceneDifference.Motion.NONE;
    }

    private static boolean decidedBySize(SceneDifference shot) {
        return requireNonNull(shot.body()).moved() < CLEAR_METRES
                || shot.scenes().settledBy(shot.withServersSizes());
    }

    private static boolean decidedBy(Symptom offset, SceneDifference shot) {
        BodyDifference body = requireNonNull(shot.body());
        boolean onlyShifted = body.rigid() && body.moved() < offset.amount().applyAsDouble(shot) + CLEAR_METRES;
        return onlyShifted || shot.scenes().settledBy(shot.withServersShift());
    }

    private static Symptom muzzle(List<SceneDifference> disputes) {
        ToDoubleFunction<SceneDifference> startsApart = shot ->
                shot.scenes().client().start().distanceTo(shot.scenes().server().start()) / shot.metre();
        Predicate<SceneDifference> shows = shot -> shot.rayApart() > SceneDifference.SAME;
        long byAim = disputes.stream()
                .filter(shows)
                .filter(shot -> startsApart.applyAsDouble(shot) < shot.rayApart() / 2)
                .count();
        return byAim * 2 > disputes.stream().filter(shows).count()
                ? Symptom.of(
                        Cause.MUZZLE,
                        shows,
                        SceneDifference::rayApart,
                        (amount, scope) -> "The client and the server fire in different directions" + scope
                                + ": their rays are " + amount + " apart at the target")
                : Symptom.of(
                        Cause.MUZZLE,
                        shows,
                        startsApart,
                        (amount, scope) -> "The client and the server fire from places " + amount + " apart" + scope);
    }

    private static Symptom size(List<SceneDifference> disputes) {
        Predicate<SceneDifference> shows =
                shot -> shot.body() != null && !shot.body().thickness().isEmpty();
        return new Symptom(
                Cause.HITBOX_SIZE,
                shows,
                Unit.RATIO,
                shot -> Quantiles.median()
                        .compute(requireNonNull(shot.body()).thickness().values()),
                someHitboxes(
                        disputes.stream().filter(shows).toList(),
                        body -> body.thickness().keySet()),
                (amount, scope) -> "The server's hitboxes are " + amount + " as thick as the client's" + scope,
                "");
    }

    /** The hitboxes that usually differ in these shots. Empty if every hitbox differs in some shot. */
    private static Set<String> someHitboxes(List<SceneDifference> shots, Function<BodyDifference, Set<String>> names) {
        Multiset<String> named = HashMultiset.create();
        shots.forEach(shot -> named.addAll(names.apply(requireNonNull(shot.body()))));
        Set<String> usual = Set.copyOf(Sets.filter(named.elementSet(), name -> named.count(name) * 4 >= shots.size()));
        boolean all = shots.stream()
                .allMatch(shot -> shot.target().hitboxes().stream().allMatch(hitbox -> named.contains(hitbox.name())));
        return all ? Set.of() : usual;
    }

    /** The shift that most disputes share, if it is not what moving targets would give. */
    private static Optional<Symptom> offset(List<SceneDifference> disputes, List<SceneDifference> all) {
        List<SceneDifference> shifted = Reservoir.spread(
                disputes.stream().filter(shot -> shift(shot) > SAME_SHIFT).toList(), 100);
        Optional<SceneDifference> commonest = shifted.stream()
                .max(Comparator.comparingLong(shot -> shifted.stream()
                        .filter(other -> alike(shot, other, SAME_SHIFT / 2))
                        .count()));
        if (commonest.isEmpty()) {
            return Optional.empty();
        }
        SceneDifference typical = commonest.get();
        double rise = rise(typical);
        boolean vertical = Math.abs(rise) > SAME_SHIFT;
        boolean constant = constantAside(typical, all);
        Predicate<SceneDifference> shows = constant
                ? shot -> alike(typical, shot, SAME_SHIFT) && shift(shot) > SAME_SHIFT / 2
                : shot -> Math.abs(rise(shot) - rise) < Math.min(SAME_SHIFT, Math.abs(rise) / 2);
        List<SceneDifference> showing = disputes.stream().filter(shows).toList();
        // Jumping targets are displaced up and down too, but each by another amount.
        long risen =
                all.stream().filter(shot -> Math.abs(rise(shot)) > SAME_SHIFT).count();
        if (!constant
                && (!vertical
                        || all.stream().filter(shows).count() * 2 <= risen
                        || (showing.size() < 3 && aside(typical) > SAME_SHIFT))) {
            return Optional.empty();
        }
        boolean upright = !constant || aside(typical) <= SAME_SHIFT;
        return Optional.of(new Symptom(
                Cause.HITBOX_OFFSET,
                shows,
                Unit.METRES,
                shot -> upright ? Math.abs(rise(shot)) : shift(shot),
                someHitboxes(showing, BodyDifference::shifted),
                (amount, scope) -> "The server's hitboxes are " + amount
                        + (upright ? (rise > 0 ? " higher than" : " lower than") : " off from") + " the client's"
                        + scope,
                ""));
    }

    /**
     * Whether a horizontal shift belongs to the hitboxes. A wrong rewind shifts targets that all run at one speed by one
     * length too, but then they also differ in their turn or their pose, and the direction is that of their movement.
     */
    private static boolean constantAside(SceneDifference typical, List<SceneDifference> all) {
        BodyDifference body = requireNonNull(typical.body());
        List<SceneDifference> differing = all.stream()
                .filter(shot -> shot.body() != null && shift(shot) + shot.body().bent() > SAME_SHIFT)
                .toList();
        List<SceneDifference> same = differing.stream()
                .filter(shot -> alike(typical, shot, SAME_SHIFT)
                        && requireNonNull(shot.body()).rigid())
                .toList();
        if (aside(typical) <= SAME_SHIFT || same.size() < 8 || same.size() < 0.85 * differing.size()) {
            return false;
        }
        long sameWay = same.stream()
                .filter(shot -> requireNonNull(shot.body()).shift().distanceTo(body.shift()) < 2 * SAME_SHIFT)
                .count();
        boolean showsTurns = body.facing() && typical.target().hitboxes().size() > 1;
        return showsTurns || Math.abs(rise(typical)) > SAME_SHIFT || sameWay > 0.9 * same.size();
    }

    private static boolean alike(SceneDifference a, SceneDifference b, double within) {
        return Math.abs(rise(a) - rise(b)) < within && Math.abs(aside(a) - aside(b)) < within;
    }

    private static double shift(SceneDifference shot) {
        return Math.hypot(rise(shot), aside(shot));
    }

    private static double rise(SceneDifference shot) {
        return shot.body() == null
                ? 0
                : shot.body().shift().dot(Scale.up(shot.shot().trace()));
    }

    private static double aside(SceneDifference shot) {
        BodyDifference body = shot.body();
        return body == null || !body.rigid()
                ? 0
                : BodyDifference.horizontal(body.shift(), Scale.up(shot.shot().trace()))
                        .length();
    }
}
