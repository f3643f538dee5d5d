package dev.rewound.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ?Key=Value?Key=Value} part of an address or a travel URL, with percent-encoding. */
public final class OptionText {
    private static final Splitter OPTIONS = Splitter.on(CharMatcher.anyOf("?&")).omitEmptyStrings();
    private static final Escaper ESCAPER = new PercentEscaper("-_.~", false);
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private OptionText() {}

    /**
     * Reads options in order. A key without {@code =} has an empty value, and the last of a repeated key wins. A
     * {@code +}, and a {@code %} that encodes no character, stand for themselves, as someone who types them means.
     */
    public static Map<String, String> parse(String text) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String option : OPTIONS.split(text)) {
            int equals = option.indexOf('=');
            String key = decode((equals < 0 ? option : option.substring(0, equals)).strip());
            if (key.isEmpty()) {
                throw new IllegalArgumentException("An option has no name: write each as ?Key=Value.");
            }
            options.put(key, equals < 0 ? "" : decode(option.substring(equals + 1)));
        }
        return options;
    }

    /** Each option with its leading {@code ?}. */
    public static String print(Map<String, String> options) {
        var text = new StringBuilder();
        options.forEach((key, value) ->
                text.append('?').append(encode(key)).append(value.isEmpty() ? "" : "=" + encode(value)));
        return text.toString();
    }

    private static String encode(String text) {
        // The trip through bytes replaces half of a surrogate pair, which the escaper refuses.
        return ESCAPER.escape(new String(text.getBytes(UTF_8), UTF_8));
    }

    private static String decode(String text) {
        return ESCAPES.matcher(text).replaceAll(run -> {
            String decoded = URLDecoder.decode(run.group(), UTF_8);
            return Matcher.quoteReplacement(decoded.contains("\ufffd") ? run.group() : decoded);
        });
    }
}
