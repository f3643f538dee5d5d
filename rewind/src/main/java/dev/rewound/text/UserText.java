package dev.rewound.text;

import java.text.Bidi;
import java.util.regex.Pattern;

/** Names, titles, chat and whatever else a user wrote. */
public final class UserText {
    /** JavaFX knows that this mark is invisible. It can draw Unicode's newer isolate characters as boxes. */
    private static final String LEFT_TO_RIGHT_MARK = "\u200E";

    /** These would change the direction of everything after them. */
    private static final Pattern DIRECTION_CONTROLS = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

    private UserText() {}

    /**
     * The text, for use inside a longer left-to-right line. A name in Hebrew or Arabic would otherwise pull the digits,
     * punctuation and names beside it into its own right-to-left order. Other text is returned as it is.
     */
    public static String isolated(String text) {
        String plain = DIRECTION_CONTROLS.matcher(text).replaceAll("");
        return Bidi.requiresBidi(plain.toCharArray(), 0, plain.length())
                ? LEFT_TO_RIGHT_MARK + plain + LEFT_TO_RIGHT_MARK
                : plain;
    }
}
