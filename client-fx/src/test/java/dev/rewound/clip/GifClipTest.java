package dev.rewound.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifClipTest {
    @Test
    void aClipThatIsCancelledLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("clip.gif"), "old");

        assertThatThrownBy(() -> GifClip.write(file, 5, index -> {
                    if (index == 3) {
                        throw new InterruptedIOException();
                    }
                    return new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
                }))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
