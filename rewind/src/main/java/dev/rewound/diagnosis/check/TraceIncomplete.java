package dev.rewound.diagnosis.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shots on which client and server agree and Rewound differs, with the field that would probably explain them. */
public final class TraceIncomplete {

    /** Beside disputes, a few shots are unconfirmed by chance, where two faults cancel. */
    private static final int DISPUTES_PER_CHANCE_AGREEMENT = 8;

    private static final double NEAR_METRES = 0.35;

    private enum Gap {
        VIEW(
                "The shots have no viewMs, so Rewound guessed from the pings what the shooters saw, and both sides have the targets elsewhere. Log viewMs with each shot."),
        LEVEL(
                "Rewound finds a hit where both sides have none. The trace probably leaves out a wall: add the level as obstacle records, or blockedAt to each shot."),
        TEAM(
                "Rewound finds hits on players whom the same shooters never hit. The trace probably leaves out the teams: add team to the actors and teammates to the header. If they are spectators, name them in the shots' ignore."),
        IGNORE(
                "Both sides hit someone behind what stops the shot for Rewound. The shots probably pass through it: if it is a teammate, add team to the actors and teammates to the header; otherwise name it in the shots' ignore."),
        RADIUS(
                "Both sides hit where Rewound's ray passes close by. The shots are probably thick, or the bodies larger: add radius to the shots, or scale to the poses."),
        TIME(
                "Both sides have the targets elsewhere than Rewound. Check that poses and shots use one unit of length, that viewMs is the time that was drawn, on the poses' clock, and that a projectile has a path."),
        SHAPE(
                "Both sides have the hitboxes or the ray elsewhere than Rewound. The trace's hitboxes, or its start and end, are probably not those that the game tests.");

        private final String words;

        Gap(String words) {
            this.words = words;
        }
    }

    private TraceIncomplete() {}

    /**
     * Empty if the unconfirmed shots may be chance.
     *
     * @param shared the cause of a fitted fault that both sides have, if there is one
     * @param byFaults whether the game's own faults account for a shot, as where each side has one and they agree
     */
    public static Optional<DraftFinding> find(
            ShotSample sample, PassedActors actors, @Nullable Cause shared, Predicate<ReviewedShot> byFaults) {
        List<ReviewedShot> clear = sample.unconfirmed().shots().stream()
                .filter(shot -> depth(shot) > SceneNotTested.CLEAR_METRES && !byFaults.test(shot))
                .toList();
        boolean byChance = clear.size() * sample.unconfirmed().weight() * DISPUTES_PER_CHANCE_AGREEMENT
                <= sample.disputed().total();
        if (clear.isEmpty() || (byChance && (shared == null || shared.ofTime()))) {
            return Optional.empty();
        }
        Multiset<Gap> gaps = TreeMultiset.create();
        clear.forEach(shot -> gaps.add(gap(shot, actors, clear.size())));
        Gap gap = shared == null || gaps.contains(Gap.VIEW)
                ? Collections.max(gaps.elementSet(), Comparator.comparingInt(gaps::count))
                : gapFor(shared);
        return Optional.of(new DraftFinding(
                Cause.TRACE_INCOMPLETE,
                null,
                List.of(),
                gap.words,
                "",
                "",
                Cause.TRACE_INCOMPLETE.advice(),
                shot -> shot.review().unconfirmed(),
                TraceIncomplete::depth));
    }

    private static Gap gapFor(Cause shared) {
        return switch (shared) {
            case HITBOX_SIZE -> Gap.RADIUS;
            case REWIND_AMOUNT, WHOLE_TICKS, COVER_NOT_REWOUND -> Gap.TIME;
            default -> Gap.SHAPE;
        };
    }

    private static Gap gap(ReviewedShot shot, PassedActors actors, int unconfirmed) {
        Verdict own = shot.review().verdict();
        Verdict agreed = requireNonNull(shot.review().server());
        if (shot.review().rule() == Rule.PING_DELAY) {
            return Gap.VIEW;
        }
        boolean neverHit = own.actor() != null && !actors.everHit(shot, own.actor());
        if (neverHit && unconfirmed > 2 && shot.trace().teammates(own.actor()).isEmpty()) {
            return Gap.TEAM;
        }
        if (agreed.actor() == null) {
            return own.outcome() == Outcome.REJECTED ? Gap.TIME : Gap.LEVEL;
        }
        if (own.outcome() == Outcome.BLOCKED
                || (own.actor() != null && !own.actor().equals(agreed.actor()))) {
            return Gap.IGNORE;
        }
        return depth(shot) < NEAR_METRES ? Gap.RADIUS : Gap.TIME;
    }

    private static double depth(ReviewedShot shot) {
        return Unexplained.depth(shot, requireNonNull(shot.review().server()));
    }
}
