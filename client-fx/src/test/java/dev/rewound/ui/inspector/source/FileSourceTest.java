package dev.rewound.ui.inspector.source;

import static dev.rewound.ui.inspector.ShootingRange.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.ShootingRange;
import dev.rewound.ui.inspector.model.TraceState;
import dev.rewound.ui.inspector.table.ShotRow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSourceTest {
    @TempDir
    Path folder;

    private final InspectorFixture fixture = new InspectorFixture();

    private Path open(String lines) throws IOException {
        Path file = Files.writeString(folder.resolve("game.jsonl"), lines);
        fixture.open(FileSource.of(List.of(file), fixture.workers));
        return file;
    }

    private void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
        fixture.passTime();
        fixture.passTime();
    }

    @Test
    void theSampleOpensOnAHitThatTheServerMissed() {
        fixture.open(FileSource.sample(fixture.workers));
        assertThat(fixture.chosen().study().review().disputed()).isTrue();
        assertThat(fixture.labels())
                .anyMatch(label -> label.startsWith("Shooter saw\nhit"))
                .anyMatch(label -> label.startsWith("Server rewound\nmissed by"));
    }

    @Test
    void aLongRecordingShowsItsBeginningWhileItIsReadAndKeepsTheShotChosenMeanwhile() throws IOException {
        Path file = folder.resolve("long.rewound");
        try (InputStream sample = FileSource.class.getResourceAsStream("/dev/rewound/sample.rewound")) {
            Files.write(file, Arrays.copyOf(sample.readAllBytes(), 1 << 20));
        }
        Queue<Runnable> home = new ArrayDeque<>();
        fixture.open(FileSource.of(List.of(file), new Workers(Runnable::run, nanos -> home::add)));
        while (fixture.listed().isEmpty()) {
            home.remove().run();
        }
        int early = fixture.model.state.trace.get().shots().size();
        assertThat(fixture.model.state.totals.get()).isNull();
        assertThat(fixture.model.canWatch()).isFalse();
        assertThat(fixture.model.bookmarks.stored()).isTrue();
        fixture.model.choose(3);

        while (!home.isEmpty()) {
            home.remove().run();
        }
        assertThat(fixture.listed()).hasSizeGreaterThan(early);
        assertThat(fixture.model.state.totals.get().summary().all().shots())
                .isEqualTo(fixture.listed().size());
        assertThat(fixture.model.canWatch()).isTrue();
        assertThat(fixture.chosen().index()).isEqualTo(3);
    }

    @Test
    void aGrowingFileIsFollowedWithoutLosingTheChosenShot() throws IOException {
        Path file = open(PLAIN.text());
        fixture.model.choose(2);
        String next = PLAIN.shot(24);
        append(file, next.substring(0, 40));
        assertThat(fixture.model.state.trace.get().warnings())
                .singleElement()
                .asString()
                .contains("cut off");
        append(file, next.substring(40));

        assertThat(fixture.model.state.trace.get().warnings()).isEmpty();
        assertThat(fixture.listed()).hasSize(ShootingRange.SHOTS + 1);
        assertThat(fixture.chosen().index()).isEqualTo(2);
        assertThat(fixture.model.playhead.growing().get()).isTrue();
        IntStream.range(0, 20).forEach(i -> fixture.passTime());
        assertThat(fixture.model.playhead.growing().get()).isFalse();
    }

    @Test
    void posesThatComeAfterTheirShotChangeItsVerdict() throws IOException {
        Path file = open(PLAIN.level() + PLAIN.shot(0));
        assertThat(fixture.listed().get(0).disputed()).isFalse();
        append(file, PLAIN.pose("bo", 0, 0, 10) + PLAIN.pose("bo", 2000, 10, 10));
        assertThat(fixture.listed().get(0).disputed()).isTrue();
        assertThat(fixture.labels()).contains("Shooter saw\nhit torso");
    }

    @Test
    void aBadFileSaysWhereAndALaterFaultKeepsWhatWasRead() throws IOException {
        String bad = ShootingRange.line("{'pose':{'timeMs':1,'actor':'bo'}}");
        open(PLAIN.level() + bad);
        assertThat(fixture.model.state.phase.get()).isEqualTo(TraceState.Phase.FAILED);
        assertThat(fixture.model.state.failure.get()).contains("5", "position");

        append(open(PLAIN.text()), bad);
        assertThat(fixture.model.state.phase.get()).isEqualTo(TraceState.Phase.READY);
        assertThat(fixture.model.state.failure.get()).contains("position");
        assertThat(fixture.listed()).hasSize(ShootingRange.SHOTS);
    }

    @Test
    void readingHappensOnTheWorkerAndClosingCancelsIt() throws IOException {
        List<Runnable> worker = new ArrayList<>();
        Path file = Files.writeString(folder.resolve("game.jsonl"), PLAIN.text());
        TraceSource source = FileSource.of(List.of(file), new Workers(worker::add, nanos -> Runnable::run));
        fixture.open(source);
        assertThat(worker).hasSize(1);
        source.close();
        worker.get(0).run();
        assertThat(fixture.model.state.phase.get()).isEqualTo(TraceState.Phase.WAITING);
    }

    @Test
    void aRestartedGameIsFollowedAtOnceUnlessAShotIsBeingStudied() throws IOException {
        Path file = open(PLAIN.text());
        Files.writeString(file, PLAIN.level());
        append(file, PLAIN.shot(1));
        assertThat(fixture.listed()).extracting(ShotRow::id).containsExactly("s1");

        fixture.model.choose(0);
        Files.writeString(file, PLAIN.level().replace("Range", "Other"));
        append(file, PLAIN.shot(2));
        assertThat(fixture.chosen().shot().id()).isEqualTo("s1");
        fixture.model.goLive();
        assertThat(fixture.listed()).extracting(ShotRow::id).containsExactly("s2");
    }

    @Test
    void aDamagedFileOfBookmarksIsReportedAndLeftAsItIs() throws IOException {
        Path beside = Files.writeString(folder.resolve("game.jsonl.bookmarks.json"), "[{\"id\":");
        open(PLAIN.text());
        fixture.model.bookmarks.set(fixture.chosen().shot(), "mine");

        assertThat(fixture.model.warnings().getValue()).anyMatch(warning -> warning.contains("not stored"));
        assertThat(beside).hasContent("[{\"id\":");
        assertThat(fixture.listed()).hasSize(ShootingRange.SHOTS);
    }
}
