package dev.rewound.cli;

import dev.rewound.text.Typos;
import java.io.File;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Tells a mistyped command from the name of a host or a file. */
final class CommandTypos {
    private CommandTypos() {}

    /** The command that this word misses by one typo, unless the word is a command or a file. */
    static Optional<String> meant(String word, Collection<String> commands) {
        if (commands.contains(word) || !word.matches("\\p{Alpha}+") || new File(word).exists()) {
            return Optional.empty();
        }
        String typed = word.toLowerCase(Locale.ROOT);
        return commands.stream()
                .filter(command -> Typos.oneApart(typed, command))
                .findFirst();
    }
}
