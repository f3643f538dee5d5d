package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.record.Side;
import java.util.List;

/** The server rewinds by a wrong time that depends on one number. */
enum RewindFormula implements Fault {
    SHIFT(0, Parameter.ms("tooLittle", -1000, 1000)),
    CAP(0.5, Parameter.ms("cap", 0, 1000)),
    FIXED(0.3, Parameter.ms("rewind", 0, 1000)),
    PING_PLUS(1, Parameter.ms("added", -100, 400)),
    ONE_WAY_PLUS(1.5, Parameter.ms("added", -50, 400)),
    PING_SHARE(1.5, new Parameter("pingShare", Unit.RATIO, 0, 1, 3, 0.1)),
    SHARE(1.5, new Parameter("share", Unit.RATIO, 0.05, 1, 3, 0.05));

    private final double rarity;

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of numbers.
    private final Parameter parameter;

    RewindFormula(double rarity, Parameter parameter) {
        this.rarity = rarity;
        this.parameter = parameter;
    }

    @Override
    public Cause cause() {
        return Cause.REWIND_AMOUNT;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(parameter);
    }

    @Override
    public double rarity() {
        return rarity;
    }

    @Override
    public double pingShare() {
        return this == CAP || this == FIXED ? 0 : this == ONE_WAY_PLUS ? 0.5 : 1;
    }

    @Override
    public int stage() {
        return this == CAP ? 2 : this == SHIFT ? 1 : 0;
    }

    @Override
    public Moment moment(Moment moment, ActorInShot at, double[] values) {
        double value = values[0];
        double pingMs = at.shot().times().pingMs();
        double delayMs = at.shot().times().interpolationMs();
        return switch (this) {
            case SHIFT -> at.moment(moment.timeMs() + value);
            case CAP -> moment.timeMs() >= at.arrivalMs() - value ? moment : at.moment(at.arrivalMs() - value);
            case FIXED -> at.moment(at.arrivalMs() - value);
            case PING_PLUS -> pingMs > 0 ? at.moment(at.arrivalMs() - pingMs - value) : moment;
            case ONE_WAY_PLUS -> pingMs > 0 ? at.moment(at.arrivalMs() - pingMs / 2 - value) : moment;
            case PING_SHARE -> pingMs > 0 ? at.moment(at.arrivalMs() - value * pingMs - delayMs) : moment;
            case SHARE -> at.moment(at.arrivalMs() - value * (at.arrivalMs() - at.viewMs()));
        };
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        double value = values[0];
        String amount = parameter.unit().words(value);
        String added = (value < 0 ? " less " : " plus ") + amount;
        return "The server rewinds "
                + switch (this) {
                    case SHIFT -> amount + (value > 0 ? " too little" : " too much") + scope;
                    case CAP -> "at most " + amount + scope + ", though shooters saw further back";
                    case FIXED -> "a fixed " + amount + scope + ", whatever the shooter saw";
                    case PING_PLUS -> "by the ping" + added + scope + ", and not to the time that the shooter drew";
                    case ONE_WAY_PLUS ->
                        "by the one-way latency" + added + scope + ", and not to the time that the shooter drew";
                    case PING_SHARE ->
                        "by " + amount + " of the ping, plus the interpolation delay" + scope
                                + ", where the whole round trip is needed";
                    case SHARE -> amount + " as far as the shooter saw" + scope;
                };
    }
}
