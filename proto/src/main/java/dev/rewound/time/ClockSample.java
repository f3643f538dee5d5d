package dev.rewound.time;

/**
 * What one ping says about the offset, which is server time minus local time: it lies between {@code low} and
 * {@code high}, since neither message arrived before it was sent. Microseconds, counted from the first ping.
 *
 * @param at the local time halfway through the round trip
 * @param low the offset minus the delay from the server
 * @param high the offset plus the delay to the server
 */
record ClockSample(double at, double low, double high) {
    double middle() {
        return (low + high) / 2;
    }

    double roundTrip() {
        return high - low;
    }
}
