package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.geometry.Shape;
import dev.rewound.replay.MatchTrace;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.FrameHistory;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.TraceChunk;
import dev.rewound.world.GameMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class MatchTraceTest {
    static void assertReproduced(Trace trace) {
        assertThat(trace.shots()).isNotEmpty();
        for (Shot shot : trace.shots()) {
            Verdict again = trace.review(shot, trace.header().rule()).verdict();
            // Why a hit did no damage is the match's to say, not the judge's.
            String reason =
                    again.actor() == null ? again.reason() : shot.recorded().reason();
            assertThat(new Verdict(again.outcome(), again.actor(), again.hitbox(), null, reason))
                    .as(shot.id())
                    .isEqualTo(shot.recorded());
        }
    }

    /** With deaths, a player who drops and returns, and a server that pauses. */
    private static ScriptedMatch eventful(Rule rule) {
        ScriptedMatch game = new ScriptedMatch(rule).play(10);
        game.match.disconnected(2);
        game.play(0.1).rejoin(2);
        game.play(1);
        List.of(1, 2, 4, 5).forEach(game::rejoin);
        game.play(9).time.advance(700_000);
        return game.play(20).finish();
    }

    @ParameterizedTest
    @EnumSource
    void aRecordingJudgedAgainByItsOwnRuleReproducesEveryVerdictToTheBit(Rule rule) throws IOException {
        ScriptedMatch game = eventful(rule);
        Trace trace = RecordingReader.FORMAT.read(game.file().newInput());

        assertThat(trace.shots()).hasSameSizeAs(game.shots);
        assertThat(trace.shots())
                .extracting(shot -> shot.recorded().outcome())
                .contains(Outcome.HIT, Outcome.MISS, Outcome.BLOCKED, Outcome.REJECTED);
        assertThat(trace.warnings()).isEmpty();
        assertReproduced(trace);
        FrameHistory servers = new FrameHistory();
        game.frames.forEach(servers::add);
        for (int i = 0; i < game.shots.size(); i++) {
            JudgedShot shot = game.shots.get(i);
            Verdict again = trace.review(trace.shots().get(i), rule).verdict();
            Moment moment = rule.moment(ShotWire.times(shot), Frame.cadence(400));
            if (again.outcome() != Outcome.REJECTED) {
                assertThat(again)
                        .isEqualTo(Judge.judge(
                                ShotWire.ray(shot),
                                servers.figures(moment, shot.getShooter()),
                                GameMap.YARD.obstacles(),
                                Shape.NEVER));
            }
        }
    }

    @Test
    void everyoneStandsWhereTheServerHadThemAcrossDeathsDropsAndPauses() throws IOException {
        ScriptedMatch game = eventful(Rule.EXACT);
        Trace trace = RecordingReader.FORMAT.read(game.file().newInput());
        FrameHistory servers = new FrameHistory();
        game.frames.forEach(servers::add);
        for (int ms = 0; ms < 40_000; ms += 25) {
            for (Moment moment : List.of(Moment.at(ms), new Moment(ms, ms + 40, ms + 100))) {
                assertThat(trace.figures(moment)).as("%s", moment).isEqualTo(servers.figures(moment, 0));
            }
        }
    }

    @Test
    void aPlayersOwnTraceNeedsOnlyTheFramesThatTheirShotsName() {
        ScriptedMatch game = eventful(Rule.EXACT);
        var shots = game.shots.stream().filter(shot -> shot.getShooter() == 3).toList();
        MatchTrace own = new MatchTrace();
        own.header(game.log.header());
        for (Frame frame : game.frames) {
            if (shots.stream()
                    .map(ShotWire::view)
                    .anyMatch(view -> view.from() == frame.number() || view.to() == frame.number())) {
                own.frame(frame);
                own.frame(frame);
            }
        }
        shots.forEach(own::shot);

        assertReproduced(own.trace());
        assertThat(own.trace().shots())
                .extracting(Shot::id)
                .isEqualTo(shots.stream().map(MatchTrace::shotId).toList());
        assertThat(own.trace().name("1")).isEqualTo("Player 1");
    }

    @Test
    void chunksCutAnywhereGiveTheSameTraceAndSaveAsTheServersFile(@TempDir Path folder) throws IOException {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT).play(3).finish();
        ByteString records = game.records();
        MatchTrace match = new MatchTrace();
        for (int i = 0; i < records.size(); i++) {
            match.accept(
                    TraceChunk.newBuilder().setData(records.substring(i, i + 1)).build());
        }
        Path saved = Files.writeString(folder.resolve(match.fileName()), "an earlier file");
        match.save(saved);

        assertThat(match.finished()).isTrue();
        assertThat(match.trace().shots())
                .isNotEmpty()
                .isEqualTo(RecordingReader.FORMAT
                        .read(new ByteArrayInputStream(Files.readAllBytes(saved)))
                        .shots());
        assertThat(saved).hasBinaryContent(game.file().toByteArray());
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
