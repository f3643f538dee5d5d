package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.lab.LabStation;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.protocol.Limits;
import dev.rewound.session.JoinRequest;
import dev.rewound.settings.Setting;
import dev.rewound.ui.scores.Scoreboard;
import dev.rewound.ui.sound.Sound;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TravelOrder;
import dev.rewound.world.Skin;
import java.text.Bidi;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.shape.Arc;
import org.junit.jupiter.api.Test;

class MatchScreenTest extends MatchFixture {
    @Test
    void aShotIsMarkedAtOnceThenConfirmedAndTwoInTheHeadKill() {
        settings.set(Setting.CURSOR_AIM, true);
        enter("ClockLab", LinkProfile.HALF_SECOND.link());
        Point2D head = stage.projection()
                .project(figure(other).hitboxes().get(0).shape().center())
                .orElseThrow();
        moveTo(Screen.read(() -> stage.localToScreen(head))).press(MouseButton.PRIMARY);
        play(0.03);
        assertThat(props(Prop.Marker.class)).anyMatch(marker -> marker.symbol() == Prop.Symbol.CROSS);
        assertThat(props(Prop.Line.class))
                .anyMatch(line -> line.to().distanceTo(figure(other).position()) < 2);
        assertThat(texts()).noneMatch(text -> text.startsWith("Hit "));

        play(0.6);
        assertThat(texts()).anyMatch(text -> text.matches("Hit Player 2, head · [45]\\d\\d ms"));
        assertThat(props(Prop.Label.class)).anyMatch(label -> label.text().equals("−50"));

        play(0.4);
        release(MouseButton.PRIMARY);
        assertThat(texts()).contains("You eliminated Player 2", "#1 of 2 · 1 kill", "Player 1", "Player 2");
        assertThat(props(Prop.Actor.class)).hasSize(1);
        type(KeyCode.I, KeyCode.ESCAPE);
        assertThat(opened).containsExactly("last shot", "menu");
    }

    @Test
    void aVerdictIsNotOfferedForInspectionInTheNextMatch() {
        enter("Yard", Link.NONE);
        press(KeyCode.F);
        play(0.03);
        release(KeyCode.F);
        play(0.2);
        assertThat(texts()).contains("Inspect");

        Screen.run(() -> {
            me.session()
                    .command(HostCommand.newBuilder()
                            .setTravel(TravelOrder.newBuilder().setUrl("Arena"))
                            .build());
            rig.run(2);
        });
        play(0.03);
        assertThat(texts()).doesNotContain("Inspect");
    }

    @Test
    void aShortScoreboardEndsWithTheFollowedPlayerInTheirTruePlace() {
        enter("Yard", Link.NONE);
        List<Seat> seats = IntStream.rangeClosed(1, 40)
                .mapToObj(id -> Seat.newBuilder().setId(id).setKills(100 - id).build())
                .toList();
        Screen.run(() -> {
            Scoreboard board = new Scoreboard(3);
            board.showBest(seats, 31);
            assertThat(board.lookupAll(".place"))
                    .extracting(place -> ((Label) place).getText())
                    .containsExactlyInAnyOrder("#", "1", "2", "31");
        });
    }

    @Test
    void aKilledPlayerSeesTheReplayUntilTheySkipItAndCanTurnItOff() {
        enter("ClockLab", Link.NONE);
        Vec3 killer = figure(other).position();
        shootMe();
        shootMe();
        assertThat(texts())
                .contains("REPLAY", "Eliminated by Player 2", "Where you really stood")
                .doesNotContain("Back in 2");
        assertThat(Screen.camera(stage).eye().distanceTo(killer.plus(new Vec3(0, 1.4, 0))))
                .isLessThan(0.01);
        assertThat(props(Prop.Hitboxes.class)).hasSize(2);

        type(KeyCode.SPACE);
        play(0.05);
        assertThat(texts()).contains("Back in 2").doesNotContain("REPLAY");
        type(KeyCode.K);
        assertThat(settings.get(Setting.DEATH_REPLAY)).isFalse();
    }

