package dev.rewound.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HomeTest {
    private static final Path USER = Path.of("ada").toAbsolutePath();

    @Test
    void isTheSystemsUsualPlaceUnlessOverridden() {
        assertThat(Home.folder(Map.of("REWOUND_HOME", ""), "Linux", USER.toString()))
                .isEqualTo(USER.resolve(".local/share/rewound"));
        assertThat(Home.folder(Map.of(), "Mac OS X", USER.toString()))
                .isEqualTo(USER.resolve("Library/Application Support/Rewound"));
        assertThat(Home.folder(Map.of("APPDATA", USER.toString()), "Windows 11", USER.toString()))
                .isEqualTo(USER.resolve("Rewound"));
        assertThat(Home.folder(Map.of("REWOUND_HOME", USER.toString()), "Linux", USER.toString()))
                .isEqualTo(USER);
    }

    @Test
    void aNameThatIsNoPathIsExplainedAndCanBeOverridden() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Home.folder(Map.of(), "Linux", "/home/\0"))
                .withMessageContaining("REWOUND_HOME");
        assertThat(Home.folder(Map.of("REWOUND_HOME", USER.toString()), "Linux", "/home/\0"))
                .isEqualTo(USER);
    }
}
