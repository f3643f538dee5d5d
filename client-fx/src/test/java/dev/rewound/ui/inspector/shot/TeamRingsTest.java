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
                {"actor":{"id":"a","team":"attackers","hitboxes":[{"name":"body","sphere":{"center":[0,0,0],"radius":1}}]}}
                {"actor":{"id":"b","team":"Blue","hitboxes":[{"name":"body","sphere":{"center":[0,0,0],"radius":1}}]}}
                {"actor":{"id":"c","team":"yellow","hitboxes":[{"name":"body","sphere":{"center":[0,0,0],"radius":1}}]}}
                """;
        Path file = Files.writeString(folder.resolve("teams.jsonl"), lines);
        InspectorFixture fixture = new InspectorFixture();
        fixture.open(FileSource.of(List.of(file), fixture.workers));

        assertThat(TeamRings.of(fixture.model.state.trace.get()))
                .isEqualTo(
                        Map.of("attackers", ColorRole.SUCCESS, "Blue", ColorRole.ACCENT, "yellow", ColorRole.WARNING));
    }
}
