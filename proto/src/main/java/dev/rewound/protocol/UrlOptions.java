package dev.rewound.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedMap;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The {@code ?Key=Value?Key=Value} part of an address or a travel URL. Keys ignore case, {@code &} may stand for a
 * later {@code ?}, and {@code %3F} and the like stand for the characters that would end a key or a value.
 */
public final class UrlOptions {
    private static final Splitter OPTIONS =
            Splitter.on(CharMatcher.anyOf("?&")).trimResults().omitEmptyStrings();
    private static final Splitter KEY_AND_VALUE = Splitter.on('=').limit(2).trimResults();
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern SPECIAL = Pattern.compile("[?&=#%\\p{Z}\\p{Cc}]");

    private UrlOptions() {}

    /** A key with no value has the empty one. Of a repeated key, the last value counts. */
    public static ImmutableSortedMap<String, String> parse(String text) {
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String option : OPTIONS.split(text)) {
            List<String> parts = KEY_AND_VALUE.splitToList(option);
            options.put(unescaped(parts.get(0)), parts.size() > 1 ? unescaped(parts.get(1)) : "");
        }
        return checked(options);
    }

    /** The options with keys that ignore case, unless they pass a limit. */
    public static ImmutableSortedMap<String, String> checked(Map<String, String> options) {
        if (options.size() > Limits.OPTIONS) {
            throw Refusals.limit("There can be at most " + Limits.OPTIONS + " options.");
        }
        TreeMap<String, String> checked = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.forEach((key, value) -> {
            if (key.isEmpty()) {
                throw Refusals.badRequest("An option needs a name before its \"=\".");
            }
            Limits.checkLength("An option's name", key, Limits.OPTION_KEY_LENGTH);
            Limits.checkLength("An option's value", value, Limits.OPTION_VALUE_LENGTH);
            checked.put(key, value);
        });
        return ImmutableSortedMap.copyOfSorted(checked);
    }

    public static String format(Map<String, String> options) {
        return options.entrySet().stream()
                .map(option -> "?" + escaped(option.getKey())
                        + (option.getValue().isEmpty() ? "" : "=" + escaped(option.getValue())))
                .collect(Collectors.joining());
    }

    /** A % that begins no escape, and a +, stand for themselves, as people type them. */
    private static String unescaped(String text) {
        return ESCAPES.matcher(text).replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)));
    }

    private static String escaped(String text) {
        return SPECIAL.matcher(text)
                .replaceAll(special -> URLEncoder.encode(special.group(), UTF_8).replace("+", "%20"));
    }
}
