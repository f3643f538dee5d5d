package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.bot.BotLevel;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.loop.RealTime;
import dev.rewound.replay.RecordingReader;
import dev.rewound.replay.RecordingSummary;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.theme.User;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The whole window over real gRPC on loopback. The other clients' sessions run on the JavaFX thread too. */
class AppWindowTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @TempDir
    Path home;

    @TempDir
    Path elsewhere;

    private final List<RewoundServer> servers = new ArrayList<>();
    private GrpcDialer dialer;
    private Stage stage;
    private AppWindow window;
    private User user;

    @BeforeEach
    void start() throws Exception {
        FxToolkit.registerPrimaryStage();
        Files.writeString(
                home.resolve("settings.properties"), "window.width=1024\nwindow.height=640\nsound.muted=true");
        dialer = GrpcDialer.encrypted(elsewhere);
        openWindow();
    }

    @AfterEach
    void stop() {
        closeWindow();
        servers.forEach(RewoundServer::close);
        dialer.close();
    }

    @Test
    void hostsIsJoinedChangesSkinTravelsShootsAndOpensTheShot() throws IOException {
        FxRobot robot = new FxRobot();
        user.fill("#name", "A_da?=%");
        Address invite = host(0);
        Session guest = join(JoinRequest.to(invite, "Bo", Skin.ROBOT));
        user.waitToRead("Bo");

        robot.clickOn(user.find("#skin-wizard"));
        User.until("the guest sees the skin", () -> hostSeenBy(guest).getSkin().equals("wizard"));
        robot.clickOn(user.find("#start-now"));
        user.find("#match");
        User.until(
                "the guest is in the arena",
                () -> guest.enteredWorld().orElseThrow().getUrl().equals("Arena"));
        assertThat(Screen.read(() -> hostSeenBy(guest)))
                .extracting(Seat::getName, Seat::getSkin)
                .containsExactly("A_da?=%", "wizard");

        robot.moveTo(user.find("#match"));
        Node match = user.find("#match");
        User.until("a verdict", () -> {
            User.tap(match, KeyCode.F);
            User.tap(match, KeyCode.I);
            return stage.getScene().lookup("#match") == null;
        });
        user.waitToRead("A_da?=%");
        assertThat(user.text("#sentence")).containsPattern("(?i)hit|miss|block|refused|rejected");
        user.press("#back");
        user.find("#match");

        askToClose();
        assertThat(stage.isShowing()).isTrue();
        user.press("#confirm");
        window.awaitClosed();
        User.until("the guest is told", () -> guest.refusal().isPresent());
        assertThat(guest.refusal().orElseThrow().getReason()).isEqualTo(Reason.HOST_CLOSED);
        assertThat(RecordingReader.list(home.resolve("recordings")))
                .singleElement()
                .matches(RecordingSummary::finished);
        new ServerSocket(invite.port(), 1, LOOPBACK).close();

        openWindow();
        assertThat(user.text("#name")).isEqualTo("A_da?=%");
        user.press("#recordings");
        user.waitToRead("Arena");
        user.openRow("#recordings-list", 0);
        user.find("#shots");
    }

    @Test
    void practiceWaitsForTheControlsCardAndTheInspectorAndClosesWithoutAsking() {
        user.press("#practice");
        // On a slow machine the match may have begun already.
        user.waitToRead("PLAYERS  4 / 16", " of 4 ");
        Screen.run(() -> stage.getScene().getRoot().lookupAll("#start-now").forEach(start -> ((Button) start).fire()));
        Node match = user.find("#match");
        User.until("the pause", () -> isPaused(match));
        Screen.run(() -> User.tap(match, KeyCode.H));
        User.until("play", () -> !isPaused(match));

        User.until("the inspector", () -> {
            User.tap(match, KeyCode.F);
            User.tap(match, KeyCode.I);
            return match.getScene() == null;
        });
        user.waitToRead("Practice is paused");
        user.press("#back");
        User.until("play", () -> !isPaused(match));

        Screen.run(() -> User.tap(match, KeyCode.ESCAPE));
        assertThat(((ComboBox<?>) user.find("#bot-level")).getValue()).isEqualTo(BotLevel.EASY);
        user.key("#bot-level", KeyCode.DOWN);
        assertThat(((ComboBox<?>) user.find("#bot-level")).getValue()).isEqualTo(BotLevel.NORMAL);

        askToClose();
        assertThat(stage.isShowing()).isFalse();
    }

    @Test
    void theHostsBotsPassPasswordAndLock() {
        host(0);
        user.press("#lobby-settings");
        user.fill("#password", "secret");
        user.press("#locked");
        user.press("#confirm");
        user.waitToRead("password  ·  locked");
        user.press("#add-bot");

        user.waitToRead("PLAYERS  2 / 16");
    }

    @Test
    void aBusyPortIsNamedAndAFreeOneOffered() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, LOOPBACK)) {
            submitHostDialog(busy.getLocalPort());
            user.waitToRead("Port " + busy.getLocalPort() + " is in use");
            String offer = user.text("#remedy");
            user.press("#remedy");

            assertThat(offer).isEqualTo("Host on port " + invite().port());
        }
    }

    @Test
    void aPasswordIsAskedForUntilItIsRightAndIsNotRemembered() throws IOException {
        Address server = serve(0, ServerIdentity.keptIn(elsewhere));
        Session owner = openCave(server.withOption(Address.PASSWORD, "sesame"));

        typeAddress(server.hostAndPort());
        user.press("#browse");
        user.waitToRead("Cave");
        assertThat(user.clippedOrNameless()).isEmpty();
        user.openRow("#lobbies", 0);
        user.waitToRead("Password needed");
        user.fill("#password", "barley");
        user.press("#remedy");
        user.waitToRead("Wrong password");
        user.fill("#password", "sesame");
        user.key("#password", KeyCode.ENTER);

        assertThat(user.text("#code")).isEqualTo(Screen.read(owner::lobby).getCode());
        assertThat(home.resolve("settings.properties"))
                .content()
                .contains("" + server.port())
                .doesNotContain("sesame");
    }

    @Test
    void aChangedCertificateStopsTheJoinUntilTheUserTrustsIt() throws IOException {
        Address server = serve(0, ServerIdentity.keptIn(elsewhere));
        typeAddress(server.hostAndPort());
        user.press("#confirm");
        user.find("#lobby");
        servers.get(0).close();
        user.waitToRead("The server is shutting down.");

        serve(server.port(), ServerIdentity.keptIn(elsewhere.resolve("reinstalled")));
        user.press("#back");
        typeAddress(server.hostAndPort());
        user.press("#confirm");
        user.waitToRead("identity has changed");
        assertThat(Screen.read(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("back");
        user.press("#remedy");
        user.find("#lobby");
    }

    @Test
    void aPlaintextServerIsJoinedOnlyByChoice() throws IOException {
        typeAddress(serve(0, null).hostAndPort());
        user.press("#spectate");
        user.press("#confirm");
        user.waitToRead("not encrypted");
        user.press("#remedy");

        user.find("#status-title");
        user.press("#back");
        user.waitToRead("1 WATCHING");
    }

    @Test
    void aLobbyIsMadeOnAServerAndLeftForAnotherByItsCode() throws IOException {
        Address server = serve(0, ServerIdentity.keptIn(elsewhere));
        typeAddress(server.invite());
        user.press("#browse");
        user.waitToRead("No public lobby yet");
        Session other = openCave(server);
        user.waitToRead("Cave");
        user.press("#create");
        user.fill("#title", "Mine");
        user.press("#confirm");
        user.find("#lobby-settings");
        user.waitToRead("Mine");

        user.press("#elsewhere");
        user.fill("#answer", Screen.read(other::lobby).getCode().toLowerCase(Locale.ROOT));
        user.press("#confirm");
        user.waitToRead("Cave");
    }

    @Test
    void aRecordingIsRenamedButNeverOverAnotherOrOutOfItsFolder() throws IOException {
        Path folder = Files.createDirectory(home.resolve("recordings"));
        Files.writeString(folder.resolve("a.rewound"), "mine");
        Files.writeString(folder.resolve("a.rewound.bookmarks.json"), "[]");
        user.press("#recordings");
        user.press(".rename");
        Files.writeString(folder.resolve("b.rewound"), "other");
        Map.of("b", "already", "../c", "cannot hold", " ", "Type a name").forEach((name, problem) -> {
            user.fill("#answer", name);
            user.press("#confirm");
            assertThat(user.text(".problem")).contains(problem);
        });
        user.fill("#answer", " Friday final.rewound ");
        user.key("#answer", KeyCode.ENTER);
        user.waitToRead("Friday final");
        assertThat(folder.resolve("Friday final.rewound")).hasContent("mine");
        assertThat(folder.resolve("b.rewound")).hasContent("other");
        assertThat(folder.resolve("Friday final.rewound.bookmarks.json")).hasContent("[]");
    }

    @Test
    void aRecordingIsDeletedOnlyAfterAsking() throws IOException {
        Path broken = Files.writeString(
                Files.createDirectory(home.resolve("recordings")).resolve("a.rewound"), "?");
        Path bookmarks = Files.writeString(Path.of(broken + ".bookmarks.json"), "[]");
        user.press("#recordings");
        user.waitToRead("unreadable");
        user.press(".delete");
        user.key("#confirm", KeyCode.ESCAPE);
        assertThat(broken).exists();

        user.press(".delete");
        user.press("#confirm");
        user.waitToRead("No recordings yet");
        assertThat(broken).doesNotExist();
        assertThat(bookmarks).doesNotExist();
    }

    @Test
    void theMenuAndItsSheetsFitTheSmallestWindowAndEscapeClosesThem() {
        assertThat(user.clippedOrNameless()).isEmpty();
        for (String opener : List.of("#host", "#join", "#recordings", "#settings")) {
            user.press(opener);
            assertThat(user.canUse(opener)).isFalse();
            assertThat(user.clippedOrNameless()).as(opener).isEmpty();
            Screen.run(() -> User.tap(stage.getScene().getFocusOwner(), KeyCode.ESCAPE));
            assertThat(user.canUse(opener)).as(opener).isTrue();
        }
    }

    @Test
    void theSampleShowsADisputedShotAfterOneClick() {
        user.press("#sample");

        user.waitToRead("DISPUTED");
    }

    @Test
    void aMistypedAddressIsStillThereToBePutRight() throws IOException {
        Address server = serve(0, ServerIdentity.keptIn(elsewhere));
        typeAddress(server.hostAndPort() + "/bcdfgh");
        user.press("#confirm");
        user.waitToRead("No such lobby");
        user.press("#back");
        user.press("#join");

        assertThat(user.text("#address")).isEqualTo(server.hostAndPort() + "/BCDFGH");
    }

    @Test
    void theWindowOpensAtTheSizeThatItWasClosedAt() {
        Screen.run(() -> stage.setWidth(1100));
        closeWindow();
        openWindow();

        assertThat(Screen.read(stage::getWidth)).isEqualTo(1100);
    }

    @Test
    void theThemeChangesAtOnceAndIsRemembered() {
        user.press("#settings");
        user.key("#light-theme", KeyCode.SPACE);
        assertThat(stage.getScene().getRoot().getStyleClass()).contains("light").doesNotContain("dark");

        closeWindow();
        openWindow();
        assertThat(stage.getScene().getRoot().getStyleClass()).contains("light");
        assertThat(stage.getScene().getFill()).isEqualTo(Color.web("#f5f7fb"));
    }

    @Test
    void aDamagedSettingsFileIsReportedOverAWorkingMenu() throws IOException {
        closeWindow();
        Files.write(home.resolve("settings.properties"), new byte[] {(byte) 0xff});
        openWindow();

        assertThat(user.text(".notice")).contains("damaged");
        assertThat(user.canUse("#practice")).isTrue();
    }

    @Test
    void aDroppedFileOpensInTheInspector() throws IOException {
        Path file = Files.writeString(elsewhere.resolve("dropped.jsonl"), "{\"header\":{\"version\":1}}\n");
        Node source = user.find("#practice");
        Screen.run(() -> source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())))));

        new FxRobot().drag(source).moveBy(200, 0).moveBy(200, 0).drop();

        user.waitToRead("dropped.jsonl");
        user.find("#shots");
    }

    /** A 1920×1080 screen at 200%, less a title bar and a task bar. */
    @Test
    void nothingIsCutOffOnAScreenSmallerThanTheSmallestWindow() {
        Screen.run(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(900);
            stage.setHeight(470);
        });
        User.until("the lower window", () -> stage.getScene().getHeight() == 470);
        Screen.run(() -> stage.setHeight(460));
        User.until("the smaller window", () -> stage.getScene().getHeight() == 460);
        user.find("#skin-fox");
        theMenuAndItsSheetsFitTheSmallestWindowAndEscapeClosesThem();
    }

    @Test
    void onlyF11LeavesFullScreen() {
        FxRobot robot = new FxRobot();
        robot.type(KeyCode.F11);
        User.until("full screen", stage::isFullScreen);
        user.press("#settings");
        robot.type(KeyCode.ESCAPE);
        user.find("#settings");
        assertThat(Screen.read(stage::isFullScreen)).isTrue();
        assertThat(stage.getFullScreenExitHint()).isEmpty();

        robot.type(KeyCode.F11);
        User.until("a window", () -> !stage.isFullScreen());
    }

    @Test
    void aSpectatorWhoMakesALobbyWatchesIt() throws IOException {
        typeAddress(serve(0, ServerIdentity.keptIn(elsewhere)).invite());
        user.press("#browse");
        user.press("#spectate");
        user.press("#create");
        user.press("#confirm");
        user.find("#lobby-settings");
        assertThat(user.reads()).anyMatch(text -> text.endsWith("1 WATCHING"));
    }

    @Test
    void aSpectatorWhoComesBackFromTheLobbyKeepsTheCamera() {
        join(JoinRequest.to(host(0), "Bo", Skin.ROBOT));
        user.press("#start-now");
        user.key("#match", KeyCode.ESCAPE);
        user.press("#switch-role");
        user.press("#camera-overhead");

        user.key("#spectator", KeyCode.ESCAPE);
        user.press("#resume");

        assertThat(Screen.read(((ToggleButton) user.find("#camera-overhead"))::isSelected))
                .isTrue();
    }

    @Test
    void aLineBeingTypedAsTheMatchStartsIsFinishedInTheMatch() {
        Session guest = join(JoinRequest.to(host(0), "Bo", Skin.ROBOT));
        List<String> heard = new CopyOnWriteArrayList<>();
        Screen.run(() -> guest.addListener(new SessionListener() {
            @Override
            public void lobbyEvent(LobbyEvent event) {
                heard.add(event.getChat().getText());
            }
        }));
        FxRobot robot = new FxRobot();
        robot.clickOn(user.find("#chat-input")).write("go ", 0);
        user.press("#start-now");
        user.find("#match");
        robot.write("left", 0).type(KeyCode.ENTER);

        assertThat(user.canUse("#match-chat")).isFalse();
        User.until("the line", () -> heard.contains("go left"));
    }

    @Test
    void aimingAndVolumeAreSetInTheSettingsAndRemembered() {
        user.press("#settings");
        user.key("#cursor-aim", KeyCode.SPACE);
        user.key("#invert-look", KeyCode.SPACE);
        List.of("#volume", "#sensitivity", "#field-of-view").forEach(slider -> user.key(slider, KeyCode.LEFT));
        assertThat(home.resolve("settings.properties"))
                .content()
                .contains(
                        "aim.cursor=true",
                        "aim.invert=true",
                        "sound.volume=95",
                        "aim.sensitivity=95",
                        "field-of-view=75");
    }

    private void openWindow() {
        Screen.run(() -> {
            stage = new Stage();
            window = LoopbackWindow.open(stage, home);
            stage.requestFocus();
        });
        user = new User(stage.getScene());
    }

    private void closeWindow() {
        Screen.run(stage::hide);
        window.awaitClosed();
    }

    private void askToClose() {
        Screen.run(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    /** The countdown is long, so that it cannot run out under a slow test. */
    private void submitHostDialog(int port) {
        user.press("#host");
        user.fill("#port", Integer.toString(port));
        user.fill("#countdown-seconds", "600");
        user.press("#confirm");
    }

    private Address host(int port) {
        submitHostDialog(port);
        return invite();
    }

    private Address invite() {
        user.press("#invite");
        Address invite = Address.parse(user.text("#invite-text"));
        user.press("#close-sheet");
        return invite;
    }

    private void typeAddress(String address) {
        user.press("#join");
        user.fill("#address", address);
    }

    private Address serve(int port, ServerIdentity identity) throws IOException {
        RewoundServer server = RewoundServer.start(ServerOptions.on(new InetSocketAddress(LOOPBACK, port), identity));
        servers.add(server);
        return server.address(LOOPBACK.getHostAddress());
    }

    private Session openCave(Address server) {
        return join(JoinRequest.to(server, "Bo", Skin.FOX)
                .creating(LobbySettings.newBuilder()
                        .setTitle("Cave")
                        .setPlayersNeeded(9)
                        .build()));
    }

    private Session join(JoinRequest request) {
        Session session = new Session(request, dialer, RealTime.on(Platform::runLater));
        session.start();
        User.until("a seat", () -> session.status() == Session.Status.JOINED);
        return session;
    }

    private static Seat hostSeenBy(Session guest) {
        return guest.lobby().getSeats(0);
    }

    private static boolean isPaused(Node match) {
        return match.lookupAll(".label").stream()
                .anyMatch(label -> ((Label) label).getText().startsWith("Paused"));
    }
}
