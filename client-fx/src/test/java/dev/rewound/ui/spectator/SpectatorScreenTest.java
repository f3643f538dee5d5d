package dev.rewound.ui.spectator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.broadcast.BotMatch;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.broadcast.ShotReplay;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.time.Ticks;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.scores.ResultText;
import dev.rewound.ui.spectator.model.MatchPlayback;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.User;
import dev.rewound.v1.LobbySettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.controlsfx.control.RangeSlider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

/** The broadcast on a real server and bots, whose time passes only when a test plays some frames. */
class SpectatorScreenTest extends ApplicationTest implements SpectatorScreen.Exits {
    private static final Workers AT_ONCE = new Workers(Runnable::run, nanos -> Runnable::run);
    private static final double FRAME_MS = 50;

    @TempDir
    Path folder;

    private final List<Integer> inspected = new ArrayList<>();
    private BotMatch lobby;
    private SpectatorScreen screen;
    private MatchPlayback playback;
    private StageView stage;
    private Stage window;
    private User user;

    @Override
    public void back() {}

    @Override
    public void inspect(double timeMs, int shot) {
        inspected.add(shot);
    }

    private void open(LobbySettings.Builder settings) {
        open(settings, AT_ONCE);
    }

    private void open(LobbySettings.Builder settings, Workers forClips) {
        Screen.run(() -> {
            lobby = new BotMatch(2, 4, settings.setMap("Yard"));
            Session session = lobby.spectator.session();
            LiveLobby live = new LiveLobby(session, new ChatDraft(session, notice -> {}), seat -> false, AT_ONCE);
            screen = SpectatorScreen.of(live, this, forClips, (owner, name) -> Optional.of(folder.resolve(name)));
            window = Screen.show(screen, 1024, 640);
            screen.frames.stop();
            playback = screen.model.playback;
            stage = (StageView) screen.lookup("#stage");
            user = new User(window.getScene());
        });
    }

    @AfterEach
    void closeWindow() {
        Screen.run(window::close);
    }

    private void step() {
        lobby.rig.run(FRAME_MS / 1000);
        screen.frame(FRAME_MS);
    }

    private void play(double seconds) {
        Screen.run(() -> IntStream.range(0, (int) (seconds * 1000 / FRAME_MS)).forEach(frame -> step()));
    }

    private void playUntil(BooleanSupplier condition) {
        Screen.run(() -> {
            for (int frame = 0; !condition.getAsBoolean(); frame++) {
                assertThat(frame).isLessThan(1200);
                step();
            }
        });
    }

    private void key(KeyCode code) {
        user.key("#spectator", code);
        play(0.05);
    }

    private Session host() {
        return lobby.players.get(0).session();
    }

    @Test
    void everyStateHasAScreenAndNothingIsSeenSoonerThanTheDelay() {
        open(LobbySettings.newBuilder()
                .setMatchSeconds(15)
                .setSpectatorDelaySeconds(4)
                .setTeams(2));
        assertThat(user.reads()).contains("Waiting for players", "1 of 4 are here.");
        Screen.run(lobby::fill);
        play(1.5);
        String playersRead = Long.toString((host().timer(TimerNames.COUNTDOWN).shownMillis() + 999) / 1000);
        Label dial = (Label) user.find("#countdown");
        User.until("the players' countdown", () -> dial.getText().equals(playersRead));
        play(2.5);
        assertThat(user.text("#status-title")).matches("On air in [67] s");

        Screen.run(() -> host().chat("behind the crate"));
        play(3.9);
        assertThat(user.reads()).noneMatch(text -> text.contains("crate"));
        play(4);
        assertThat(user.reads()).contains("Ember: behind the crate", "RED", "BLUE", "DELAY 7 s");

        long originMicros = Ticks.originMicros(host().lobby().getWorld());
        playUntil(() -> {
            assertThat(playback.timeMs()).isLessThan((lobby.rig.time.nowMicros() - originMicros) / 1000.0 - 4000);
            return host().lobby().hasResult();
        });
        assertThat(user.text("#clock")).matches("0:0[78]");
        assertThat(user.canUse("#outcome")).isFalse();

        playUntil(playback::ended);
        assertThat(user.text("#outcome"))
                .isEqualTo(ResultText.winner(host().lobby().getResult(), 0));
        assertThat(user.clippedOrNameless()).isEmpty();
        user.press("#moment-1");
        play(0.1);
        assertThat(user.canUse("#replay-sentence")).isTrue();

        playUntil(playback::live);
        assertThat(user.text("#clock")).matches("0:1[45]");
    }

