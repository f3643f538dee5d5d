package dev.rewound.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes text safe to show on a terminal. */
public final class Printable {
    /** Controls, line breaks, halves of characters, and the marks that reorder text, except the one that {@link UserText} adds. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u061C\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

    private Printable() {}

    /** The text, with each character that a terminal would act on spelled out as its escape. */
    public static String of(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\u%04x", (int) found.group().charAt(0))));
    }
}
