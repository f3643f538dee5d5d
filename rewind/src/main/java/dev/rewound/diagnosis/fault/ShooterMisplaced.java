package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.Arrays;
import java.util.List;

/**
 * One side fires from where the shooter stands at another time.
 *
 * @param logged the time at which the shooter stood at the logged start
 * @param used the time at which this side has the shooter
 */
record ShooterMisplaced(When logged, When used) implements Fault {
    static final List<ShooterMisplaced> ALL = Arrays.stream(When.values())
            .flatMap(logged -> Arrays.stream(When.values())
                    .filter(used -> used != logged)
                    .map(used -> new ShooterMisplaced(logged, used)))
            .toList();

    enum When {
        VIEW("at the view time, as if the shooter were rewound too"),
        FIRING("at the time of firing"),
        ARRIVAL("when the shot arrives");

        private final String words;

        When(String words) {
            this.words = words;
        }

        private Moment of(ShotSetup shot) {
            return switch (this) {
                case VIEW -> shot.view();
                case FIRING -> Moment.at(shot.times().likelyFiredMs());
                case ARRIVAL -> Moment.at(shot.times().newestMs());
            };
        }
    }

    @Override
    public Cause cause() {
        return Cause.MUZZLE;
    }

    @Override
    public double rarity() {
        return 2;
    }

    @Override
    public Ray ray(Ray ray, ShotSetup shot, double[] values) {
        Pose from = shot.shooterAt(logged.of(shot));
        Pose to = shot.shooterAt(used.of(shot));
        return from == null || to == null
                ? ray
                : new Ray(ray.start().plus(to.position().minus(from.position())), ray.direction(), ray.length());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return Phrases.subject(side) + " fires from where the shooter stands " + used.words + scope
                + ", and not from the start in the trace";
    }
}
