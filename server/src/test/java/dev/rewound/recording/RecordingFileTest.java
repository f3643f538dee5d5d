package dev.rewound.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.protobuf.ByteString;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Records;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.v1.TraceRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RecordingFileTest {
    private final ScriptedMatch game = new ScriptedMatch(Rule.HALF_PING).play(2).finish();
    private final byte[] whole = game.file().toByteArray();

    private static Trace read(byte[] file) throws IOException {
        return RecordingReader.read(new ByteArrayInputStream(file), bytes -> {});
    }

    @Test
    void aFileCutOffAnywhereOpensWithWhatCameBeforeTheCut() throws IOException {
        List<Shot> all = read(whole).shots();
        int shots = 0;
        for (int size = 100; size < whole.length - 200; size += 13) {
            Trace trace = read(Arrays.copyOf(whole, size));
            assertThat(trace.shots()).hasSizeGreaterThanOrEqualTo(shots);
            shots = trace.shots().size();
            assertThat(trace.shots()).isEqualTo(all.subList(0, shots));
            assertThat(trace.warnings()).singleElement().asString().contains("before its match did");
        }
        assertThat(shots).isGreaterThan(all.size() - 5);
    }

    @Test
    void damageEndsTheTraceWithAWarningThatSaysWhere() throws IOException {
        ByteString damaged = new ScriptedMatch(Rule.EXACT).play(2).file().concat(ByteString.fromHex("ffffffff"));
        assertThat(read(damaged.toByteArray()).warnings())
                .containsExactly("Nothing after 2.0 s can be read, because a record is too long.");
    }

    @Test
    void aRecordOfAnUnknownKindIsSkipped() throws IOException {
        Trace trace = read(game.file().concat(ByteString.fromHex("03f80701")).toByteArray());
        assertThat(trace.warnings()).isEmpty();
        assertThat(trace.shots()).hasSameSizeAs(game.shots);
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        whole[RecordingFile.PREAMBLE.size() - 1] = 7;
        assertThatIOException()
                .isThrownBy(() -> read(whole))
                .withMessage("This recording is in format version 7, and this Rewound reads version 1."
                        + " Open it with a newer Rewound.");
    }

    @Test
    void whatCannotBeOpenedAtAllSaysWhy() {
        assertThatIOException().isThrownBy(() -> read(new byte[40])).withMessage("This is not a Rewound recording.");
        assertThatIOException().isThrownBy(() -> read(new byte[0])).withMessageContaining("cut off");
        assertThatIOException().isThrownBy(() -> read(Arrays.copyOf(whole, 20))).withMessageContaining("cut off");
        TraceRecord.Builder header = TraceRecord.newBuilder().setHeader(game.log.header());
        header.getHeaderBuilder().getWorldBuilder().setUrl("Moon");
        assertThatIOException()
                .isThrownBy(() -> read(RecordingFile.PREAMBLE
                        .concat(Records.bytes(List.of(header.build())))
                        .toByteArray()))
                .withMessageContaining("its map is not one that this Rewound has");
    }

    @Test
    void anInterruptCancelsTheReading() {
        Thread.currentThread().interrupt();
        try {
            assertThatIOException().isThrownBy(() -> read(whole)).isInstanceOf(InterruptedIOException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aCorruptedFileIsJudgedOrRefusedAndItsRowInTheListAgrees(@TempDir Path folder) throws IOException {
        int opened = 0;
        int rounds = Integer.getInteger("rewound.fuzz", 600);
        for (int seed = 0; seed < rounds; seed++) {
            Path path = Files.write(folder.resolve("fuzzed.rewound"), corrupted(new Random(seed)));
            String problem = RecordingReader.list(folder).get(0).problem();
            try {
                Trace trace = RecordingReader.read(path, bytes -> {});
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

    private byte[] corrupted(Random random) {
        byte[] file = whole.clone();
        for (int faults = 1 + random.nextInt(4); faults > 0; faults--) {
            int at = random.nextInt(random.nextInt(10) == 0 ? 100 : file.length - 10);
            switch (random.nextInt(4)) {
                case 0 -> file[at] = (byte) (file[at] ^ (1 << random.nextInt(8)));
                case 1 -> file[at] = (byte) random.nextInt();
                case 2 -> Arrays.fill(file, at, at + random.nextInt(10), (byte) 0xff);
                default -> System.arraycopy(whole, random.nextInt(file.length - 10), file, at, 10);
            }
        }
        return file;
    }
}
