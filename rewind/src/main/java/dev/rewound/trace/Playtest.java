package dev.rewound.trace;

import java.util.List;

/**
 * All the matches that some files hold.
 *
 * @param matches at least one, which may be empty
 * @param generation while files are followed, it changes when these matches replace the earlier ones and do not continue
 *     them, as when a game has started its file afresh
 */
public record Playtest(List<Trace> matches, long generation) {
    public static Playtest of(Trace match) {
        return new Playtest(List.of(match), 0);
    }

    /** What reading found wrong with the files, each once. */
    public List<String> warnings() {
        return matches.stream()
                .flatMap(match -> match.warnings().stream())
                .distinct()
                .toList();
    }
}