    @Test
    void keysPickPlayersAndCamerasAndHideTheControls() {
        open(LobbySettings.newBuilder());
        Screen.run(lobby::fill);
        playUntil(playback::live);
        play(0.5);
        key(KeyCode.DIGIT2);
        assertThat(user.text("#followed-name")).isEqualTo("Flint");
        assertThat(user.text("#followed-health")).isEqualTo("100");
        assertThat(Screen.read(() -> screen.lookupAll(".mini-map .marker"))).hasSize(4);
        assertThat(user.clippedOrNameless()).isEmpty();

        key(KeyCode.C);
        play(0.6);
        Vec3 muzzle = PosedPlayer.at(playback.match().orElseThrow().trace(), "3", playback.timeMs())
                .orElseThrow()
                .muzzle();
        assertThat(Screen.camera(stage).eye().distanceTo(muzzle)).isLessThan(0.01);

        playUntil(() -> Screen.props(stage).stream().anyMatch(Prop.Hitboxes.class::isInstance));
        key(KeyCode.X);
        assertThat(Screen.props(stage)).noneMatch(Prop.Hitboxes.class::isInstance);
        key(KeyCode.M);
        assertThat(user.canUse("#mini-map")).isFalse();

        Point2D onControls = new Point2D(2, 636);
        Color bar = Screen.pixel(screen, onControls);
        key(KeyCode.H);
        assertThat(user.canUse("#live")).isFalse();
        assertThat(user.canUse("#clock")).isTrue();
        assertThat(Screen.pixel(screen, onControls)).isNotEqualTo(bar);
    }

    @Test
    void aReplayShowsBothPlacesThenCatchesUpAndAStretchIsSavedAsAGif() throws IOException {
        open(LobbySettings.newBuilder());
        Screen.run(lobby::fill);
        playUntil(() -> screen.model.lastKill().isPresent());
        key(KeyCode.R);
        play(3.2);
        ShotReplay replay = screen.model.replay().orElseThrow().current();
        assertThat(Screen.camera(stage).eye().distanceTo(replay.ray().start())).isLessThan(0.001);
        assertThat(Screen.props(stage))
                .filteredOn(Prop.Hitboxes.class::isInstance)
                .extracting(prop -> ((Prop.Hitboxes) prop).solids())
                .containsExactly(
                        replay.reallyAt(0).orElseThrow().figure().hitboxes(),
                        replay.rewoundAt(0).orElseThrow().figure().hitboxes());
        key(KeyCode.I);
        assertThat(inspected).containsExactly(replay.index());

        play(2.5);
        assertThat(user.text("#live")).isEqualTo("CATCHING UP");
        playUntil(playback::live);

        key(KeyCode.G);
        RangeSlider stretch = (RangeSlider) user.find("#clip-stretch");
        Screen.run(() -> stretch.setLowValue(stretch.getHighValue() - 160));
        user.press("#confirm");
        try (ImageInputStream in = ImageIO.createImageInputStream(
                folder.resolve("rewound-clip.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            int[] first = reader.read(0).getRGB(0, 0, 640, 360, null, 0, 640);
            assertThat(IntStream.of(first).distinct().count()).isGreaterThan(50);
            assertThat(Arrays.equals(first, reader.read(2).getRGB(0, 0, 640, 360, null, 0, 640)))
                    .isFalse();
        }
    }

    @Test
    void cancellingAClipLeavesTheEarlierFileAndSaysNothing() throws IOException {
        Path earlier = Files.writeString(folder.resolve("rewound-clip.gif"), "earlier");
        List<Runnable> encoding = new ArrayList<>();
        open(LobbySettings.newBuilder(), new Workers(encoding::add, nanos -> Runnable::run));
        Screen.run(lobby::fill);
        playUntil(playback::live);
        key(KeyCode.G);
        user.press("#confirm");
        assertThat(user.canUse("#clip-progress")).isTrue();

        user.press("#cancel");
        Screen.run(encoding.get(0));
        assertThat(user.reads()).noneMatch(text -> text.contains("rewound-clip"));
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("rewound-clip.gif");
    }

    @Test
    void aClipThatCannotBeDrawnClosesItsSheetAndSaysWhy() {
        AtomicBoolean failed = new AtomicBoolean();
        Executor failingOnce = task -> {
            if (!failed.getAndSet(true)) {
                throw new IllegalStateException("no room for a picture");
            }
            task.run();
        };
        open(LobbySettings.newBuilder(), new Workers(Runnable::run, nanos -> failingOnce));
        Screen.run(lobby::fill);
        playUntil(playback::live);
        key(KeyCode.G);
        user.press("#confirm");

        assertThat(user.reads()).doesNotContain("Save a clip").anyMatch(text -> text.contains("no room for a picture"));
        assertThat(folder).isEmptyDirectory();
    }
}
