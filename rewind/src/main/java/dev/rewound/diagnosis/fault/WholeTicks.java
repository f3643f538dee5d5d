package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.record.Side;

/** The server picks one recorded pose or snapshot where the client blended two. */
enum WholeTicks implements Fault {
    EARLIER("the recorded tick before"),
    LATER("the recorded tick after"),
    NEAREST("the recorded tick nearest to"),
    EARLIER_SNAPSHOT("the snapshot before"),
    LATER_SNAPSHOT("the snapshot after"),
    NEAREST_SNAPSHOT("the snapshot nearest to");

    private final String words;

    WholeTicks(String words) {
        this.words = words;
    }

    @Override
    public Cause cause() {
        return Cause.WHOLE_TICKS;
    }

    @Override
    public double rarity() {
        return bySnapshot() ? 1 : 0.5;
    }

    private boolean bySnapshot() {
        return this == EARLIER_SNAPSHOT || this == LATER_SNAPSHOT || this == NEAREST_SNAPSHOT;
    }

    @Override
    public Moment moment(Moment moment, ActorInShot at, double[] values) {
        return Moment.at(round(moment.timeMs(), at));
    }

    double round(double timeMs, ActorInShot at) {
        double earlierMs = timeMs;
        double laterMs = timeMs;
        Cadence cadence = at.shot().trace().cadence();
        if (!bySnapshot()) {
            int index = at.actor().indexAt(timeMs);
            if (index >= 0 && index + 1 < at.actor().size()) {
                earlierMs = at.actor().timeMs(index);
                laterMs = at.actor().timeMs(index + 1);
            }
        } else if (cadence.snapshotMs() > 0) {
            earlierMs = cadence.originMs()
                    + Math.floor((timeMs - cadence.originMs()) / cadence.snapshotMs()) * cadence.snapshotMs();
            laterMs = earlierMs + cadence.snapshotMs();
        }
        return switch (this) {
            case EARLIER, EARLIER_SNAPSHOT -> earlierMs;
            case LATER, LATER_SNAPSHOT -> timeMs == earlierMs ? earlierMs : laterMs;
            case NEAREST, NEAREST_SNAPSHOT -> timeMs - earlierMs < laterMs - timeMs ? earlierMs : laterMs;
        };
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return "The server rewinds to " + words + " the shooter's view" + scope + ", where the client blended two";
    }
}
