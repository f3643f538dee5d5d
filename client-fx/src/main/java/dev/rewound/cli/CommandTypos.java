package dev.rewound.cli;

import com.google.common.base.Strings;
import java.io.File;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Tells a mistyped command from the name of a host or a file. */
final class CommandTypos {
    private CommandTypos() {}

    /** The command that this word misses by one slip, unless the word is a command or a file. */
    static Optional<String> meant(String word, Collection<String> commands) {
        if (commands.contains(word) || !word.matches("\\p{Alpha}+") || new File(word).exists()) {
            return Optional.empty();
        }
        String typed = word.toLowerCase(Locale.ROOT);
        return commands.stream().filter(command -> oneSlipApart(typed, command)).findFirst();
    }

    /** A slip is one letter missing, added or changed, or two neighbours swapped. */
    private static boolean oneSlipApart(String a, String b) {
        int start = Strings.commonPrefix(a, b).length();
        int end = Strings.commonSuffix(a.substring(start), b.substring(start)).length();
        String x = a.substring(start, a.length() - end);
        String y = b.substring(start, b.length() - end);
        return (x.length() <= 1 && y.length() <= 1)
                || (x.length() == 2 && y.contentEquals(new StringBuilder(x).reverse()));
    }
}
