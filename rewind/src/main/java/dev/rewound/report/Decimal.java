package dev.rewound.report;

/**
 * Writes a number with at most six decimals, three once it is as large as a Unix time, and no exponent. It is written out
 * here because the JDK's ways take longer than all the rest of a row.
 */
final class Decimal {
    static final int MOST_CHARS = 24;

    private Decimal() {}

    static String of(double value) {
        char[] text = new char[MOST_CHARS];
        int at = write(value, text);
        return new String(text, at, MOST_CHARS - at);
    }

    /** Writes at the end of an array, and returns where the number starts. */
    static int write(double value, char[] text) {
        int scale = Math.abs(value) < 1e8 ? 6 : Math.abs(value) < 1e15 ? 3 : 0;
        long digits = Math.round(value * (scale == 6 ? 1e6 : scale == 3 ? 1e3 : 1));
        int at = text.length;
        for (long rest = Math.abs(digits); rest != 0 || scale >= 0; rest /= 10, scale--) {
            if (scale == 0 && at < text.length) {
                text[--at] = '.';
            }
            if (scale <= 0 || at < text.length || rest % 10 != 0) {
                text[--at] = (char) ('0' + rest % 10);
            }
        }
        if (digits < 0) {
            text[--at] = '-';
        }
        return at;
    }
}
