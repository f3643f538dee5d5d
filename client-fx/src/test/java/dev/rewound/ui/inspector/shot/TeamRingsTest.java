package dev.rewound.ui.inspector.shot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.source.FileSource;
import dev.rewound.ui.stage.scene.ColorRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamRingsTest {
    @Test
    void aTeamDoesNotGetTheColourThatAnotherIsNamedAfter(@TempDir Path folder) throws IOException {
        String lines = """
                {"header":{"version":1}}
                {"actor":{"id":"a","team":"attackers"}}
                {"actor":{"id":"b","team":"Blue"}}
                {"actor":{"id":"c","team":"yellow"}}
                {"pose":{"actor":"a","timeMs":0,"position":[0,0,0]}}
                {"pose":{"actor":"b","timeMs":0,"position":[0,0,0]}}
                {"pose":{"actor":"c","timeMs":0,"position":[0,0,0]}}
                """;
        Path file = Files.writeString(folder.resolve("teams.jsonl"), lines);
        InspectorFixture fixture = new InspectorFixture();
        fixture.open(FileSource.of(List.of(file), fixture.workers));

        assertThat(TeamRings.of(fixture.model.trace().get()))
                .isEqualTo(
                        Map.of("attackers", ColorRole.SUCCESS, "Blue", ColorRole.ACCENT, "yellow", ColorRole.WARNING));
    }
}