    @Test
    void beingShotShowsTheDamageTheKillerAndTheReturn() {
        Screen.run(() -> settings.set(Setting.DEATH_REPLAY, false));
        enter("ClockLab", Link.NONE);
        shootMe();
        assertThat(texts()).contains("50");
        assertThat(Screen.pixel(screen, new Point2D(2, 400)).getRed()).isGreaterThan(0.6);
        shootMe();
        assertThat(texts()).contains("Eliminated by Player 2", "Back in 2");
        play(2.3);
        assertThat(texts()).contains("100").doesNotContain("Eliminated by Player 2");

        String protection = "Protected for a moment";
        shootMe();
        assertThat(texts()).contains("100", protection);
        type(KeyCode.F);
        play(0.2);
        assertThat(texts()).doesNotContain(protection);
    }

    @Test
    void aMarkerPointsToWhereTheDamageCameFromAsThePlayerTurnsAndThenFades() {
        enter("ClockLab", Link.NONE);
        centrePointer();
        shootMe();
        for (int turn = 0; turn < 4; turn++) {
            Screen.run(() -> moveMouse(400, 0));
            play(0.02);
            Vec3 way = figure(other).position().minus(figure(me).position()).unit();
            Arc marker = lookup(".damage-marker").match(Node::isVisible).query();
            double angle = Math.toRadians(marker.getStartAngle() + marker.getLength() / 2);
            assertThat(Math.hypot(
                            Math.cos(angle) - way.dot(Screen.camera(stage).right()),
                            Math.sin(angle) - way.dot(Screen.camera(stage).forward())))
                    .isLessThan(0.05);
        }
        play(1.5);
        assertThat(screen.lookupAll(".damage-marker")).noneMatch(Node::isVisible);
    }

    @Test
    void reconnectingIsNotTakenForBeingShot() {
        enter("Yard", LinkProfile.MOBILE.link());
        List<Sound> heard = new ArrayList<>();
        Screen.run(() -> {
            MatchViewModel model =
                    new MatchViewModel(me.session(), heard::add, me.clock().nowMicros());
            model.frame(me.clock().nowMicros());
            me.cable().cut();
            for (int frame = 0; frame < 300; frame++) {
                rig.run(0.01);
                model.frame(me.clock().nowMicros());
            }
            assertThat(model.health.get()).isEqualTo(100);
        });
        assertThat(me.cable().dials()).isEqualTo(2);
        assertThat(heard).isEmpty();
    }

    @Test
    void typingChatReleasesTheKeysAndMovesNobody() {
        enter("ClockLab", Link.NONE);
        Vec3 start = figure(me).position();
        press(KeyCode.W);
        play(0.3);
        assertThat(figure(me).position().distanceTo(start)).isGreaterThan(0.5);
        type(KeyCode.ENTER);
        play(0.5);
        Vec3 stopped = figure(me).position();
        press(KeyCode.D);
        play(0.3);
        release(KeyCode.D, KeyCode.W);
        assertThat(figure(me).position()).isEqualTo(stopped);

        enterText("#match-chat", "was_it <b>");
        play(0.1);
        assertThat(texts()).contains("Player 1: was_it <b>");
        assertThat(screen.isFocused()).isTrue();
    }

    @Test
    void theLinkChangesLiveAndBadValuesChangeNothing() {
        enter("Yard", Link.NONE);
        type(KeyCode.L).clickOn("#link-500ms");
        Screen.run(() -> rig.run(8));
        play(0.1);
        assertThat(lookup("#link-ping").queryAs(Label.class).getText()).matches("[45]\\d\\d ms");
        enterText("#link-values", "rtt=banana");
        assertThat(texts()).contains("Added lag: 500ms").anyMatch(text -> text.contains("banana"));
        type(KeyCode.ESCAPE);
        assertThat(screen.isFocused()).isTrue();
        assertThat(opened).isEmpty();
    }

    @Test
    void timersCountDownAndTheResultsFollow() {
        enter("Yard", Link.NONE);
        Screen.run(() -> other.session().timer("Egg").start(Duration.ofSeconds(90)));
        play(0.5);
        assertThat(texts()).contains("Time left", "0:17", "Egg", "1:30").doesNotContain("Kills");
        press(KeyCode.TAB);
        play(0.02);
        assertThat(texts()).contains("Scores", "Kills", "Player 2");
        release(KeyCode.TAB);
        Screen.run(() -> rig.run(19));
        play(0.1);
        assertThat(texts()).contains("A draw", "Lobby in");
    }

