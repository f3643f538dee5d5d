package dev.rewound.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.record.Shot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceRecorderTest {
    @TempDir
    Path folder;

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final RecorderOptions options = new RecorderOptions(1 << 24, 1 << 24, log::add);

    private static PoseRecord poseAt(double timeMs) {
        return new PoseRecord(timeMs, "bo", Vec3.ZERO);
    }

    /** The lines after the header. */
    private List<String> recorded(TraceRecord<?>... records) throws IOException {
        Path file = folder.resolve("trace.jsonl");
        try (TraceRecorder recorder = TraceRecorder.open(file, new HeaderRecord(), options)) {
            List.of(records).forEach(recorder::record);
        }
        return Files.readAllLines(file).stream().skip(1).toList();
    }

    @Test
    void recordsReachTheFileWithoutClose() {
        Path file = folder.resolve("new/folder/live.jsonl");
        try (TraceRecorder recorder = TraceRecorder.open(file, new HeaderRecord())) {
            recorder.record(poseAt(123.4567891));
            await().ignoreExceptions().until(() -> Files.readString(file).contains("\"timeMs\":123.456789,"));
        }
    }

    @Test
    void closingInTheBackgroundStopsAtOnceAndWritesWhatIsLeft() {
        Path file = folder.resolve("last.jsonl");
        TraceRecorder recorder = TraceRecorder.open(file, new HeaderRecord());
        recorder.record(poseAt(7));
        recorder.closeInBackground();

        assertThat(recorder.recording()).isFalse();
        await().ignoreExceptions().until(() -> Files.readString(file).contains("\"timeMs\":7,"));
    }

    @Test
    void theJudgesVerdictIsRecordedWithEveryHit() {
        Verdict second = new Verdict(Outcome.HIT, "cy", "leg", 9.0, null);
        Verdict through = new Verdict(Outcome.HIT, "bo", "head", 5.0, null, List.of(second));

        assertThat(RecordedResult.of(through).fields(true))
                .isEqualTo(RecordedResult.hit("bo", "head").thenHit("cy", "leg").fields(true));
        assertThat(RecordedResult.of(Verdict.MISS)).isSameAs(RecordedResult.MISS);
        assertThat(RecordedResult.of(new Verdict(Outcome.BLOCKED, null, null, 2.0, null)))
                .isSameAs(RecordedResult.BLOCKED);
    }

    @Test
    void anActorIsDeclaredOnceAndBeforeItIsNamed() throws IOException {
        ShotRecord shot = new ShotRecord("1", "ann").receivedMs(5).verdict(RecordedResult.hit("cy", null));
        assertThat(recorded(poseAt(0), new ActorRecord("bo").cover(), shot))
                .containsExactly(
                        "{\"actor\":{\"id\":\"bo\",\"hitboxes\":[]}}",
                        "{\"pose\":{\"timeMs\":0,\"actor\":\"bo\",\"position\":[0,0,0]}}",
                        "{\"actor\":{\"id\":\"ann\",\"hitboxes\":[]}}",
                        "{\"actor\":{\"id\":\"cy\",\"hitboxes\":[]}}",
                        "{\"shot\":{\"id\":\"1\",\"shooter\":\"ann\",\"receivedMs\":5,"
                                + "\"verdict\":{\"actor\":\"cy\",\"outcome\":\"hit\"}}}");
    }

    @Test
    void invalidRecordsAreLeftOutAndTheRestKept() throws IOException {
        List<String> lines = recorded(
                poseAt(Double.NaN),
                poseAt(0).rotation(new Quat(0, 0, 0, 0)),
                new PoseRecord(0, null, Vec3.ZERO),
                ObstacleRecord.of("ball", new Sphere(Vec3.ZERO, -1)),
                ObstacleRecord.mesh("broken", List.of(Vec3.ZERO), new int[] {0, 1, 2}),
                new ShotRecord("1", "ann").viewMs(9).viewBetweenMs(0, 5),
                new ActorRecord("bo").field("tiny", 1e-9));
        assertThat(lines).containsExactly("{\"actor\":{\"id\":\"bo\",\"hitboxes\":[],\"tiny\":1.0E-9}}");
        assertThat(log)
                .containsExactly(
                        "Rewound: left out one pose: timeMs is not a finite number within 1e18",
                        "Rewound: left out one pose: rotation is no rotation",
                        "Rewound: left out one pose: actor is missing",
                        "Rewound: left out one obstacle: radius is negative",
                        "Rewound: left out one obstacle: vertices lacks a value",
                        "Rewound: left out one shot: viewMs is not between viewFromMs and viewToMs");
    }

    @Test
    void aSceneTakesItsOwnRayOrTheShotsPath() throws IOException {
        Vec3 end = new Vec3(0, 0, 9);
        List<ShotRecord.PathPoint> path =
                List.of(new ShotRecord.PathPoint(Vec3.ZERO, 0), new ShotRecord.PathPoint(end, 50));
        List<String> lines = recorded(
                new ShotRecord("own", "ann")
                        .seen(new ShotScene().ray(Vec3.ONE, end))
                        .bookmark("odd"),
                new ShotRecord("rocket", "ann").path(path).seen(new ShotScene()),
                new ShotRecord("none", "ann").seen(new ShotScene()));

        List<Shot> shots =
                SampleTraces.of(SampleTraces.HEADER, String.join("\n", lines)).shots();
        assertThat(shots).extracting(shot -> shot.seen().start()).containsExactly(Vec3.ONE, Vec3.ZERO);
        assertThat(shots.get(0).bookmark()).isEqualTo("odd");
        assertThat(log).containsExactly("Rewound: left out one shot: a scene needs a ray of its own or the shot's");
    }

    @Test
    void aLargeMeshIsSplit() throws IOException {
        List<Vec3> vertices = IntStream.range(0, 50_002)
                .mapToObj(i -> new Vec3(i / 3.0, i % 2, 0))
                .toList();
        int[] strip = IntStream.range(0, 150_000).map(i -> i / 3 + i % 3).toArray();
        assertThat(recorded(ObstacleRecord.mesh("strip", vertices, strip)))
                .hasSize(25)
                .allMatch(line -> line.contains("\"triangles\":[[0,1,2],[1,2,3],"));
    }

    @Test
    void aStalledDiskStopsTheRecordingAndNotTheGame() {
        CompletableFuture<ByteArrayOutputStream> disk = new CompletableFuture<>();
        RecorderOptions small = new RecorderOptions(1 << 24, 10_000, log::add);
        try (TraceRecorder recorder = new TraceRecorder("slow", disk::get, new HeaderRecord(), small)) {
            IntStream.range(0, 1000).forEach(i -> recorder.record(poseAt(i)));
            disk.complete(new ByteArrayOutputStream());
            assertThat(recorder.recording()).isFalse();
        }
        assertThat(disk.join().toString(StandardCharsets.UTF_8))
                .hasLineCount(27)
                .endsWith("}}\n");
        assertThat(log).singleElement().asString().contains("maxBacklogBytes");
    }

    @Test
    void theFileStopsAtItsLimitOnAWholeLine() throws IOException {
        Path file = folder.resolve("trace.jsonl");
        RecorderOptions small = new RecorderOptions(1000, 1 << 24, log::add);
        try (TraceRecorder recorder = TraceRecorder.open(file, new HeaderRecord(), small)) {
            IntStream.range(0, 100).forEach(i -> recorder.record(poseAt(i)));
        }
        assertThat(Files.readString(file)).hasSizeBetween(900, 1000).endsWith("}}\n");
        assertThat(log).singleElement().asString().contains("maxFileBytes");
    }

    @Test
    void aFileThatCannotBeCreatedIsLogged() {
        try (TraceRecorder recorder = TraceRecorder.open(folder, new HeaderRecord(), options)) {
            await().until(() -> !recorder.recording());
            recorder.record(poseAt(0));
        }
        assertThat(log).singleElement().asString().contains("stopped recording " + folder);
    }

    @Test
    void theLastRunAndEveryMatchOfThisOneAreKept() throws IOException {
        Files.writeString(folder.resolve("trace.jsonl"), "crash");
        recorded(poseAt(111));
        recorded(poseAt(222));
        assertThat(recorded(poseAt(333))).noneMatch(line -> line.contains("222"));
        assertThat(folder.resolve("trace.jsonl.previous")).hasContent("crash");
        assertThat(folder.resolve("trace.jsonl.1")).content().contains("111");
        assertThat(folder.resolve("trace.jsonl.2")).content().contains("222");
    }
}
