package dev.rewound.serve;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the passwords among a command's arguments, so that no message repeats one. */
public final class Passwords {
    private static final String MASK = "***";

    /** What stands before the @ of a URL, even a mistyped one. */
    private static final Pattern CREDENTIALS = Pattern.compile("(?s)(://(?!/)|(?<![^=/]):).+@");

    private static final Pattern NAMED = Pattern.compile("(?is)([?&-]\\s*pass(?:word)?\\s*=).+");
    private static final Pattern OPTION = Pattern.compile("(?i)-+pass(word)?");

    private Passwords() {}

    static boolean in(String argument) {
        return CREDENTIALS.matcher(argument).find() || NAMED.matcher(argument).find();
    }

    /** The message without the passwords of these arguments. */
    public static String masked(String message, List<String> arguments) {
        String masked = message;
        String previous = "";
        for (String argument : arguments) {
            Matcher credentials = CREDENTIALS.matcher(argument);
            if (credentials.find()) {
                masked = masked.replace(credentials.group(), credentials.group(1) + MASK + "@");
            }
            Matcher named = NAMED.matcher(argument);
            if (named.find()) {
                masked = masked.replace(named.group(), named.group(1) + MASK);
            }
            if (OPTION.matcher(previous).matches()) {
                masked = masked.replace("'" + argument + "'", "'" + MASK + "'");
            }
            previous = argument;
        }
        return masked;
    }
}
