package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.replay.MatchTrace;
import dev.rewound.replay.TimerEvent;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Trace;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TraceChunk;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class TraceFeedTest {
    private static final long SECOND = 1_000_000;

    @Test
    void earlyLateAndSlowSpectatorsAllGetTheBytesOfTheRecording() {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT);
        Mailbox early = game.spectator(0);
        Mailbox slow = game.spectator(0);
        slow.ready = false;
        game.play(12);
        assertThat(slow.messages).isEmpty();
        assertThat(early.match().trace().span().toMs()).isGreaterThan(11_900);
        game.finish();
        Mailbox late = game.spectator(0);
        slow.ready = true;
        game.time.advance(SECOND);

        for (Mailbox spectator : List.of(early, slow, late)) {
            List<TraceChunk> chunks = spectator.chunks();
            assertThat(spectator.bytes()).isEqualTo(game.records());
            assertThat(chunks).filteredOn(TraceChunk::getFirst).containsExactly(chunks.get(0));
            assertThat(chunks).filteredOn(TraceChunk::getLast).containsExactly(chunks.get(chunks.size() - 1));
        }
    }

    @Test
    void nothingLeavesTheServerBeforeTheDelayEvenAfterTheMatch() {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT);
        Mailbox spectator = game.spectator(3 * SECOND);
        game.play(2.9);
        assertThat(spectator.match().begun()).isTrue();
        assertThat(spectator.match().trace().hasPoses()).isFalse();

        game.play(3.1).finish();
        for (int step = 0; step < 14; step++) {
            double allowedMs = game.time.nowMicros() / 1000.0 - 3000;
            assertThat(spectator.match().trace().span().toMs()).isBetween(allowedMs - 70, allowedMs + 1e-6);
            assertThat(spectator.match().finished()).isFalse();
            game.time.advance(SECOND / 5);
        }
        game.time.advance(SECOND);
        assertThat(spectator.match().finished()).isTrue();
    }

    @Test
    void aDelayedSpectatorSeesOneMatchToItsEndBeforeTheNext() {
        ScriptedMatch first = new ScriptedMatch(Rule.EXACT).play(2).finish();
        ScriptedMatch next = new ScriptedMatch(Rule.NONE).play(1).finish();
        Mailbox spectator = new Mailbox();
        TraceFeed feed = new TraceFeed(spectator, first.time, () -> SECOND);
        feed.follow(first.log);
        feed.follow(next.log);
        first.time.advance(5 * SECOND);

        assertThat(spectator.bytes()).isEqualTo(first.records().concat(next.records()));
        assertThat(spectator.chunks()).filteredOn(TraceChunk::getFirst).hasSize(2);
    }

    @Test
    void aStoppedFeedSendsNoMore() {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT);
        Mailbox spectator = new Mailbox();
        TraceFeed feed = new TraceFeed(spectator, game.time, () -> 0);
        feed.follow(game.log);
        game.play(1);
        feed.stop();
        int sent = spectator.messages.size();
        game.play(1);
        assertThat(spectator.messages).isNotEmpty().hasSize(sent);
    }

    @Test
    void aSpectatorLeftBehindByAFullLogKeepsNamesScoresAndTimersAndIsTold() {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT, ScriptedMatch.recorder(50_000));
        Mailbox stalled = game.spectator(0);
        game.play(2);
        stalled.ready = false;
        game.play(58).finish();
        stalled.ready = true;
        Mailbox late = game.spectator(0);
        game.time.advance(SECOND);

        assertThat(game.log.heapBytes()).isBetween(40_000L, 55_000L);
        assertThat(late.match().trace().span().fromMs()).isGreaterThan(30_000);
        for (MatchTrace match : List.of(stalled.match(), late.match())) {
            Trace trace = match.trace();
            assertThat(match.actors()).extracting(Seat::getName).isEqualTo(ScriptedMatch.NAMES);
            assertThat(match.actors()).extracting(Seat::getKills).isEqualTo(game.killsBySeat());
            assertThat(trace.events()).hasAtLeastOneElementOfType(TimerEvent.class);
            assertThat(trace.warnings()).singleElement().asString().contains("missing");
            assertThat(trace.figures(Moment.at(20_000))).isEmpty();
            MatchTraceTest.assertReproduced(trace);
        }
    }

    @Test
    void aFullLogStillHoldsWhatADelayedSpectatorHasYetToSee() {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT, ScriptedMatch.recorder(1));
        Mailbox spectator = game.spectator(15 * SECOND);
        game.play(30);
        Trace trace = spectator.match().trace();
        assertThat(trace.warnings()).isEmpty();
        assertThat(trace.span().toMs()).isBetween(14_900.0, 15_100.0);
    }

    @Test
    void logsShareTheServersMemoryAndAFinishedOneMakesRoom() {
        Recorder recorder = ScriptedMatch.recorder(120_000);
        TraceLog finished = new ScriptedMatch(Rule.EXACT, recorder).play(40).finish().log;
        assertThat(finished.heapBytes()).isGreaterThan(80_000);

        List<ScriptedMatch> others = Stream.generate(() -> new ScriptedMatch(Rule.EXACT, recorder))
                .limit(2)
                .toList();
        assertThat(finished.heapBytes()).isLessThan(45_000);

        finished.release();
        others.get(0).log.release();
        assertThat(others.get(1).play(40).log.heapBytes()).isGreaterThan(80_000);
    }

    @Test
    void aFullLogAlsoHoldsItForOneWhoIsStillWatchingTheMatchBefore() {
        ScriptedMatch first = new ScriptedMatch(Rule.EXACT).play(1).finish();
        ScriptedMatch next = new ScriptedMatch(Rule.EXACT, ScriptedMatch.recorder(1));
        Mailbox spectator = new Mailbox();
        TraceFeed feed = new TraceFeed(spectator, next.time, () -> 15 * SECOND);
        feed.follow(first.log);
        feed.follow(next.log);
        next.play(17);

        MatchTrace second = new MatchTrace();
        spectator.chunks().stream().dropWhile(chunk -> !chunk.getLast()).skip(1).forEach(second::accept);
        assertThat(second.trace().hasPoses()).isTrue();
        assertThat(second.trace().warnings()).isEmpty();
    }

    @Test
    void aStalledReaderDoesNotHoldOnToEveryMatchThatPassesMeanwhile() {
        ScriptedMatch first = new ScriptedMatch(Rule.EXACT).finish();
        Mailbox stalled = new Mailbox();
        stalled.ready = false;
        TraceFeed feed = new TraceFeed(stalled, first.time, () -> 0);
        feed.follow(first.log);
        for (int i = 0; i < 5; i++) {
            feed.follow(new ScriptedMatch(Rule.EXACT).finish().log);
        }
        stalled.ready = true;
        first.time.advance(SECOND);

        assertThat(stalled.chunks()).filteredOn(TraceChunk::getFirst).hasSize(2);
    }
}
