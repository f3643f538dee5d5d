package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Sample;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The file is never to be written again: if this fails, recordings that people have kept no longer read right. */
final class OldRecordingTest {
    @Test
    void aRecordingOfVersionOneStillHasItsPosesAndVerdicts() throws IOException {
        Trace trace;
        try (InputStream in = getClass().getResourceAsStream("version-1.rewound")) {
            trace = RecordingReader.read(in, bytes -> {});
        }

        assertThat(trace.warnings()).isEmpty();
        assertThat(trace.header().map()).isEqualTo("Yard");
        assertThat(trace.header().rule()).isEqualTo(Rule.HALF_PING);
        assertThat(trace.name("4")).isEqualTo("Di 🎯");
        Sample atFiveSeconds = trace.track("2").sample(150);
        assertThat(atFiveSeconds.timeMs()).isEqualTo(5000);
        assertThat(atFiveSeconds.position()).isEqualTo(new Vec3(-4.137, 0, -9.048));
        assertThat(atFiveSeconds.health()).isEqualTo(75);
        assertThat(trace.shots().stream()
                        .collect(Collectors.groupingBy(shot -> shot.recorded().outcome(), Collectors.counting())))
                .isEqualTo(Map.of(Outcome.HIT, 21L, Outcome.MISS, 42L, Outcome.BLOCKED, 7L, Outcome.REJECTED, 50L));
        MatchTraceTest.assertReproduced(trace);
    }
}
