package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.rewind.Figure;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.sim.Rig;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.Weapon;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

/** The match screen on a real server and sessions, whose time passes only when a test plays some frames. */
abstract class MatchFixture extends ApplicationTest implements MatchActions {
    @TempDir
    Path folder;

    final Rig rig = new Rig(7);
    final List<String> opened = new ArrayList<>();
    final LobbySettings.Builder rules = LobbySettings.newBuilder();
    Rig.Client me;
    Rig.Client other;
    MatchScreen screen;
    StageView stage;
    Stage window;
    Settings settings;

    @BeforeEach
    void openSettings() {
        settings = Settings.open(folder, opened::add);
        settings.set(Setting.MUTED, true);
    }

    @AfterEach
    void closeWindow() {
        Screen.run(() -> {
            screen.close();
            window.close();
        });
    }

    @Override
    public void openLastShot() {
        opened.add("last shot");
    }

    @Override
    public void openMenu() {
        opened.add("menu");
    }

    @Override
    public void showNotice(String text) {
        opened.add(text);
    }

    @Override
    public boolean waitsForPlayer() {
        return false;
    }

    void enter(String map, Link link) {
        Screen.run(() -> {
            me = rig.host(rules.setMap(map).setCountdownSeconds(2).setMatchSeconds(20), link);
            other = rig.joinLobbyOf(me, Link.NONE);
            until(() -> ArenaClient.of(me.session())
                    .arena()
                    .filter(arena -> me.session().enteredWorld().orElseThrow().equals(arena.world()))
                    .isPresent());
            open();
            step();
            rig.run(Weapon.SPAWN_PROTECTION_MICROS / 1e6);
        });
        play(1);
    }

    void open() {

        screen = new MatchScreen(
                me.session(),
                settings,
                me.link(),
                new ChatDraft(me.session(), opened::add),
                this,
                me.clock()::nowMicros);
        window = Screen.show(screen, 1024, 640);
        stage = (StageView) screen.lookup(".stage-view");
    }

    void until(BooleanSupplier condition) {
        rig.runUntil(condition, 20);
    }

    void play(double seconds) {
        Screen.run(() -> {
            for (int frame = 0; frame < seconds * 60; frame++) {
                step();
            }
            window.getScene().snapshot(null);
        });
    }

    /** Plays one frame. On the JavaFX thread, like the next. */
    void step() {
        rig.run(1 / 60.0);
        screen.frame(me.clock().nowMicros());
    }

    void key(EventType<KeyEvent> type, KeyCode code) {
        screen.fireEvent(new KeyEvent(type, "", "", code, false, false, false, false));
    }

    /** Moves the system's pointer, which mouse look reads at the next frame. On the JavaFX thread. */
    void moveMouse(double right, double down) {
        Robot robot = new Robot();
        robot.mouseMove(robot.getMousePosition().add(right, down));
    }

    /** Puts the pointer in the middle of the window, where mouse look takes hold of it. */
    void centrePointer() {
        Screen.run(() -> new Robot().mouseMove(stage.localToScreen(stage.getWidth() / 2, stage.getHeight() / 2)));
        play(0.02);
    }

    void shootMe() {
        Vec3 head = figure(me).hitboxes().get(0).shape().center();
        Screen.run(() -> {
            var arena = ArenaClient.of(other.session()).arena().orElseThrow();
            arena.look(other.clock().nowMicros());
            arena.steer(new Controls(Vec3.ZERO, false, false, head));
            assertThat(arena.fire(other.clock().nowMicros())).isPresent();
        });
        play(0.25);
    }

    void enterText(String field, String text) {
        Screen.run(() -> {
            lookup(field).query().requestFocus();
            lookup(field).queryAs(TextField.class).setText(text);
        });
        type(KeyCode.ENTER);
    }

    Figure figure(Rig.Client client) {
        String actor = Integer.toString(client.session().seat().getId());
        return props(Prop.Actor.class).stream()
                .map(Prop.Actor::figure)
                .filter(figure -> figure.actor().equals(actor))
                .findFirst()
                .orElseThrow();
    }

    <T extends Prop> List<T> props(Class<T> kind) {
        return Screen.read(() -> Screen.props(stage).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList());
    }

    /** Of every label that shows. */
    List<String> texts() {
        return Screen.read(() -> screen.lookupAll("Label").stream()
                .filter(MatchFixture::shows)
                .map(label -> ((Label) label).getText())
                .toList());
    }

    private static boolean shows(Node node) {
        return node == null || (node.isVisible() && shows(node.getParent()));
    }
}
