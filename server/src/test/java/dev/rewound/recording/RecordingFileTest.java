package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.offset;

import com.google.protobuf.ByteString;
import dev.rewound.open.TraceFiles;
import dev.rewound.recording.format.CheckedBlocks;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Records;
import dev.rewound.replay.GameDescription;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.record.Shot;
import dev.rewound.v1.ArenaDescription;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.TraceRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RecordingFileTest {
    private final ScriptedMatch game = new ScriptedMatch(Rule.HALF_PING).play(2).finish();
    private final byte[] whole = game.file().toByteArray();

    private final int headerEnd =
            (int) CheckedBlocks.fileOffset(game.log.header().getSerializedSize() / CheckedBlocks.DATA_BYTES + 1);

    private static Trace readRecords(ByteString records) throws IOException {
        return read(RecordingFile.bytes(records).toByteArray());
    }

    /** The same match under another header. */
    private ByteString withHeader(MatchHeader.Builder header) {
        ByteString records = game.records();
        return Records.bytes(List.of(TraceRecord.newBuilder().setHeader(header).build()))
                .concat(records.substring(Records.size(Records.first(records))));
    }

    private static Trace read(byte[] file) throws IOException {
        return RecordingReader.FORMAT.read(new ByteArrayInputStream(file));
    }

    @Test
    void aFileCutOffAnywhereOpensWithWhatCameBeforeTheCut() throws IOException {
        List<Shot> all = read(whole).shots();
        int shots = 0;
        for (int size = headerEnd; size < whole.length - 200; size += 13) {
            Trace trace = read(Arrays.copyOf(whole, size));
            assertThat(trace.shots()).hasSizeGreaterThanOrEqualTo(shots);
            shots = trace.shots().size();
            assertThat(trace.shots()).isEqualTo(all.subList(0, shots));
            assertThat(trace.warnings()).singleElement().asString().containsAnyOf("before its match did", "cut off");
        }
        assertThat(shots).isGreaterThan(all.size() - 10);
    }

    @Test
    void damageEndsTheTraceWithAWarningThatSaysWhere() throws IOException {
        ByteString damaged = new ScriptedMatch(Rule.EXACT).play(2).records().concat(ByteString.fromHex("ffffffff"));
        assertThat(readRecords(damaged).warnings())
                .containsExactly("Nothing after 2.0 s can be read, because a record is too long.");
    }

    @Test
    void aRecordOfAnUnknownKindIsSkipped() throws IOException {
        Trace trace = readRecords(game.records().concat(ByteString.fromHex("03f80701")));
        assertThat(trace.warnings()).isEmpty();
        assertThat(trace.shots()).hasSameSizeAs(game.shots);
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        whole[RecordingFile.PREAMBLE.size() - 1] = 7;
        assertThatIOException()
                .isThrownBy(() -> read(whole))
                .withMessage("This recording is in format version 7, and this Rewound reads versions 1 to 2."
                        + " It needs a newer Rewound, or is damaged between bytes 8 and 12.");
    }

    @Test
    void whatCannotBeOpenedAtAllSaysWhy() {
        assertThatIOException().isThrownBy(() -> read(new byte[40])).withMessage("This is not a Rewound recording.");
        assertThatIOException().isThrownBy(() -> read(new byte[0])).withMessageContaining("cut off");
        assertThatIOException().isThrownBy(() -> read(Arrays.copyOf(whole, 20))).withMessageContaining("cut off");
        MatchHeader.Builder header = game.log.header().toBuilder().clearGameDescription();
        header.getWorldBuilder().setUrl("Moon");
        assertThatIOException()
                .isThrownBy(() -> readRecords(withHeader(header)))
                .withMessageContaining("it does not describe its map");
    }

    @Test
    void anInterruptCancelsTheReading() {
        TraceFiles files = new TraceFiles(
                List.of(TraceFiles.STANDARD_INPUT), new ByteArrayInputStream(whole), RecordingReader.FORMAT);
        try {
            assertThatIOException()
                    .isThrownBy(() -> files.readWhole(
                            TextKept.NONE, share -> Thread.currentThread().interrupt()))
                    .isInstanceOf(InterruptedIOException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aCorruptedFileIsJudgedOrRefusedAndItsRowInTheListAgrees(@TempDir Path folder) throws IOException {
        int opened = 0;
        int rounds = Integer.getInteger("rewound.fuzz", 300);
        for (int seed = 0; seed < rounds; seed++) {
            Path path = Files.write(folder.resolve("fuzzed.rewound"), corrupted(new Random(seed)));
            String problem = RecordingReader.list(folder).get(0).problem();
            try {
                Trace trace = RecordingReader.FORMAT.read(new ByteArrayInputStream(Files.readAllBytes(path)));
                trace.shots().forEach(shot -> Arrays.stream(Rule.values()).forEach(rule -> trace.review(shot, rule)));
                assertThat(problem).as("seed %d", seed).isNull();
                opened++;
            } catch (IOException e) {
                assertThat(e).as("seed %d", seed).hasMessageStartingWith("This ");
                assertThat(problem).as("seed %d", seed).startsWith("This ");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(opened).isBetween(rounds / 2, rounds - 1);
    }

    /** With checksums that fit, as if a faulty program had written it. */
    private byte[] corrupted(Random random) {
        byte[] sound =
                withHeader(game.log.header().toBuilder().clearGameDescription()).toByteArray();
        byte[] file = sound.clone();
        for (int faults = 1 + random.nextInt(4); faults > 0; faults--) {
            int at = random.nextInt(random.nextInt(10) == 0 ? 100 : file.length - 10);
            switch (random.nextInt(4)) {
                case 0 -> file[at] = (byte) (file[at] ^ (1 << random.nextInt(8)));
                case 1 -> file[at] = (byte) random.nextInt();
                case 2 -> Arrays.fill(file, at, at + random.nextInt(10), (byte) 0xff);
                default -> System.arraycopy(sound, random.nextInt(file.length - 10), file, at, 10);
            }
        }
        return RecordingFile.bytes(ByteString.copyFrom(file)).toByteArray();
    }

    @Test
    void aFlippedBitIsFoundAndPlacedWhereverItIsAndChangesNoShot() throws IOException {
        List<Shot> all = read(whole).shots();
        for (int at = 0; at < whole.length; at += at < 20 || at > whole.length - 20 ? 1 : 23) {
            byte[] file = whole.clone();
            file[at] = (byte) (file[at] ^ (1 << at % 8));
            String said;
            try {
                Trace trace = read(file);
                assertThat(trace.shots()).isEqualTo(all.subList(0, trace.shots().size()));
                said = String.join("", trace.warnings());
            } catch (IOException e) {
                assertThat(at).isLessThan(headerEnd);
                said = e.getMessage();
            }
            Matcher place =
                    Pattern.compile("damaged (?:at byte|between bytes) (\\d+)").matcher(said.replace(",", ""));
            assertThat(place.find()).as("byte %d: %s", at, said).isTrue();
            assertThat(at - Integer.parseInt(place.group(1))).isBetween(0, 259);
        }
    }

    @Test
    void aBlockThatIsLostIsFoundThoughEveryOtherIsIntact() throws IOException {
        ByteString file = ByteString.copyFrom(whole);
        assertThat(read(file.substring(0, headerEnd)
                                .concat(file.substring(headerEnd + 260))
                                .toByteArray())
                        .warnings())
                .singleElement()
                .asString()
                .contains("damaged between bytes");
    }

    @Test
    void aMatchIsJudgedByTheGameInItsHeaderAndNotByTodays() throws IOException {
        ArenaDescription.Builder other = GameDescription.in(game.log.header()).toBuilder()
                .setMap("Moon")
                .clearObstacles()
                .setWeaponRange(45);
        other.getStancesBuilderList()
                .forEach(stance -> stance.getHitboxesBuilder(0).setName("dome").setNumbers(3, 100));
        MatchHeader.Builder header =
                game.log.header().toBuilder().setGameDescription(GameDescription.pack(other.build()));
        header.getWorldBuilder().setUrl("Moon");
        Trace trace = readRecords(withHeader(header));

        assertThat(trace.header().map()).isEqualTo("Moon");
        assertThat(trace.obstacles()).isEmpty();
        assertThat(trace.shots())
                .filteredOn(shot -> shot.recorded().outcome() != Outcome.REJECTED)
                .isNotEmpty()
                .allSatisfy(shot -> {
                    assertThat(Math.round(shot.start().distanceTo(shot.end()))).isEqualTo(45);
                    assertThat(trace.review(shot, Rule.NONE).verdict().hitbox()).isEqualTo("dome");
                });
        header.setGameDescription(
                GameDescription.pack(other.setSnapshotsPerSecond(60).build()));
        assertThat(readRecords(withHeader(header)).track("1").timeMs(30)).isEqualTo(500, offset(1e-6));
    }

    @Test
    void anOldClaimOnASeatThatNeverPlayedNamesAnActorThatTheTraceDeclares() throws IOException {
        ScriptedMatch old = new ScriptedMatch(Rule.EXACT).play(2);
        JudgedShot.Builder shot = old.shots.get(0).toBuilder();
        shot.getTriggerBuilder().setClaimedSeat(999);
        old.log.shot(shot.build());
        assertThat(readRecords(old.records()).track("999")).isNotNull();
    }
}
