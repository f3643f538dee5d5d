package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.lan.Announcement;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.loop.RealTime;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.theme.User;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.Skin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.input.Clipboard;
import javafx.stage.Stage;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

/** Finding a lobby, opening the router and hosting again, in the whole window, on loopback and a fake local network. */
class GettingInTest {
    @TempDir
    Path home;

    private final FakeLocalNetwork network = new FakeLocalNetwork();
    private Stage stage;
    private AppWindow window;
    private User user;

    @BeforeEach
    void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        Files.writeString(
                home.resolve("settings.properties"),
                "window.width=1024\nwindow.height=640\nsound.muted=true\nhost.port=0");
        Screen.run(() -> {
            stage = new Stage();
            window = new AppWindow(stage, home, "127.0.0.1", network, Navigator::showMenu);
        });
        user = new User(stage.getScene());
    }

    @AfterEach
    void closeWindow() {
        Screen.run(stage::hide);
        window.awaitClosed();
    }

    @Test
    void joinListsAnAnnouncedLobbyAndTrustsItsCertificateOnlyOnJoining(@TempDir Path other) throws IOException {
        assertThat(LocalNetwork.load().getClass().getSimpleName())
                .as("what tests and tools get")
                .startsWith("Fake");
        try (var server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(other)));
                var dialer = GrpcDialer.encrypted(other)) {
            user.press("#join");
            user.waitToRead("Looking for lobbies");
            network.announce(new Announcement(server.socket(), true, true));
            user.waitToRead("Dedicated server");
            LobbySettings cave = LobbySettings.newBuilder()
                    .setTitle("Cave")
                    .setPlayersNeeded(9)
                    .build();
            new Session(
                            JoinRequest.to(server.address(), "Bo", Skin.FOX).creating(cave),
                            dialer,
                            RealTime.on(Platform::runLater))
                    .start();
            user.waitToRead("Cave");
            user.press("#on-server");
            user.waitToRead("Browse a server");
            user.press("#on-network");
            assertThat(user.clippedOrNameless()).isEmpty();
            assertThat(home.resolve("known-servers.txt")).doesNotExist();

            user.openRow("#nearby", 0);
            user.find("#lobby");
            assertThat(home.resolve("known-servers.txt")).exists();
            assertThat(network.searches).isEmpty();
        }
    }

    @Test
    void theRouterIsOpenedWhenAskedAndClosedOnLeaving() {
        user.press("#host");
        user.press("#confirm");
        user.press("#invite");
        flipRouterSwitch();
        user.waitToRead("No router answered");

        network.hasRouter = true;
        flipRouterSwitch();
        Address local = Address.parse(user.text("#invite-text"));
        assertThat(Address.parse(user.text("#internet-invite")))
                .isEqualTo(
                        new Address("203.0.113.7", local.port(), local.code(), local.options(), local.fingerprint()));
        assertThat(network.forwarded).hasSize(2);
        assertThat(user.clippedOrNameless()).isEmpty();
        flipRouterSwitch();
        User.until("the port is closed", network.forwarded::isEmpty);

        flipRouterSwitch();
        user.press("#close-sheet");
        user.press("#invite");
        user.find("#internet-invite");
        closeWindow();
        assertThat(network.forwarded).isEmpty();
    }

    @Test
    void lastTimesInviteAndRulesHoldUntilTheCodeIsRenewedAndOnlyAPublicLobbyIsAnnounced() {
        user.press("#host");
        user.press("#wait-for-ready");
        user.press("#confirm");
        String first = copyInvite();
        User.until("the announcement", () -> !network.announced.isEmpty());
        user.press("#lobby-settings");
        user.press("#private");
        user.fill("#title", "Friday");
        user.press("#confirm");
        user.waitToRead("The lobby has a new code");
        User.until("its withdrawal", network.announced::isEmpty);
        String second = copyInvite();
        leave();

        user.press("#host");
        assertThat(user.text("#title")).isEqualTo("Friday");
        assertThat(Screen.read(((CheckBox) user.find("#wait-for-ready"))::isSelected))
                .isTrue();
        assertThat(user.clippedOrNameless()).isEmpty();
        assertThat(second).isNotEqualTo(first).contains(user.text("#host-code"));
        user.press("#private");
        user.press("#confirm");
        assertThat(copyInvite()).isEqualTo(second);
        leave();

        user.press("#host");
        user.press("#renew-code");
        String code = user.text("#host-code");
        user.press("#this-machine-only");
        user.press("#confirm");
        assertThat(copyInvite()).isNotEqualTo(second).contains("/" + code + "#");
        user.press("#invite");
        assertThat(user.canUse("#open-router")).isFalse();
    }

    @Test
    void theDesktopHandsARunningWindowAnInviteOrAFile(@TempDir Path other) throws IOException {
        Path trace = Files.writeString(other.resolve("empty.jsonl"), "");
        try (var server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(other)))) {
            window.openInvite("rewound://localhost:port");
            user.find(".notice");
            window.openInvite(server.address().invite());
            user.find("#lobby");
            window.openFiles(List.of(trace));
            user.waitToRead("empty.jsonl");
            window.quit();
            User.until("the window closes", () -> !stage.isShowing());
        }
    }

    private void flipRouterSwitch() {
        Screen.run(((ToggleSwitch) user.find("#open-router"))::fire);
    }

    private String copyInvite() {
        user.press("#invite");
        user.press("#copy-invite-text");
        user.press("#close-sheet");
        return Screen.read(() -> Clipboard.getSystemClipboard().getString());
    }

    private void leave() {
        user.press("#leave");
        user.press("#confirm");
    }
}
