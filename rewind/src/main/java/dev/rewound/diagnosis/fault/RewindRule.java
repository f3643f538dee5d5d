package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.trace.record.Side;

/** The server works out the rewind from the ping and the interpolation delay in a wrong way that has no number to fit. */
enum RewindRule implements Fault {
    PING(0, "rewinds by the ping alone%s, and leaves out the interpolation delay"),
    VIEW_WITHOUT_DELAY(0.2, "leaves the interpolation delay out of its rewind%s"),
    DELAY_TWICE(0.5, "rewinds too much by the interpolation delay%s, as if it subtracted the delay twice"),
    DELAY_ONLY(1, "rewinds by the interpolation delay alone%s, and leaves out the ping"),
    ONE_WAY(0.5, "rewinds by the one-way latency alone%s, and leaves out the other way and the interpolation delay"),
    ONE_WAY_AND_DELAY(
            0.3, "rewinds by the one-way latency and the interpolation delay%s, where the whole round trip is needed"),
    VIEW_LESS_ONE_WAY(1, "rewinds too much by the one-way latency%s"),
    VIEW_PLUS_ONE_WAY(1, "rewinds too little by the one-way latency%s"),
    PING_TWICE(1, "rewinds too much by the ping%s, as if it subtracted the ping twice"),
    PING_AND_DELAY(
            1,
            "estimates the rewind from the ping and the interpolation delay%s, in place of the time that the shooter drew"),
    TIME_FIRED(1, "rewinds to the time of firing%s, and not to the earlier time that the shooter drew"),
    RULE_PING_DELAY(
            1.5, "rewinds by the rule ping-delay%s: the ping and the interpolation delay, rounded to a whole snapshot"),
    RULE_HALF_PING(
            2,
            "rewinds by the rule half-ping%s: to the time of firing less the one-way latency, between transforms saved every 100 ms");

    private final double rarity;
    private final String words;

    RewindRule(double rarity, String words) {
        this.rarity = rarity;
        this.words = words;
    }

    @Override
    public Cause cause() {
        return Cause.REWIND_AMOUNT;
    }

    @Override
    public double rarity() {
        return rarity;
    }

    @Override
    public double pingShare() {
        return switch (this) {
            case DELAY_ONLY -> 0;
            case ONE_WAY, ONE_WAY_AND_DELAY, VIEW_PLUS_ONE_WAY, TIME_FIRED -> 0.5;
            case VIEW_LESS_ONE_WAY -> 1.5;
            case PING_TWICE -> 2;
            default -> 1;
        };
    }

    @Override
    public Moment moment(Moment moment, ActorInShot at, double[] values) {
        ShotTimes times = at.shot().times();
        double pingMs = times.pingMs();
        double delayMs = times.interpolationMs();
        // A rule that needs a number which the trace lacks cannot be tested.
        boolean ping = pingMs > 0;
        boolean delay = delayMs > 0;
        return switch (this) {
            case PING -> ping ? at.moment(at.arrivalMs() - pingMs) : moment;
            case VIEW_WITHOUT_DELAY -> at.moment(at.viewMs() + delayMs);
            case DELAY_TWICE -> at.moment(at.viewMs() - delayMs);
            case DELAY_ONLY -> delay ? at.moment(at.arrivalMs() - delayMs) : moment;
            case ONE_WAY -> ping ? at.moment(at.arrivalMs() - pingMs / 2) : moment;
            case ONE_WAY_AND_DELAY -> ping && delay ? at.moment(at.arrivalMs() - pingMs / 2 - delayMs) : moment;
            case VIEW_LESS_ONE_WAY -> at.moment(at.viewMs() - pingMs / 2);
            case VIEW_PLUS_ONE_WAY -> at.moment(at.viewMs() + pingMs / 2);
            case PING_TWICE -> at.moment(at.viewMs() - pingMs);
            case PING_AND_DELAY -> ping && delay ? at.moment(at.arrivalMs() - pingMs - delayMs) : moment;
            case TIME_FIRED -> times.firedMs() == null ? moment : at.moment(times.firedMs() + at.laterMs());
            case RULE_PING_DELAY -> ping && at.laterMs() == 0 ? by(Rule.PING_DELAY, at) : moment;
            case RULE_HALF_PING -> ping && at.laterMs() == 0 ? by(Rule.HALF_PING, at) : moment;
        };
    }

    private static Moment by(Rule rule, ActorInShot at) {
        return rule.moment(at.shot().times(), at.shot().trace().cadence());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return "The server " + words.replace("%s", scope);
    }
}
