package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.link.Link;
import dev.rewound.replay.MatchTrace;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Seat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From bots on bad links, through lobby and feed, to a trace. */
final class RecordedMatchTest {
    private static void assertReproduced(Trace trace) {
        assertThat(trace.warnings()).isEmpty();
        assertThat(trace.shots()).hasSizeGreaterThan(50).allSatisfy(shot -> {
            var again = trace.review(shot, trace.header().rule()).verdict();
            assertThat(again.outcome()).isEqualTo(shot.recorded().outcome());
            assertThat(Review.differ(again, shot.recorded())).isFalse();
        });
    }

    @ParameterizedTest
    @EnumSource
    void aSavedMatchJudgedAgainByItsOwnRuleReproducesEveryVerdict(Rule rule, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("saved.rewound");
        new BotRecording(rule, "Yard", 6, 20).play().save(file);
        Trace trace = RecordingReader.FORMAT.read(new ByteArrayInputStream(Files.readAllBytes(file)));
        assertThat(trace.header().rule()).isEqualTo(rule);
        assertReproduced(trace);
    }

    @Test
    void theSampleHasHitsThatItsRuleLost() throws IOException {
        try (InputStream in = Rig.class.getResourceAsStream("/dev/rewound/sample.rewound")) {
            Trace trace = RecordingReader.FORMAT.read(in);
            assertThat(trace.header().rule()).isEqualTo(Rule.HALF_PING);
            assertReproduced(trace);
            assertThat(trace.shots())
                    .filteredOn(shot -> shot.recorded().outcome() == Outcome.MISS
                            && trace.review(shot).verdict().outcome() == Outcome.HIT)
                    .hasSizeGreaterThan(10);
        }
    }

    @Test
    void aLateSpectatorGetsTheMatchFromItsStartButNeverSoonerThanTheDelay() {
        Rig rig = new Rig(3);
        Rig.Client host = rig.host(
                LobbySettings.newBuilder().setMap("Yard").setMatchSeconds(20).setSpectatorDelaySeconds(8), Link.NONE);
        rig.drive(host);
        rig.drive(rig.joinLobbyOf(host, Link.NONE));
        rig.runUntil(() -> host.arena().isPresent(), 30);
        rig.run(12);
        Rig.Client spectator =
                rig.connect(rig.request(host.session().address().withOption(Address.SPECTATE, "1")), Link.NONE);
        MatchTrace watched = BotRecording.traceSentTo(spectator);
        spectator.cable().tap(message -> assertThat(message.hasSnapshot()).isFalse());
        rig.run(1);
        assertThat(watched.trace().span().fromMs()).isLessThan(100);
        assertThat(watched.trace().span().toMs()).isBetween(4_900.0, 5_001.0);

        rig.runUntil(() -> host.session().lobby().getPhase() == Phase.RESULTS, 20);
        List<Integer> kills = host.session().lobby().getSeatsList().stream()
                .filter(seat -> !seat.getSpectator())
                .map(Seat::getKills)
                .toList();
        MatchTrace played = BotRecording.traceSentTo(host);
        host.session().followTrace();
        rig.runUntil(played::finished, 0.5);
        rig.run(7.4);
        assertThat(watched.finished()).isFalse();
        rig.runUntil(watched::finished, 1);

        assertThat(watched.trace().shots())
                .isNotEmpty()
                .isEqualTo(played.trace().shots());
        assertThat(watched.actors()).extracting(Seat::getKills).isEqualTo(kills);
    }
}
