package dev.rewound.directory;

import static dev.rewound.directory.DirectoryContract.locate;
import static dev.rewound.directory.DirectoryContract.publish;
import static dev.rewound.directory.DirectoryContract.reserve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.LobbySummary;
import org.junit.jupiter.api.Test;

final class MemoryDirectoryTest {
    private final Directory directory = new MemoryDirectory();

    @Test
    void aCodeIsTakenUntilItIsWithdrawn() {
        assertThat(reserve(directory, "CODE")).isTrue();
        assertThat(reserve(directory, "CODE")).isFalse();
        assertThat(locate(directory, "CODE")).isEqualTo(new Location.Here());

        directory.withdraw("CODE");
        publish(directory, "CODE", 1, false);
        assertThat(locate(directory, "CODE")).isEqualTo(new Location.Nowhere());
    }

    @Test
    void onlyPublishedPublicLobbiesAreListedByCode() {
        for (String code : new String[] {"Z", "A", "PRIVATE", "RESERVED"}) {
            reserve(directory, code);
        }
        publish(directory, "Z", 1, false);
        publish(directory, "A", 1, false);
        publish(directory, "PRIVATE", 1, true);

        assertThat(directory.listing()).extracting(LobbySummary::getCode).containsExactly("A", "Z");
    }
}
