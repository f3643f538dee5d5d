package dev.rewound.diagnosis.finding;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A playtest's shots, sampled apart by how their results compare, so that a rare kind still shows. It belongs to one thread. */
public final class ShotSample {
    private final Reservoir disputed = new Reservoir(1000);
    private final Reservoir agreed = new Reservoir(1000);
    private final Reservoir unconfirmed = new Reservoir(500);
    private final Reservoir neverArrived = new Reservoir(500);
    private int disputedAndNeverArrived;
    private int compared;

    public void add(Trace trace, Review review) {
        compared += review.compared() ? 1 : 0;
        if (review.neverArrived()) {
            neverArrived.add(trace, review);
            disputedAndNeverArrived += review.disputed() ? 1 : 0;
        } else if (review.compared()) {
            (review.disputed() ? disputed : review.unconfirmed() ? unconfirmed : agreed).add(trace, review);
        }
    }

    /** A copy in which each shot is changed. */
    public ShotSample map(UnaryOperator<ReviewedShot> change) {
        ShotSample copy = new ShotSample();
        copy.disputed.copy(disputed, change);
        copy.agreed.copy(agreed, change);
        copy.unconfirmed.copy(unconfirmed, change);
        copy.neverArrived.copy(neverArrived, change);
        copy.disputedAndNeverArrived = disputedAndNeverArrived;
        copy.compared = compared;
        return copy;
    }

    public int compared() {
        return compared;
    }

    /** Without those that never arrived. */
    public Reservoir disputed() {
        return disputed;
    }

    public Reservoir agreed() {
        return agreed;
    }

    public Reservoir unconfirmed() {
        return unconfirmed;
    }

    public Reservoir neverArrived() {
        return neverArrived;
    }

    /** How many of the shots that never arrived are disputed. */
    public int disputedAndNeverArrived() {
        return disputedAndNeverArrived;
    }

    /** With those that never arrived. */
    public int allDisputed() {
        return disputed.total() + disputedAndNeverArrived;
    }

    /** Every kept shot that arrived. */
    public Stream<ReviewedShot> arrived() {
        return Stream.of(disputed, unconfirmed, agreed).flatMap(kind -> kind.shots().stream());
    }
}
