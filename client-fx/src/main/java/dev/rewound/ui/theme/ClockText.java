package dev.rewound.ui.theme;

/** A length of time as a clock shows it: minutes and seconds, with hours where there are any. */
public final class ClockText {
    private ClockText() {}

    public static String ofSeconds(long seconds) {
        String minutes =
                seconds < 3600 ? Long.toString(seconds / 60) : seconds / 3600 + ":" + padded(seconds / 60 % 60, 100);
        return minutes + ":" + padded(seconds % 60, 100);
    }

    /** With up to three decimals of a second. */
    public static String ofMillis(double ms, int decimals) {
        long rounded = Math.round(Math.max(0, ms));
        return ofSeconds(rounded / 1000)
                + (decimals == 0 ? "" : "." + padded(rounded % 1000, 1000).substring(0, decimals));
    }

    private static String padded(long value, int limit) {
        return Long.toString(limit + value).substring(1);
    }
}
