package dev.rewound.ui.inspector.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.rewind.Outcome;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotQueryTest {
    private static final double START_MS = 1.8e12;
    private static final List<ShotRow> ROWS = List.of(
            row(0, 218, "Player 1", "Bo", "railgun", Map.of("round", "3", "zone", "Mid Doors")),
            row(1, 226, "Player 10", "Player 1", "rocket", Map.of("round", "13")),
            row(2, 3725, "Bo", "team:red", "railgun", Map.of()));

    private static ShotRow row(
            int index, double seconds, String shooter, String target, String weapon, Map<String, String> fields) {
        return new ShotRow(
                index,
                "s" + index,
                START_MS + seconds * 1000,
                "id" + index,
                shooter,
                index == 0 ? "Blue" : "Green",
                "",
                target,
                "head",
                Outcome.HIT,
                Outcome.HIT,
                0,
                0,
                false,
                ShotKind.HIT,
                weapon,
                "",
                fields,
                null,
                null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3:40                    | s0
            3:43                    | s0 s1
            3:46.0                  | s1
            3:39-3:46               | s1
            1:02:05                 | s2
            62:05 weapon:RAIL       | s2
            bo                      | s0 s2
            shooter:bo              | s2
            Shooter: bo             | s2
            shooter:"Player 1"      | s0
            shooter:id1             | s1
            target:player           | s1
            weapon:                 | s0 s1 s2
            round:3                 | s0
            round:                  | s0 s1
            zone:doors              | s0
            "mid doors"             | s0
            team:red                | s2
            team:blue               | s0
            complained              | s1
            nosuch:3                | ''
            shooter:"Player 10      | s1
            """)
    void findsTheShotThatAPlayerComplainedOf(String search, String expected) {
        assertThat(ROWS.stream()
                        .filter(ShotQuery.parse(search, START_MS, row -> row.index() == 1 ? "Ada complained" : null))
                        .map(ShotRow::id)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }
}
