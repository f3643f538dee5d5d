package dev.rewound.ui.inspector.table;

import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.theme.ClockText;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The columns of the shot table: what each shows and how it sorts. */
@SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
public enum ShotColumn {
    TIME("Time", ShotRow::timeMs),
    SHOOTER("Shooter", ShotRow::shooter),
    TARGET("Target", ShotRow::target),
    HITBOX("Hitbox", ShotRow::hitbox),
    OUTCOME("Outcome", ShotRow::outcomeText),
    PING("Ping", ShotRow::pingMs),
    REWIND("Rewind", ShotRow::rewindMs);

    private static final long HOUR_MS = 3_600_000;

    public final String title;
    public final Comparator<ShotRow> order;
    private final Function<ShotRow, String> text;

    ShotColumn(String title, Function<ShotRow, String> text) {
        this.title = title;
        this.text = text;
        order = Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER);
    }

    ShotColumn(String title, ToDoubleFunction<ShotRow> number) {
        this.title = title;
        text = row -> Readouts.whole(number.applyAsDouble(row));
        order = Comparator.comparingDouble(number);
    }

    /** A shot without a time is known by its id. */
    public String text(ShotRow row, double startMs) {
        if (this == TIME) {
            // The hours take the room of the decimals.
            double ms = row.timeMs() - startMs;
            return Double.isNaN(ms) ? "#" + row.id() : ClockText.ofMillis(ms, Math.round(ms) < HOUR_MS ? 2 : 0);
        }
        return text.apply(row);
    }
}
