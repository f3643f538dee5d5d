package dev.rewound.correctgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectGameTest {
    @Test
    void noShotOfACorrectGameIsDisputedOrUnconfirmed(@TempDir Path folder) throws IOException {
        CorrectPlaytest playtest = new CorrectPlaytest(1, 8, 150, folder);
        assertThat(playtest.accusations).isEmpty();
        assertThat(playtest.counts.count("matches")).isEqualTo(8);
        assertThat(playtest.counts.count("shots")).isEqualTo(1200);
        assertThat(playtest.counts)
                .contains("hit", "miss", "blocked", "unjudged", "with several hits", "hit by a path");
    }
}
