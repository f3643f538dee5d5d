package dev.rewound.dial;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rewound.link.Direction;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkSourceTest {
    @Test
    void itOpensAProfileValuesOrAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rtt=5 at home.txt"), "ms,up_ms,down_ms\n0,7,9\n");
        assertThat(LinkSource.open("WiFi")).isEqualTo(LinkProfile.WIFI.link());
        assertThat(LinkSource.open("rtt=80")).isEqualTo(Link.parse("80 ms"));
        assertThat(LinkSource.open(file.toString()).delayMicros(Direction.DOWN, 0, new SplittableRandom(1)))
                .isEqualTo(9_000);
    }

    @Test
    void aFileThatCannotBeALinkIsNamed(@TempDir Path folder) throws IOException {
        Path huge = Files.write(folder.resolve("huge.csv"), new byte[(16 << 20) + 1]);
        assertRefused("missing.csv", "There is no link file missing.csv.");
        assertRefused(folder.toString(), "is a folder");
        assertRefused(huge.toString(), "16 MB");
    }

    private static void assertRefused(String text, String sentence) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LinkSource.open(text))
                .withMessageContaining(sentence);
    }

    @Test
    void aFileFromPowerShellGivesTheSameLink(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "\ufeffms,up_ms,down_ms\r\n0,7,9\r\n", UTF_16LE);
        assertThat(LinkSource.read(file).delayMicros(Direction.DOWN, 0, new SplittableRandom(1)))
                .isEqualTo(9_000);
    }
}
