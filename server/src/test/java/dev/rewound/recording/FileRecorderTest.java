package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Sets;
import com.google.protobuf.ByteString;
import dev.rewound.open.Bookmarks;
import dev.rewound.recording.format.Recordings;
import dev.rewound.replay.RecordingReader;
import dev.rewound.replay.RecordingSummary;
import dev.rewound.rewind.Rule;
import dev.rewound.v1.Seat;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FileRecorderTest {
    private static final Instant NOW = Instant.ofEpochMilli(ScriptedMatch.EPOCH_MS);

    @TempDir
    Path folder;

    @Test
    void aRunningMatchReachesTheDiskUnaskedAndClosingMakesItWhole() throws IOException {
        Path recordings = folder.resolve("recordings");
        ScriptedMatch game;
        try (Recorder recorder = new FileRecorder(recordings, Retention.FOREVER)) {
            game = new ScriptedMatch(Rule.EXACT, recorder).play(3);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(Recordings.files(recordings))
                            .singleElement()
                            .satisfies(path -> assertThat(path)
                                    .hasBinaryContent(game.file().toByteArray())));
            assertThat(RecordingReader.list(recordings))
                    .extracting(RecordingSummary::finished)
                    .containsExactly(false);
        }
        assertThat(RecordingReader.list(recordings))
                .extracting(RecordingSummary::finished)
                .containsExactly(true);
        assertThat(game.trouble).isEmpty();
    }

    @Test
    void matchesOfOneSecondGetPrivateFilesOfTheirOwn() throws IOException {
        TraceLog log = new ScriptedMatch(Rule.EXACT).log;
        Path first = Recordings.create(folder, log.header());
        Path second = Recordings.create(folder, log.header());
        assertThat(first.getFileName().toString()).matches("2027-01-1\\d_\\d\\d-\\d\\d-00_Yard_1.rewound");
        assertThat(second.toString()).endsWith("_Yard_2.rewound");
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceWithoutItsPathAndTheMatchGoesOn() throws IOException {
        Path blocked = Files.createFile(folder.resolve("blocked"));
        ScriptedMatch game;
        try (Recorder recorder = new FileRecorder(blocked.resolve("recordings"), Retention.FOREVER)) {
            game = new ScriptedMatch(Rule.EXACT, recorder).play(2);
        }
        assertThat(game.trouble)
                .singleElement()
                .asString()
                .startsWith("The server cannot record this match")
                .doesNotContain("blocked");
        MatchTraceTest.assertReproduced(RecordingReader.FORMAT.read(game.file().newInput()));
    }

    @Test
    void theListGivesDateMapPlayersAndScoreWhetherOrNotAFileIsWhole() throws IOException {
        ScriptedMatch game = new ScriptedMatch(Rule.NONE).play(21);
        Files.write(folder.resolve("killed.rewound"), game.file().toByteArray());
        byte[] whole = game.finish().file().toByteArray();
        // Only a list that leaves the middle of a finished file unread can get past this.
        Arrays.fill(whole, 10_000, whole.length - 800, (byte) 0xff);
        Files.write(folder.resolve("finished.rewound"), whole);
        Files.setLastModifiedTime(Files.writeString(folder.resolve("junk.rewound"), "junk"), FileTime.fromMillis(0));
        Files.writeString(folder.resolve("notes.txt"), "");

        List<RecordingSummary> rows = RecordingReader.list(folder);

        assertThat(rows).extracting(RecordingSummary::finished).containsExactly(false, true, false);
        assertThat(rows.get(2).problem()).isEqualTo("This is not a Rewound recording.");
        assertThat(game.kills).isNotEmpty();
        assertThat(rows.subList(0, 2)).allSatisfy(row -> {
            assertThat(List.of(row.date(), row.map(), row.rule(), row.duration()))
                    .isEqualTo(List.of(NOW, "Yard", "none", Duration.ofSeconds(20)));
            assertThat(row.players()).extracting(Seat::getName).hasSameElementsAs(ScriptedMatch.NAMES);
            assertThat(row.players())
                    .extracting(Seat::getKills)
                    .isEqualTo(game.killsBySeat().stream()
                            .sorted(Comparator.reverseOrder())
                            .toList());
        });
        assertThat(RecordingReader.list(folder.resolve("absent"))).isEmpty();
    }

    @Test
    void retentionCountsDiskBlocksAndDeletesTheOldestButNothingRenamedOrStillBeingWritten() throws IOException {
        List<Path> byAge = List.of(aged(1), aged(2), aged(3), aged(4));
        Path running = aged(9);
        Path renamed = Files.move(aged(10), folder.resolve("final.rewound"));

        Retention.FOREVER.apply(folder, Set.of(), NOW);
        assertThat(Recordings.files(folder)).hasSize(6);
        new Retention(Duration.ofDays(3), 0).apply(folder, Set.of(running), NOW);
        assertThat(Recordings.files(folder)).hasSize(5).doesNotContain(byAge.get(3));
        new Retention(null, Files.getFileStore(folder).getBlockSize() * 5 / 2).apply(folder, Set.of(running), NOW);
        assertThat(Recordings.files(folder)).containsExactlyInAnyOrder(byAge.get(0), byAge.get(1), running, renamed);
    }

    @Test
    void aMatchThatBeginsAfterTheLastHasBeenWrittenIsRecordedToo() {
        try (FileRecorder recorder = new FileRecorder(folder, Retention.FOREVER)) {
            for (int matches = 1; matches <= 2; matches++) {
                int recorded = matches;
                new ScriptedMatch(Rule.EXACT, recorder).play(1).finish();
                await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
                    assertThat(RecordingReader.list(folder)).hasSize(recorded).allMatch(RecordingSummary::finished);
                });
            }
        }
    }

    @Test
    void retentionLeavesAMatchThatAnotherServerIsStillRecording() throws IOException {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT).play(2);
        Path running = Files.write(
                Recordings.create(folder, game.log.header()), game.file().toByteArray());
        Files.write(
                Recordings.create(folder, game.log.header()),
                game.finish().file().toByteArray());
        Instant written = Files.getLastModifiedTime(running).toInstant();
        new Retention(null, 1).apply(folder, Set.of(), written.plusSeconds(600));
        assertThat(Recordings.files(folder)).containsExactly(running);
        new Retention(null, 1).apply(folder, Set.of(), written.plus(Duration.ofDays(2)));
        assertThat(Recordings.files(folder)).isEmpty();
    }

    @Test
    void aMatchWithNoShotLeavesNoFile() {
        try (Recorder recorder = new FileRecorder(folder, Retention.FOREVER)) {
            recorder.begin(new ScriptedMatch(Rule.EXACT).log.header(), trouble -> {})
                    .snapshot(0, ByteString.copyFromUtf8("anything"), true);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void recordingStopsAndSaysSoBeforeTheDiskIsFull() {
        ScriptedMatch game;
        try (Recorder recorder =
                new FileRecorder(folder, Retention.FOREVER, ScriptedMatch.recorder(1 << 24), () -> true)) {
            game = new ScriptedMatch(Rule.EXACT, recorder).play(2);
        }
        assertThat(game.trouble).singleElement().asString().contains("the disk is nearly full");
        assertThat(folder).isEmptyDirectory();
        assertThat(DiskReserve.reached(1_900_000_000L, 500_000_000_000L)).isTrue();
        assertThat(DiskReserve.reached(2_100_000_000L, 500_000_000_000L)).isFalse();
        assertThat(DiskReserve.reached(200_000_000, 1_000_000_000)).isFalse();
    }

    /** Plays in a log that keeps only ten seconds, and has the writer catch up at every fifth second from this one on. */
    private ScriptedMatch crowdedMatchWrittenFrom(int firstSecond) {
        ScriptedMatch game = new ScriptedMatch(Rule.EXACT, ScriptedMatch.recorder(1));
        RecordingWriter writer = new RecordingWriter(game.log, folder, Runnable::run, game.trouble::add);
        for (game.play(firstSecond); game.time.nowMicros() < 60_000_000; game.play(5)) {
            writer.catchUp(false);
        }
        game.finish();
        assertThat(writer.catchUp(false)).isFalse();
        return game;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 25})
    void aPlayerSavesAllThatTheServersFileHasThoughTheLogDroppedIt(int writtenFrom) throws IOException {
        ScriptedMatch game = crowdedMatchWrittenFrom(writtenFrom);
        Path servers = Recordings.files(folder).get(0);
        Mailbox player = game.spectator(0);
        game.time.advance(2_000_000);
        player.match().save(folder.resolve("saved"));
        assertThat(folder.resolve("saved")).hasSameBinaryContentAs(servers);
        assertThat(player.match().trace().shots().size() == game.shots.size()).isEqualTo(writtenFrom == 1);
    }

    @Test
    void theRecordersOwnThreadReadsTheDroppedPartBack() {
        try (Recorder recorder = new FileRecorder(folder, Retention.FOREVER, ScriptedMatch.recorder(1), () -> false)) {
            ScriptedMatch game = new ScriptedMatch(Rule.EXACT, recorder).play(9);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(Recordings.files(folder))
                            .singleElement()
                            .satisfies(path -> assertThat(path)
                                    .hasBinaryContent(game.file().toByteArray())));
            Mailbox player = game.play(9).finish().spectator(0);
            await().atMost(Duration.ofMinutes(1)).pollInSameThread().until(() -> {
                game.time.advance(100_000);
                return player.match().finished();
            });
            assertThat(player.match().trace().warnings()).isEmpty();
            assertThat(player.match().trace().shots()).hasSameSizeAs(game.shots);
        }
    }

    @Test
    void ifTheServersFileIsGoneAPlayerGetsWhatIsLeftAndIsTold() throws IOException {
        ScriptedMatch game = crowdedMatchWrittenFrom(1);
        Files.delete(Recordings.files(folder).get(0));
        Mailbox player = game.spectator(0);
        game.time.advance(2_000_000);
        assertThat(player.match().finished()).isTrue();
        assertThat(player.match().trace().warnings()).singleElement().asString().contains("missing");
    }

    private Path aged(int days) throws IOException {
        Path path = Files.write(Recordings.create(folder, new ScriptedMatch(Rule.EXACT).log.header()), new byte[100]);
        return Files.setLastModifiedTime(path, FileTime.from(NOW.minus(Duration.ofDays(days))));
    }

    @Test
    void retentionKeepsARecordingThatHasBookmarks() throws IOException {
        Path bookmarked = aged(9);
        aged(8);
        Bookmarks.NONE
                .with(new Bookmarks.ShotKey(new Bookmarks.Origin(bookmarked, 0), "1", "7", null), "through the wall")
                .storeBeside(bookmarked);

        new Retention(Duration.ofDays(1), 1).apply(folder, Set.of(), NOW);

        assertThat(Recordings.files(folder)).containsExactly(bookmarked);
    }

    @Test
    void aRecordingThatCannotBeDeletedDoesNotKeepOlderOnes() throws IOException {
        Path older = aged(9);
        Path stuck = aged(8);
        // Nobody, not even root, can delete a folder that has something in it. This one appears after the listing.
        Set<Path> none = Sets.filter(Set.of(stuck), path -> {
            assertThat(path.toFile().delete() && path.resolve("inside").toFile().mkdirs())
                    .isTrue();
            return false;
        });

        assertThatThrownBy(() -> new Retention(Duration.ofDays(1), 0).apply(folder, none, NOW))
                .isInstanceOf(DirectoryNotEmptyException.class);
        assertThat(older).doesNotExist();
    }
}
