package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.open.TraceFiles;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.ui.inspector.pane.LanePainter;
import dev.rewound.ui.inspector.pane.ShotTable;
import dev.rewound.ui.inspector.shot.Extents;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.inspector.source.FileSource;
import dev.rewound.ui.inspector.timeline.TimeWindow;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.theme.User;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TableRow;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class InspectorTest extends InspectorWindow {
    /** How many of the stage's pixels within 14 of a layer's torso have that layer's colour. */
    private int pixelsInColor(Layer layer) {
        return Screen.read(() -> {
            StageView stage = (StageView) inspector.lookup("#stage");
            Vec3 torso = inspector
                    .model
                    .selection
                    .shot()
                    .get()
                    .placements()
                    .get(layer)
                    .target()
                    .hitboxes()
                    .get(1)
                    .shape()
                    .center();
            Point2D at = stage.projection().project(torso).orElseThrow();
            PixelReader pixels = stage.snapshot(null, null).getPixelReader();
            double hue = stage.color(layer.pen.role()).getHue();
            int count = 0;
            for (int i = 0; i < 28 * 28; i++) {
                Color color = pixels.getColor((int) at.getX() - 14 + i % 28, (int) at.getY() - 14 + i / 28);
                count += Math.abs(color.getHue() - hue) < 14 && color.getSaturation() > 0.25 ? 1 : 0;
            }
            return count;
        });
    }

    @Test
    void aRecordingIsWatchedAsABroadcastWhichOpensTheInspectorAtItsMoment() {
        open(FileSource::sample);
        key(KeyCode.B);
        Screen.run(() -> Stream.of(KeyCode.HOME, KeyCode.SPACE, KeyCode.RIGHT, KeyCode.RIGHT)
                .forEach(code -> User.tap(inspector.lookup("#spectator"), code)));
        user().waitToRead("0:30");

        key(KeyCode.I);
        assertThat(inspector.model.playhead.timeMs().get()).isEqualTo(11_000);
        assertThat(user().canUse("#shots")).isTrue();
    }

    @Test
    void aClickFollowsAPlayer() {
        open(FileSource::sample);
        Screen.run(() -> inspector.showMoment(1500, -1));

        Screen.run(() -> inspector.model.cameras.survey(inspector.model.state.level()));
        settle();
        StageView stage = (StageView) inspector.lookup("#stage");
        Figure figure = Screen.read(() -> inspector.model.state.trace.get().figures(Moment.at(1500)).stream()
                .findFirst()
                .orElseThrow());
        Screen.run(() -> {
            inspector.model.cameras.followed.set(null);
            Point2D at = stage.localToScene(
                    stage.projection().project(Extents.of(figure).center()).orElseThrow());
            Screen.mouse(stage, MouseEvent.MOUSE_CLICKED, at);
        });
        assertThat(inspector.model.cameras.followed.get()).isEqualTo(figure.actor());
        assertThat(inspector.model.cameras.viewpoint.get()).isEqualTo(Viewpoint.FOLLOW);
    }

    @Test
    void filteringFromFarDownLaysOutNoRowsPastTheEnd() throws IOException {
        ShootingRange range = ShootingRange.PLAIN;
        open(range.level() + IntStream.range(0, 1500).mapToObj(range::shot).collect(Collectors.joining()));
        Screen.run(() -> table().getSelectionModel().select(1490));
        settle();
        List<String> complaints = new ArrayList<>();
        Logger controls = Logger.getLogger("javafx.scene.control");
        controls.setFilter(complaint -> complaints.add(complaint.getMessage()));
        try {
            Screen.run(() -> inspector.model.shots.search.set("Ada"));
            settle();
        } finally {
            controls.setFilter(null);
        }

        assertThat(table().getItems()).hasSize(500);
        assertThat(complaints).isEmpty();
    }

    @Test
    void theLayersAreDrawnWhereTheTargetWasAndTheirKeysHideThem() throws IOException {
        openOnFirstShot();
        assertThat(pixelsInColor(Layer.SEEN)).isGreaterThan(200);
        assertThat(pixelsInColor(Layer.REWOUND)).as("stripes").isBetween(40, 400);
        key(KeyCode.DIGIT1, KeyCode.DIGIT2);
        assertThat(pixelsInColor(Layer.SEEN)).isZero();
        assertThat(pixelsInColor(Layer.REWOUND)).isZero();
    }

    @Test
    void theShotIsExplainedAndJudgedByEachRule() throws IOException {
        openOnFirstShot();
        assertThat(text("#badge")).isEqualTo("DISPUTED");
        assertThat(text("#sentence")).contains("Bo's torso", "saw 240 ms back");
        assertThat(List.of(text("#rule-exact"), text("#rule-ping-delay"), text("#rule-half-ping"), text("#rule-none")))
                .containsExactly("hit torso", "hit torso", "miss", "miss");
        assertThat(text("#lost-none")).isEqualTo("6");
        Screen.run(() -> ((Slider) inspector.lookup("#rewind")).setValue(-200));
        assertThat(text("#trial")).isEqualTo("Rewinding 200 ms: hit torso");
    }

    @Test
    void theKeysWalkDisputedShotsStepFramesAndLeave() throws IOException {
        openOnFirstShot();
        key(KeyCode.D, KeyCode.N, KeyCode.N);
        assertThat(Screen.read(() -> table().getItems().size())).isEqualTo(ShootingRange.DISPUTED);
        assertThat(Screen.read(() -> table().getSelectionModel().getSelectedIndex()))
                .isEqualTo(2);
        key(KeyCode.RIGHT);
        assertThat(text("#playhead-time")).isEqualTo("0:03.017");

        send(new KeyEvent(KeyEvent.KEY_TYPED, "/", "", KeyCode.UNDEFINED, false, false, false, false));
        key(KeyCode.N, KeyCode.ESCAPE, KeyCode.F1, KeyCode.ESCAPE);
        assertThat(text("#playhead-time")).as("typing is not a command").isEqualTo("0:03.017");
        assertThat(backs).as("Escape left the search box, then the sheet").hasValue(0);
        key(KeyCode.ESCAPE);
        assertThat(backs).hasValue(1);
    }

    @Test
    void theChosenRowIsScrolledIntoView() throws IOException {
        openOnFirstShot();
        for (int index : List.of(23, 2, 14, 15, 22)) {
            Screen.run(() -> inspector.model.choose(index));
            settle();
            Screen.run(() -> {
                Node row = table().lookupAll(".table-row-cell").stream()
                        .filter(cell -> cell.isVisible() && ((TableRow<?>) cell).isSelected())
                        .findAny()
                        .orElseThrow();
                Node flow = table().lookup(".virtual-flow");
                assertThat(flow.localToScene(flow.getLayoutBounds()).contains(row.localToScene(10, 11)))
                        .as("row %s", index)
                        .isTrue();
            });
        }
    }

    @Test
    void aDisputedShotHasItsMarkInItsShootersLane() throws IOException {
        openOnFirstShot();
        Region timeline = Screen.read(() -> (Region) inspector.lookup("#timeline"));
        LanePainter.Picture picture = new LanePainter.Picture(
                List.of(), 0, new TimeWindow(0, 14_000), 0, null, timeline.getWidth(), timeline.getHeight());
        Color danger = Screen.read(() -> ((StageView) inspector.lookup("#stage")).color(ColorRole.DANGER));
        assertThat(Screen.pixel(timeline, new Point2D(picture.x(7000), picture.middle(0))))
                .isEqualTo(danger);
        assertThat(Screen.pixel(timeline, new Point2D(picture.x(7000), picture.middle(2))))
                .isNotEqualTo(danger);
    }

    @Test
    void theSummaryChartsDisputesByPlayerUnderTheDiagnosis() throws IOException {
        openOnFirstShot();
        key(KeyCode.S);
        assertThat(text(".finding-title")).isEqualTo("Wrong rewind time");
        assertThat(user().reads())
                .containsSubsequence(
                        "By shooter",
                        "Cy",
                        "8 of 16",
                        "Ada",
                        "4 of 8",
                        "Hits by target",
                        "Bo",
                        "Hits by hitbox",
                        "torso");
        assertThat(Screen.read(() -> inspector.lookup("#by-time").getAccessibleText()))
                .startsWith("0+: 2 of 2 disputed.");
        key(KeyCode.S);
        assertThat(pixelsInColor(Layer.SEEN)).isPositive();
    }

    @Test
    void theScrollBarCanBeGrabbedAmongThousandsOfRows() throws IOException {
        openOnFirstShot();
        Screen.run(() -> {
            ShotTable shots = (ShotTable) table();
            shots.getItems().addAll(Collections.nCopies(5000, shots.getItems().get(0)));
        });
        settle();

        assertThat(Screen.read(() -> table().lookup(".scroll-bar:vertical > .thumb")
                        .getLayoutBounds()
                        .getHeight()))
                .isGreaterThanOrEqualTo(20);
    }

    @Test
    void savesTheViewAsAPictureAndTheShotAsATraceThatReadsBack() throws IOException {
        openOnFirstShot();
        Screen.run(() -> ((MenuButton) inspector.lookup("#save"))
                .getItems()
                .subList(0, 2)
                .forEach(MenuItem::fire));

        BufferedImage picture = ImageIO.read(folder.resolve("rewound.png").toFile());
        assertThat(picture.getWidth()).isEqualTo(600);
        assertThat(Arrays.stream(picture.getRGB(0, 0, 600, picture.getHeight(), null, 0, 600))
                        .distinct()
                        .count())
                .isGreaterThan(500);
        assertThat(popup(".notification-bar").reads()).contains("Saved " + folder.resolve("shot-s0.jsonl"));
        Trace excerpt = new TraceFiles(List.of(folder.resolve("shot-s0.jsonl")))
                .readWhole(TextKept.NONE, progress -> {})
                .matches()
                .get(0);
        assertThat(excerpt.shots())
                .singleElement()
                .matches(shot -> excerpt.review(shot).disputed());
        assertThat(excerpt.span().lengthMs()).isBetween(1000.0, 1500.0);
    }

    @Test
    void nothingIsClippedUnderAWarningAndAStillScreenPaintsNothing() throws IOException {
        open(ShootingRange.PLAIN.text() + "{\"pose\":{\"time");
        assertThat(text("#warnings")).contains("cut off");
        assertThat(new User(window.getScene()).clippedOrNameless()).isEmpty();
        Screen.run(() -> {
            for (String id : List.of("#shots", "#rule-none", "#sentence", "#hit-span", "#timeline")) {
                Node node = inspector.lookup(id);
                assertThat(inspector.getLayoutBounds().contains(node.localToScene(node.getLayoutBounds())))
                        .as(id)
                        .isTrue();
            }
        });
        StageView stage = Screen.read(() -> (StageView) inspector.lookup("#stage"));
        long paintings = Screen.read(() -> Screen.paintings(stage));
        Screen.run(stage.getParent()::requestLayout);
        settle();
        assertThat(Screen.read(() -> Screen.paintings(stage))).isEqualTo(paintings);
    }

    @Test
    void aFileThatIsNoTraceGetsASentenceAndAWayBack() throws IOException {
        open("{hello}\n");
        assertThat(Screen.read(() -> inspector.lookupAll(".failed > .label").stream()
                        .map(label -> ((Label) label).getText())
                        .toList()))
                .contains("Cannot open range.jsonl");
        key(KeyCode.ESCAPE);
        assertThat(backs).hasValue(1);
    }

    @Test
    void aSavedPictureShowsTheTracesWarning() throws IOException {
        open(ShootingRange.PLAIN.text() + "{\"pose\":{\"time");
        Node bar = inspector.lookup("#warnings").getParent();
        Color behindWarning = Screen.pixel(bar, new Point2D(3, 3));

        Screen.run(
                () -> ((MenuButton) inspector.lookup("#save")).getItems().get(0).fire());

        assertThat(ImageIO.read(folder.resolve("rewound.png").toFile()).getRGB(3, 3))
                .isEqualTo(Raster.argb(behindWarning));
        user().press("#all-warnings");
        popup("#copy-warnings").press("#copy-warnings");
        assertThat(clipboard()).contains("cut off");
    }

    @Test
    void aNameInHebrewDoesNotReorderTheTextAroundIt() throws IOException {
        open(ShootingRange.PLAIN.text().replace("Ada", "עדה").replace("Bo", "בועז"));
        Screen.run(() -> inspector.model.choose(0));

        String who = text("#who");
        assertThat(new Bidi(who, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).getLevelAt(who.indexOf('→')))
                .as("the arrow still points from shooter to target")
                .isZero();
    }
}
