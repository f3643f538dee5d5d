package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.record.Side;
import java.util.List;

/** The client reports another view time than the one that it drew. */
enum ClientView implements Fault {
    SHIFT(0),
    WITHOUT_DELAY(0),
    WITHOUT_ONE_WAY(1),
    DRAWS_EARLIER_TICK(1),
    DRAWS_LATER_TICK(1),
    DRAWS_NEAREST_TICK(1.5);

    private static final List<Parameter> LATE = List.of(Parameter.ms("late", -500, 500));

    private final double rarity;

    ClientView(double rarity) {
        this.rarity = rarity;
    }

    @Override
    public Cause cause() {
        return Cause.CLIENT_VIEW;
    }

    @Override
    public List<Parameter> parameters() {
        return this == SHIFT ? LATE : List.of();
    }

    @Override
    public double rarity() {
        return rarity;
    }

    @Override
    public Moment moment(Moment moment, ActorInShot at, double[] values) {
        double reportedMs = moment.timeMs();
        return Moment.at(
                switch (this) {
                    case SHIFT -> reportedMs - values[0];
                    case WITHOUT_DELAY -> reportedMs - at.shot().times().interpolationMs();
                    case WITHOUT_ONE_WAY -> reportedMs - at.shot().times().pingMs() / 2;
                    case DRAWS_EARLIER_TICK -> WholeTicks.EARLIER.round(reportedMs, at);
                    case DRAWS_LATER_TICK -> WholeTicks.LATER.round(reportedMs, at);
                    case DRAWS_NEAREST_TICK -> WholeTicks.NEAREST.round(reportedMs, at);
                });
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return switch (this) {
            case SHIFT ->
                "The client reports a view time " + Unit.MS.words(values[0]) + (values[0] > 0 ? " after" : " before")
                        + " the one that it drew" + scope;
            case WITHOUT_DELAY -> "The client reports a view time that leaves out the interpolation delay" + scope;
            case WITHOUT_ONE_WAY -> "The client reports a view time that is late by the one-way latency" + scope;
            case DRAWS_EARLIER_TICK, DRAWS_LATER_TICK, DRAWS_NEAREST_TICK ->
                "The client tests its shots against a whole tick" + scope + ", and reports a view time between two";
        };
    }
}
