package dev.rewound.ui.inspector.source;

import static dev.rewound.ui.inspector.ShootingRange.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.ShootingRange;
import dev.rewound.ui.inspector.model.TraceState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSourceTest {
    @TempDir
    Path folder;

    private final InspectorFixture desk = new InspectorFixture();

    private Path open(String lines) throws IOException {
        Path file = Files.writeString(folder.resolve("game.jsonl"), lines);
        desk.open(FileSource.of(List.of(file), desk.workers));
        return file;
    }

    private void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
        desk.passTime();
        desk.passTime();
    }

    @Test
    void theSampleOpensOnAHitThatTheServerMissed() {
        desk.open(FileSource.sample(desk.workers));
        assertThat(desk.chosen().study().review().disputed()).isTrue();
        assertThat(desk.labels())
                .anyMatch(label -> label.startsWith("Shooter saw\nhit"))
                .anyMatch(label -> label.startsWith("Server rewound\nmissed by"));
    }

    @Test
    void aGrowingFileIsFollowedWithoutLosingTheChosenShot() throws IOException {
        Path file = open(PLAIN.text());
        desk.model.choose(2);
        String next = PLAIN.shot(24);
        append(file, next.substring(0, 40));
        assertThat(desk.model.trace().get().warnings())
                .singleElement()
                .asString()
                .contains("cut off");
        append(file, next.substring(40));

        assertThat(desk.model.trace().get().warnings()).isEmpty();
        assertThat(desk.listed()).hasSize(ShootingRange.SHOTS + 1);
        assertThat(desk.chosen().index()).isEqualTo(2);
        assertThat(desk.model.playback.growing().get()).isTrue();
        IntStream.range(0, 20).forEach(i -> desk.passTime());
        assertThat(desk.model.playback.growing().get()).isFalse();
    }

    @Test
    void posesThatComeAfterTheirShotChangeItsVerdict() throws IOException {
        Path file = open(PLAIN.level() + PLAIN.shot(0));
        assertThat(desk.listed().get(0).disputed()).isFalse();
        append(file, PLAIN.pose("bo", 0, 0, 10) + PLAIN.pose("bo", 2000, 10, 10));
        assertThat(desk.listed().get(0).disputed()).isTrue();
        assertThat(desk.labels()).contains("Shooter saw\nhit torso");
    }

    @Test
    void aBadFileSaysWhereAndALaterFaultKeepsWhatWasRead() throws IOException {
        String bad = ShootingRange.line("{'pose':{'timeMs':1,'actor':'bo'}}");
        open(PLAIN.level() + bad);
        assertThat(desk.model.state.phase.get()).isEqualTo(TraceState.Phase.FAILED);
        assertThat(desk.model.state.failure.get()).contains("5", "position");

        append(open(PLAIN.text()), bad);
        assertThat(desk.model.state.phase.get()).isEqualTo(TraceState.Phase.READY);
        assertThat(desk.model.state.failure.get()).contains("position");
        assertThat(desk.listed()).hasSize(ShootingRange.SHOTS);
    }

    @Test
    void readingHappensOnTheWorkerAndClosingCancelsIt() throws IOException {
        List<Runnable> worker = new ArrayList<>();
        Path file = Files.writeString(folder.resolve("game.jsonl"), PLAIN.text());
        TraceSource source = FileSource.of(List.of(file), new Workers(worker::add, nanos -> Runnable::run));
        desk.open(source);
        assertThat(worker).hasSize(1);
        source.close();
        worker.get(0).run();
        assertThat(desk.model.state.phase.get()).isEqualTo(TraceState.Phase.WAITING);
    }
}
