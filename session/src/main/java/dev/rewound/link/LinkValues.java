package dev.rewound.link;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a link from typed values. A bare time is the round trip. */
final class LinkValues {
    private static final int MAX_LENGTH = 500;
    private static final List<String> KEYS =
            List.of("rtt", "jitter", "shape", "stall", "every", "loss", "burst", "reorder", "duplicate");
    private static final Pattern TIME = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(ms|s)?");
    private static final Pattern PERCENT = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)%?");
    /** A comma before a digit is part of a number, which is then refused whole instead of being misread. */
    private static final Splitter VALUES = Splitter.onPattern("[ ;]|,(?!\\d)").omitEmptyStrings();

    private LinkValues() {}

    static SyntheticLink parse(String text) {
        checkArgument(text.length() <= MAX_LENGTH, "A link's values can be %s characters at most.", MAX_LENGTH);
        String tidy = text.toLowerCase(Locale.ROOT)
                .replaceAll("(?U)[\\s\\p{Cntrl}]+", " ")
                .replaceAll(" ?= ?", "=")
                .replaceAll(" (m?s)\\b", "$1")
                .replace(" %", "%")
                .strip();
        checkArgument(
                tidy.contains("=") || TIME.matcher(tidy).matches(),
                "\"%s\" is not a link: give a profile (%s), values such as \"rtt=200 jitter=25\", or a CSV file.",
                tidy,
                Joiner.on(", ").join(LinkProfile.values()));
        Map<String, String> values = new HashMap<>();
        for (String pair : VALUES.split(tidy)) {
            int equals = pair.indexOf('=');
            String key =
                    equals >= 0 ? pair.substring(0, equals) : TIME.matcher(pair).matches() ? "rtt" : pair;
            checkArgument(KEYS.contains(key), "A link has no value \"%s\": it takes %s.", key, String.join(", ", KEYS));
            checkArgument(values.put(key, pair.substring(equals + 1)) == null, "The link's %s is given twice.", key);
        }
        checkArgument(
                values.containsKey("stall") || !values.containsKey("every"),
                "A link's every needs a stall, such as \"stall=400 every=20s\".");
        return new SyntheticLink(
                micros(values, "rtt", 0),
                micros(values, "jitter", 0),
                shape(values.getOrDefault("shape", "uniform")),
                micros(values, "stall", 0),
                micros(values, "every", SyntheticLink.DEFAULT_STALL_EVERY_MICROS),
                new PacketFaults(
                        percent(values, "loss"),
                        micros(values, "burst", 0),
                        percent(values, "reorder"),
                        percent(values, "duplicate")));
    }

    private static double percent(Map<String, String> values, String key) {
        String value = values.getOrDefault(key, "0");
        Matcher percent = PERCENT.matcher(value);
        checkArgument(percent.matches(), "A link's %s must be a percentage such as 5 or 0.5%, not \"%s\".", key, value);
        return Double.parseDouble(percent.group(1));
    }

    private static long micros(Map<String, String> values, String key, long defaultMicros) {
        String value = values.get(key);
        if (value == null) {
            return defaultMicros;
        }
        Matcher time = TIME.matcher(value);
        checkArgument(time.matches(), "A link's %s must be a time such as 40, 12.5ms or 2s, not \"%s\".", key, value);
        return Math.round(Double.parseDouble(time.group(1)) * ("s".equals(time.group(2)) ? 1e6 : 1e3));
    }

    private static Jitter shape(String name) {
        return Arrays.stream(Jitter.values())
                .filter(shape -> shape.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "A link's shape must be uniform, exponential or bell, not \"" + name + "\"."));
    }
}
