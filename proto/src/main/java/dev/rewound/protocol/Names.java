package dev.rewound.protocol;

import dev.rewound.v1.Refusal.Reason;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The rules for names and other text that one player writes and others read. */
public final class Names {
    public static final String DEFAULT = "Player";

    /** Line breaks, terminal escapes and changes of direction could forge the text around a name. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

    /** Spaces, format characters, variation selectors, and the letters and symbols that are drawn blank. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Z}\\p{Cc}\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5"
                    + "\\u180B-\\u180F\\u2065\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0\\uFFF0-\\uFFF8\\x{1D159}\\x{E0000}-\\x{E0FFF}]");

    private Names() {}

    /** The text as one line, otherwise unchanged; empty if nothing in it can be seen. */
    public static String clean(String text) {
        return key(text).isEmpty() ? "" : CONTROLS.matcher(text).replaceAll(" ").strip();
    }

    /** The name that a player who asks for this one gets, before it is made {@link #distinct}. */
    public static String accepted(String wanted) {
        String name = clean(wanted);
        if (name.codePointCount(0, name.length()) > Limits.NAME_LENGTH) {
            throw Refusals.refuse(Reason.BAD_NAME, "A name can have at most " + Limits.NAME_LENGTH + " characters.");
        }
        return name.isEmpty() ? DEFAULT : name;
    }

    /** Equal for names that differ only by case, width, spacing or invisible characters. */
    public static String key(String name) {
        String visible = INVISIBLE.matcher(name).replaceAll("");
        return Normalizer.normalize(visible, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** The name, numbered if need be so that it cannot pass as any of those taken. */
    public static String distinct(String name, Collection<String> taken) {
        Set<String> keys = taken.stream().map(Names::key).collect(Collectors.toSet());
        String candidate = name;
        for (int number = 2; keys.contains(key(candidate)); number++) {
            String suffix = " (" + number + ")";
            int kept = Math.min(name.codePointCount(0, name.length()), Limits.NAME_LENGTH - suffix.length());
            candidate = name.substring(0, name.offsetByCodePoints(0, kept)) + suffix;
        }
        return candidate;
    }
}
