package dev.rewound.correctgame;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Judges 100,000 shots of 100 correct games, and fails if any is disputed or unconfirmed. Their logs are then kept. {@code
 * -Dseed=N} and {@code -Dmatches=N} change the games.
 */
public final class CorrectGames {
    private CorrectGames() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("correct-games");
        CorrectPlaytest playtest =
                new CorrectPlaytest(Long.getLong("seed", 1), Integer.getInteger("matches", 100), 1000, folder);
        playtest.counts.forEachEntry((kind, count) -> System.out.println(kind + ": " + count));
        System.out.println("disputed, unconfirmed or warned of: " + playtest.accusations.size());
        if (!playtest.accusations.isEmpty()) {
            playtest.accusations.forEach(System.out::println);
            System.out.println("The logs are in " + folder);
            System.exit(1);
        }
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