    @Test
    void aLabClockIsPausedForEveryoneFromItsCircle() {
        enter("ClockLab", Link.NONE);
        assertThat(props(Prop.Label.class))
                .hasSize(4)
                .allMatch(label -> label.text().contains("bytes/s"));
        Screen.run(() -> until(() -> {
            var arena = ArenaClient.of(me.session()).arena().orElseThrow();
            Vec3 way = LabStation.ANCHOR.position().minus(arena.muzzle().orElseThrow());
            arena.steer(new Controls(way, false, false, Vec3.ZERO));
            return Math.hypot(way.x(), way.z()) < 1;
        }));
        play(0.2);
        assertThat(texts()).contains("Pause or resume");
        type(KeyCode.P);
        play(0.1);
        assertThat(props(Prop.Label.class))
                .filteredOn(label -> label.text().contains("paused"))
                .hasSize(1);
        assertThat(ArenaClient.of(other.session())
                        .clockLab()
                        .orElseThrow()
                        .clocks()
                        .get(LabStation.ANCHOR.index())
                        .paused())
                .isTrue();
    }

    @Test
    void theControlsAreShownOnFirstPlayOnly() {
        enter("Yard", Link.NONE);
        assertThat(texts()).contains("Crouch");
        closeWindow();
        Screen.run(this::open);
        assertThat(texts()).doesNotContain("Crouch");
        type(KeyCode.H);
        assertThat(texts()).contains("Crouch");
    }

    @Test
    void sixtyFourOfTheLongestNamesFitTheSmallestWindow() {
        enter("Yard", Link.NONE);
        press(KeyCode.TAB);
        play(0.02);
        Screen.run(() -> {
            Scoreboard board = lookup(".scoreboard").queryAs(Scoreboard.class);
            board.show(
                    IntStream.rangeClosed(1, Limits.MAX_LOBBY_SIZE)
                            .mapToObj(id -> Seat.newBuilder()
                                    .setId(id)
                                    .setSkin("fox")
                                    .setName("W".repeat(Limits.NAME_LENGTH))
                                    .build())
                            .toList(),
                    1);
            window.getScene().snapshot(null);
            assertThat(board.lookupAll(".line").stream()
                            .filter(row -> !row.getStyleClass().contains("header")))
                    .hasSize(Limits.MAX_LOBBY_SIZE)
                    .allMatch(row -> screen.getLayoutBounds().contains(row.localToScene(row.getBoundsInLocal())));
            assertThat(screen.getHeight()).isEqualTo(640);
        });
    }

    @Test
    void aSecondMatchStartsFacingTheArena() {
        enter("Yard", Link.NONE);
        press(KeyCode.LEFT);
        play(0.5);
        release(KeyCode.LEFT);
        Screen.run(() -> {
            me.session()
                    .command(HostCommand.newBuilder()
                            .setTravel(TravelOrder.newBuilder().setUrl("Arena"))
                            .build());
        });

        Screen.run(() -> rig.run(3));
        play(0.1);

        Vec3 toMiddle = figure(me).position().times(-1).unit();
        assertThat(Camera.direction(Screen.camera(stage).yaw(), 0).dot(toMiddle))
                .isGreaterThan(0.999);
    }

    @Test
    void everyHintLiesWholeInsideTheControlsCard() {
        enter("Yard", Link.NONE);
        Screen.run(() -> {
            Region card = lookup("#controls-help").queryAs(Region.class);
            double right = card.localToScene(card.getLayoutBounds()).getMaxX()
                    - card.getInsets().getRight();
            assertThat(card.lookupAll(".text"))
                    .isNotEmpty()
                    .allSatisfy(text -> assertThat(
                                    text.localToScene(text.getLayoutBounds()).getMaxX())
                            .as("%s", text)
                            .isLessThanOrEqualTo(right + 1));
        });
    }

    @Test
    void aHebrewNameDoesNotReorderTheDigitsAfterIt() {
        enter("Yard", Link.NONE);
        Screen.run(() -> rig.join(JoinRequest.to(me.session().address(), "Dan דן", Skin.FOX), Link.NONE)
                .session()
                .chat("1 2 3 go"));
        play(0.1);

        String line = texts().stream()
                .filter(text -> text.endsWith("1 2 3 go"))
                .findAny()
                .orElseThrow();
        assertThat(new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT).getLevelAt(line.indexOf('1')))
                .isZero();
    }
}
