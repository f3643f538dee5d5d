package dev.rewound.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HomeTest {
    private static final Path USER = Path.of("ada").toAbsolutePath();

    @Test
    void isTheSystemsUsualPlaceUnlessOverridden() {
        assertThat(Home.folder(Map.of("REWOUND_HOME", ""), "Linux", USER))
                .isEqualTo(USER.resolve(".local/share/rewound"));
        assertThat(Home.folder(Map.of(), "Mac OS X", USER))
                .isEqualTo(USER.resolve("Library/Application Support/Rewound"));
        assertThat(Home.folder(Map.of("APPDATA", USER.toString()), "Windows 11", USER))
                .isEqualTo(USER.resolve("Rewound"));
        assertThat(Home.folder(Map.of("REWOUND_HOME", USER.toString()), "Linux", USER))
                .isEqualTo(USER);
    }
}
