package dev.rewound.snapshot;

import java.util.Arrays;

/** What both ends expect of one player in the next snapshot. Only the errors of this forecast are sent. */
final class Forecast {
    private static final int LIFE = Field.ALL.length - 1;

    final int seat;
    final int[] values = new int[Field.ALL.length];
    final int[] changes = new int[Field.ALL.length];

    Forecast(int seat) {
        this.seat = seat;
    }

    /** The forecasts for these seats: those that go on, and new ones. Both lists are in order of seat. */
    static Forecast[] forSeats(Forecast[] earlier, int[] seats) {
        Forecast[] forecasts = new Forecast[seats.length];
        int old = 0;
        for (int i = 0; i < seats.length; i++) {
            while (old < earlier.length && earlier[old].seat < seats[i]) {
                old++;
            }
            forecasts[i] =
                    old < earlier.length && earlier[old].seat == seats[i] ? earlier[old] : new Forecast(seats[i]);
        }
        return forecasts;
    }

    /** Turns actual values into this forecast's errors, in place. */
    void subtractFrom(int[] actual) {
        for (int i = 0; i < actual.length; i++) {
            actual[i] = Field.ALL[i].wrap(actual[i] - expected(i));
        }
    }

    /** Moves on by one snapshot, given the errors. */
    void correct(int[] errors) {
        for (int i = 0; i < errors.length; i++) {
            Field field = Field.ALL[i];
            int value = field.wrap(expected(i) + errors[i]);
            changes[i] = field.predictionOrder == 2 ? field.wrap(value - values[i]) : 0;
            values[i] = value;
        }
        if (errors[LIFE] != 0) {
            Arrays.fill(changes, 0);
        }
    }

    private int expected(int index) {
        return Field.ALL[index].predictionOrder == 0 ? 0 : values[index] + changes[index];
    }
}
