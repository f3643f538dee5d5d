package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Protocol;
import dev.rewound.replay.GameDescription;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are never to be written again: if this fails, recordings that people have kept no longer read right. */
final class OldRecordingTest {
    @ParameterizedTest
    @ValueSource(strings = {"version-1.rewound", "version-2.rewound"})
    void aKeptRecordingStillHasItsPosesAndVerdicts(String name) throws IOException {
        Trace trace;
        try (InputStream in = getClass().getResourceAsStream(name)) {
            trace = RecordingReader.FORMAT.read(in);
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
        assertThat(digestOfVerdicts(trace)).as("what Rewound 0.1.0 gives").isEqualTo("52ce4ec1197bb95c");
    }

    @Test
    void theGameOfFormatOneNeverChanges() throws IOException {
        Hasher all = Hashing.sha256().newHasher();
        for (String map : List.of("Arena", "Yard", "ClockLab")) {
            all.putBytes(Resources.toByteArray(
                    Resources.getResource(GameDescription.class, "format-1/" + map + ".binpb.gz")));
        }
        assertThat(all.hash().toString()).startsWith("efd182b952c41640");
    }

    /** A client of protocol 1 ignores the header's description, and judges by the game that it was built with. */
    @ParameterizedTest
    @ValueSource(strings = {"Arena", "Yard", "ClockLab"})
    void aGameThatDiffersFromFormatOnesNeedsANewProtocolVersion(String map) {
        MatchHeader old = MatchHeader.newBuilder()
                .setWorld(World.newBuilder().setUrl(map))
                .build();
        MatchHeader now = old.toBuilder()
                .setGameDescription(GameDescription.of(GameMap.named(map).orElseThrow()))
                .build();
        assertThat(Protocol.VERSION > 1 || GameDescription.in(old).equals(GameDescription.in(now)))
                .isTrue();
    }

    private static String digestOfVerdicts(Trace trace) {
        StringBuilder all = new StringBuilder();
        for (Shot shot : trace.shots()) {
            all.append(String.format(
                            Locale.ROOT,
                            "%s %.4f %s",
                            shot.id(),
                            shot.end().x(),
                            shot.claimed().hitbox()))
                    .append('\n');
            for (Rule rule : List.of(Rule.EXACT, Rule.PING_DELAY, Rule.HALF_PING, Rule.NONE)) {
                Verdict v = trace.review(shot, rule).verdict();
                all.append(
                        String.format(Locale.ROOT, "%s %s %s %.4f;", v.outcome(), v.actor(), v.hitbox(), v.distance()));
            }
        }
        return Hashing.sha256().hashUnencodedChars(all).toString().substring(0, 16);
    }
}
