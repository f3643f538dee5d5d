package dev.rewound.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.TextKept;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceFilesTest {
    private static final String HEADER = "{\"header\":{\"version\":1}}\n";

    @TempDir
    Path folder;

    private static String shot(int id, String scene) {
        return "{\"shot\":{\"id\":" + id + ",\"" + scene + "\":{\"start\":[0,0,0],\"end\":[0,0,9],\"hitboxes\":[]}}}\n";
    }

    private Path file(String name, int shots, String scene) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                IntStream.range(0, shots).mapToObj(id -> shot(id, scene)).collect(Collectors.joining("", HEADER, "")));
    }

    private static Trace read(Path... paths) throws IOException {
        return new TraceFiles(List.of(paths))
                .readWhole(TextKept.NONE, share -> {})
                .matches()
                .get(0);
    }

    private Path compressed(int shots) throws IOException {
        Path path = folder.resolve("packed.jsonl.gz");
        TraceExport.save(Playtest.of(read(file("plain", shots, "seen"))), Bookmarks.NONE, path);
        return path;
    }

    @Test
    void aCompressedFileAndAPlainOneMergeByShotId() throws IOException {
        assertThat(read(compressed(3), file("server", 3, "rewound")).shots())
                .hasSize(3)
                .allMatch(shot -> shot.seen() != null && shot.rewound() != null);
    }

    @Test
    void standardInputMayBeCompressedToo() throws IOException {
        InputStream piped = new ByteArrayInputStream(Files.readAllBytes(compressed(3)));
        assertThat(new TraceFiles(List.of(Path.of("-")), piped)
                        .readWhole(TextKept.NONE, share -> {})
                        .matches()
                        .get(0)
                        .shots())
                .hasSize(3);
    }

    @Test
    void aCompressedFileThatBreaksOffGivesWhatItHolds() throws IOException {
        byte[] whole = Files.readAllBytes(compressed(2000));
        Trace trace = read(Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length / 2)));
        assertThat(trace.shots()).hasSizeBetween(500, 1500);
        assertThat(trace.warnings()).singleElement().asString().contains("cut off");
    }

    @Test
    void aGrowingFileIsFollowedThroughAHalfWrittenLine() throws IOException {
        Path path = Files.writeString(folder.resolve("live.jsonl"), "");
        TraceFiles files = new TraceFiles(List.of(path));
        assertThat(files.read(share -> {}).matches().get(0).shots()).isEmpty();
        String second = shot(2, "seen");

        Files.writeString(path, HEADER + shot(1, "seen") + second.substring(0, 30), APPEND);
        assertThat(files.poll().orElseThrow().matches().get(0).shots()).hasSize(1);
        assertThat(files.poll()).isEmpty();

        Files.writeString(path, second.substring(30), APPEND);
        Trace whole = files.poll().orElseThrow().matches().get(0);
        assertThat(whole.shots()).hasSize(2);
        assertThat(whole.warnings()).isEmpty();
    }

    @Test
    void aFileThatStartsAfreshIsFollowedFromItsNewStartWhateverItsLength() throws IOException {
        for (int shots : new int[] {1, 9}) {
            TraceFiles files = new TraceFiles(List.of(file("live", 5, "seen")));
            long generation = files.read(share -> {}).generation();
            Files.delete(folder.resolve("live"));
            assertThat(files.poll()).isEmpty();
            file("live", shots, "rewound");
            Playtest again = files.poll().orElseThrow();
            assertThat(again.generation()).isNotEqualTo(generation);
            assertThat(again.matches().get(0).shots()).hasSize(shots).allMatch(shot -> shot.seen() == null);
            assertThat(files.canGrow()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithItsMarkGivesWhatUtf8DoesAndIsFollowedToo(String charset) throws IOException {
        String text = HEADER + shot(1, "seen").replace("1", "\"Bø 緑\"");
        Path path = Files.writeString(folder.resolve("wide"), "\uFEFF" + text, Charset.forName(charset));
        assertThat(read(path).shots())
                .hasSize(1)
                .isEqualTo(
                        read(Files.writeString(folder.resolve("plain"), text)).shots());

        TraceFiles files = new TraceFiles(List.of(path));
        files.read(share -> {});
        Files.writeString(path, shot(2, "seen"), Charset.forName(charset), APPEND);
        assertThat(files.poll().orElseThrow().matches().get(0).shots()).hasSize(2);
    }

    @Test
    void aFolderGivesItsTracesAndThoseThatComeLaterAndNothingElse() throws IOException {
        Files.createDirectory(folder.resolve("clients"));
        file("server.log", 3, "rewound");
        file("server.bak", 3, "rewound");
        Files.writeString(folder.resolve("notes.txt"), "Bo said {lag} at 3:40\n");
        TraceFiles files = new TraceFiles(List.of(folder));
        assertThat(files.read(share -> {}).matches()).hasSize(1);
        file("clients/ann.jsonl", 3, "seen");
        assertThat(files.poll().orElseThrow().matches()).singleElement().satisfies(match -> {
            assertThat(match.sources()).hasSize(2);
            assertThat(match.warnings()).isEmpty();
        });
    }

    @Test
    @Timeout(20)
    void standardInputIsShownAsItComes() throws IOException {
        PipedOutputStream game = new PipedOutputStream();
        TraceFiles files = new TraceFiles(List.of(TraceFiles.STANDARD_INPUT), new PipedInputStream(game));
        game.write((HEADER + shot(1, "seen")).getBytes(UTF_8));
        game.flush();
        Playtest playtest = files.read(share -> {});
        assertThat(playtest.matches().get(0).shots()).hasSize(1);
        game.write(shot(2, "seen").getBytes(UTF_8));
        game.close();
        while (files.canGrow()) {
            playtest = files.poll().orElse(playtest);
        }
        assertThat(playtest.matches().get(0).shots()).hasSize(2);
    }

    @Test
    void progressRisesToOneOverSeveralFiles() throws IOException {
        List<Double> shares = new ArrayList<>();
        new TraceFiles(List.of(file("a", 9, "seen"), file("b", 9, "rewound"))).readWhole(TextKept.NONE, shares::add);
        assertThat(shares).isSorted().startsWith(0.0).endsWith(1.0);
    }

    @Test
    void anInterruptCancels() throws IOException {
        TraceFiles files = new TraceFiles(List.of(file("a", 9, "seen")));
        try {
            assertThatThrownBy(() -> files.read(share -> Thread.currentThread().interrupt()))
                    .isInstanceOf(InterruptedIOException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aFileTooLargeForMemoryIsRefusedLongBeforeItsEnd() throws IOException {
        List<Double> shares = new ArrayList<>();
        TraceFiles files = new TraceFiles(
                List.of(file("large", 80_000, "seen")), InputStream.nullInputStream(), List.of(), 1 << 20);
        assertThatThrownBy(() -> files.readWhole(TextKept.NONE, shares::add))
                .hasMessageContainingAll("too large", "-Xmx");
        assertThat(shares).allMatch(share -> share < 0.3);
    }

    @Test
    void whatCannotBeOpenedIsNamedWithItsCause() throws IOException {
        assertThatThrownBy(() -> read(folder.resolve("gone"))).hasMessageMatching("There is no file .*gone\\.");
        assertThatThrownBy(() -> read(folder)).hasMessageStartingWith("There is no trace in " + folder);
    }
}
