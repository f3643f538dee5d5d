package dev.rewound.ui.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.bot.BotLevel;
import dev.rewound.link.Link;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Team;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.sim.Rig;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.stage.LineUp;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.User;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.feather.Feather;
import org.testfx.api.FxToolkit;

/** Each control of the host's screen, against the real lobby on virtual time, which passes on the JavaFX thread. */
class LobbyScreenTest implements LobbyActions {
    private final Rig rig = new Rig(1);
    private final List<String> asked = new ArrayList<>();
    private Rig.Client host;
    private Session guest;
    private LobbyModel model;
    private Settings settings;
    private Stage window;
    private User user;
    private boolean runsServer;

    @BeforeEach
    void hostWithOneGuest(@TempDir Path home) throws Exception {
        FxToolkit.registerPrimaryStage();
        settings = Settings.open(home, problem -> {});
        Screen.run(() -> {
            host = rig.host(LobbySettings.newBuilder().setPlayersNeeded(3).setSize(64), Link.NONE);
            model = new LobbyModel(host.session(), host.clock()::nowMicros);
            guest = join("Bo_b", host.session().address());
            Overlay overlay = new Overlay();
            window = Screen.show(overlay, 1024, 640);
            overlay.setScreen(new LobbyScreen(
                    model,
                    new ChatDraft(host.session(), overlay::notice),
                    this,
                    overlay,
                    settings,
                    () -> asked.add("tick")));
        });
        user = new User(window.getScene());
        pass(0.1);
    }

    @AfterEach
    void closeWindow() {
        Screen.run(() -> {
            window.getScene().setRoot(new Overlay());
            window.close();
        });
    }

    @Test
    void aPickedSkinReachesTheOthersTheStageAndTheSettings() {
        user.press("#skin-fox");
        pass(0.1);

        assertThat(guest.lobby().getSeats(0).getSkin()).isEqualTo("fox");
        assertThat(Screen.props((LineUp) user.find(".stage-view")))
                .anyMatch(prop -> prop instanceof Prop.Actor actor && actor.skin() == Skin.FOX);
        assertThat(settings.get(Setting.SKIN)).isEqualTo(Skin.FOX);
    }

    @Test
    void theRosterShowsEachPing() {
        Screen.run(() -> rig.joinLobbyOf(host, Link.parse("rtt=200")));
        pass(5);

        assertThat(user.reads()).contains("Bo_b", "200 ms");
    }

    @Test
    void chatIsSentAndAMutedPlayerIsNotHeard() {
        user.fill("#chat-input", "hello");
        user.key("#chat-input", KeyCode.ENTER);
        Screen.run(() -> guest.chat("<b>noise</b>"));
        pass(0.1);
        assertThat(user.reads()).contains("hello", "<b>noise</b>");

        onGuest("#mute");
        assertThat(user.reads()).contains("hello").doesNotContain("<b>noise</b>");
        onGuest("#mute");
        assertThat(user.reads()).contains("<b>noise</b>");
    }

    @Test
    void theChatShowsItsNewestLineAfterABurst() {
        Screen.run(() -> IntStream.range(0, 20).forEach(i -> join("P" + i, guest.address())));
        pass(0.1);
        assertThat(newestChatLineInView()).isEqualTo("P19 joined.");
    }

    @Test
    void theChatShowsEachNewLineAfterWrappedOnes() {
        for (int i = 0; i < 12; i++) {
            String line = i % 3 == 0 ? "a line so long that it takes several rows ".repeat(2) + i : "line " + i;
            Screen.run(() -> guest.chat(line));
            pass(2);
            assertThat(newestChatLineInView()).isEqualTo(line);
        }
    }

    private String newestChatLineInView() {
        Node chat = user.find("#chat");
        return Screen.read(() -> chat.lookupAll("Text").stream()
                .filter(text -> bottomOf(text) <= bottomOf(chat))
                .max(Comparator.comparingDouble(LobbyScreenTest::bottomOf)
                        .thenComparing(text -> text.getStyleClass().contains("words")))
                .map(text -> ((Text) text).getText())
                .orElseThrow());
    }

    private static double bottomOf(Node node) {
        return node.localToScene(node.getLayoutBounds()).getMaxY();
    }

    @Test
    void nobodyIsOfferedAnotherLobbyOfAServerThatHasNone() {
        runsServer = true;
        user.openRow("#roster", 1);

        assertThat(user.canUse("#kick")).isTrue();
        assertThat(user.canUse("#send-code")).isFalse();
    }

    @Test
    void aLineTooLongStaysInTheField() {
        String line = "x".repeat(Limits.CHAT_LENGTH + 1);
        user.fill("#chat-input", line);
        user.key("#chat-input", KeyCode.ENTER);

        assertThat(user.text("#chat-input")).isEqualTo(line);
        assertThat(user.text(".notice")).contains("at most 300");
    }

    @Test
    void theCountdownStartsByItselfAndCanBeHeldAndResumed() {
        assertThat(user.text("#headline")).isEqualTo("Waiting for 1 more player");
        Screen.run(() -> join("Cy", guest.address()));
        pass(3.5);
        User.until("7", () -> countdown().equals("7"));

        user.press("#hold");
        pass(20);
        assertThat(user.text("#headline")).isEqualTo("Held by the host");
        assertThat(user.text("#countdown")).isEqualTo("7");

        user.press("#hold");
        pass(4);
        User.until("3", () -> countdown().equals("3"));
        assertThat(asked).containsExactly("tick");
    }

    @Test
    void startNowLeadsToTheMatchAndEscapeGoesBackToIt() {
        user.press("#start-now");
        pass(1.5);
        assertThat(guest.enteredWorld().orElseThrow().getUrl()).isEqualTo("Arena");
        assertThat(user.canUse("#start-now")).isFalse();

        user.key("#lobby", KeyCode.ESCAPE);
        user.press("#resume");
        assertThat(asked).endsWith("match", "match");
    }

    @Test
    void aRematchWaitsForReadyAndTheLastMatchCanBeOpened() {
        assertThat(user.canUse("#ready") || user.canUse("#last-match")).isFalse();
        user.press("#lobby-settings");
        user.fill("#players-needed", "2");
        user.fill("#match-seconds", "5");
        user.press("#confirm");
        pass(30);
        Screen.run(() -> guest.setReady(true));
        pass(0.1);
        assertThat(user.text("#headline")).isEqualTo("Ready for a rematch? 1 of 2");
        assertThat(user.reads()).contains("0 K / 0 D");

        user.press("#last-match");
        user.press("#ready");
        pass(0.1);
        assertThat(guest.lobby().getPhase()).isEqualTo(Phase.COUNTDOWN);
        assertThat(asked).contains("last match");
    }

    @Test
    void aKickedGuestMayReturnAndABannedOneMayNot() {
        onGuest("#kick");
        assertThat(reason(guest)).isEqualTo(Reason.KICKED);

        Screen.run(() -> guest = join("Bo_b", host.session().address()));
        pass(0.1);
        onGuest("#ban");
        assertThat(guest.status()).isEqualTo(Session.Status.JOINED);
        user.press("#confirm");
        pass(0.1);
        assertThat(reason(Screen.read(() -> join("Bo_b", host.session().address()))))
                .isEqualTo(Reason.BANNED);

        user.press("#bans");
        user.press("#unban-3");
        pass(0.1);
        assertThat(user.reads()).contains("Nobody is banned.", "Bo_b was kicked.", "Bo_b was banned.");
        assertThat(Screen.read(() -> join("Bo_b", host.session().address())).status())
                .isEqualTo(Session.Status.JOINED);
    }

    @Test
    void teamsArePickedMovedBalancedAndShuffled() {
        assertThat(user.canUse("#join-team-1") || user.canUse("#team-chat")).isFalse();
        changeRules("#teams-2");
        assertThat(user.canUse("#balance") || user.canUse("#join-team-3")).isFalse();
        user.press("#join-team-2");
        pass(0.1);
        assertThat(teams()).containsExactly(2, 2);
        user.press("#balance");
        pass(0.1);
        assertThat(teams()).containsExactly(2, 1);
        user.openRow("#roster", 0);
        user.press("#move-to-2");
        pass(0.1);
        assertThat(teams()).containsExactly(2, 2);
        user.press("#shuffle");
        pass(0.1);
        assertThat(teams()).containsExactlyInAnyOrder(1, 2);
        assertThat(Screen.props((LineUp) user.find(".stage-view")))
                .anyMatch(prop -> prop instanceof Prop.Actor actor && actor.team() == Team.BLUE);
    }

    @Test
    void aLineBegunForTheTeamNeverReachesTheOthers() {
        changeRules("#teams-2");
        user.press("#team-chat");
        user.fill("#chat-input", "go left");
        user.key("#chat-input", KeyCode.ENTER);
        user.fill("#chat-input", "go right");
        changeRules("#teams-0");
        user.key("#chat-input", KeyCode.ENTER);
        pass(0.1);
        assertThat(user.reads()).contains("go left");
        assertThat(guest.chatLines()).noneMatch(line -> line.getText().startsWith("go "));
    }

    @Test
    void resultsStayUntilDismissedAndTheTallyCountsEachMatch() {
        // A frame can come between any two events.
        Screen.run(() -> host.session().addListener(new SessionListener() {
            @Override
            public void changed() {
                model.refresh();
            }
        }));
        for (int match = 1; match <= 2; match++) {
            travel("Arena?MatchSeconds=5");
            assertThat(user.canUse("#winner")).isFalse();
            pass(40);
            assertThat(user.text("#winner")).isEqualTo("A draw");
            assertThat(user.reads()).contains("Accuracy");
            user.press("#dismiss-results");
            pass(1);
            assertThat(user.canUse("#winner")).isFalse();
        }
        user.press("#results");
        user.press("#tally");
        assertThat(user.reads()).contains("After 2 matches");
        assertThat(user.clippedOrNameless()).isEmpty();
        user.press("#reset-tally");
        user.press("#confirm");
        pass(0.1);
        assertThat(user.reads()).contains("No matches counted yet");
    }

    @Test
    void theReadyRuleAsksBeforeTheFirstMatch() {
        Screen.run(() -> join("Cy", guest.address()));
        changeRules("#wait-for-ready");
        user.press("#ready");
        pass(0.1);
        assertThat(user.text("#headline")).isEqualTo("Is everyone ready? 1 of 3");
        assertThat(user.text("#ready")).isEqualTo("Cancel ready");
        assertThat(user.canUse("#last-match")).isFalse();
    }

    @Test
    void aHostWhoWatchesKeepsTheControlsAndUnderADelayPlaysNext() {
        user.press("#switch-role");
        pass(0.1);
        assertThat(guest.lobby().getSeats(0).getSpectator()).isTrue();
        assertThat(user.text("#resume")).isEqualTo("Open the broadcast");
        user.press("#lobby-settings");
        user.fill("#spectator-delay", "10");
        user.press("#confirm");
        travel("Arena");
        assertThat(user.text("#switch-role")).isEqualTo("Play next");
        assertThat(user.text("#resume")).isEqualTo("Back to the match");
        user.press("#switch-role");
        pass(0.1);
        assertThat(user.text("#switch-role")).isEqualTo("Keep watching");
        travel("Yard");
        assertThat(host.arena()).isPresent();
    }

    private void changeRules(String control) {
        user.press("#lobby-settings");
        user.press(control);
        user.press("#confirm");
        pass(0.1);
    }

    private List<Integer> teams() {
        return guest.lobby().getSeatsList().stream().map(Seat::getTeam).toList();
    }

    @Test
    void theHostsControlsGoAndComeWithTheRole() {
        onGuest("#hand-over");
        assertThat(guest.isHost()).isTrue();
        assertThat(List.of("#start-now", "#hold", "#add-bot", "#travel", "#lobby-settings"))
                .noneMatch(user::canUse);

        Screen.run(guest::leave);
        pass(0.1);
        assertThat(List.of("#start-now", "#hold", "#add-bot", "#travel", "#lobby-settings"))
                .allMatch(user::canUse);
    }

    @Test
    void aGuestIsSentToAnotherLobby() {
        String code = Screen.read(() -> rig.host(LobbySettings.newBuilder(), Link.NONE)
                .session()
                .lobby()
                .getCode());
        user.openRow("#roster", 1);
        user.fill("#send-code", code);
        user.press("#send-away");
        pass(1);

        assertThat(guest.lobby().getCode()).isEqualTo(code);
    }

    @Test
    void removingABotTakesNoPerson() {
        assertThat(user.canUse("#remove-bot")).isFalse();
        Screen.run(() -> rig.join(rig.request(guest.address()).asBot(), Link.NONE));
        Screen.run(() -> join("Cy", guest.address()));
        pass(0.1);
        user.press("#remove-bot");
        pass(0.1);

        assertThat(guest.lobby().getSeatsList()).hasSize(3).noneMatch(seat -> seat.getBot());
    }

    @Test
    void everySettingReachesTheGuests() {
        user.press("#lobby-settings");
        user.fill("#title", "Friday");
        user.fill("#password", "secret");
        user.fill("#map", "Yard");
        user.fill("#rewind-window", "400");
        user.fill("#players-needed", "4");
        user.fill("#size", "99");
        user.fill("#countdown-seconds", "20");
        user.fill("#match-seconds", "90");
        user.fill("#spectator-delay", "15");
        ComboBox<?> rule = (ComboBox<?>) user.find("#rule");
        Screen.run(rule.getSelectionModel()::selectLast);
        user.press("#private");
        user.fill("#kill-limit", "25");
        assertThat(user.canUse("#friendly-fire")).isFalse();
        List.of("#teams-3", "#friendly-fire", "#wait-for-ready").forEach(user::press);
        user.press("#locked");
        user.press("#confirm");
        assertThat(user.text(".problem")).contains("2 to 64");
        assertThat(user.clippedOrNameless()).isEmpty();

        user.fill("#size", "6");
        user.key("#size", KeyCode.ENTER);
        pass(0.1);
        assertThat(guest.lobby().getSettings())
                .isEqualTo(LobbySettings.newBuilder()
                        .setTitle("Friday")
                        .setHasPassword(true)
                        .setMap("Yard")
                        .setRewindWindowMs(400)
                        .setPlayersNeeded(4)
                        .setSize(6)
                        .setCountdownSeconds(20)
                        .setMatchSeconds(90)
                        .setSpectatorDelaySeconds(15)
                        .setRule("none")
                        .setUnlisted(true)
                        .setLocked(true)
                        .setKillLimit(25)
                        .setTeams(3)
                        .setFriendlyFire(true)
                        .setWaitForReady(true)
                        .build());

        user.press("#lobby-settings");
        user.press("#remove-password");
        user.press("#confirm");
        pass(0.1);
        assertThat(guest.lobby().getSettings().getHasPassword()).isFalse();
    }

    @Test
    void travelIsRelativeAndSeamlessUnlessTheHostSaysOtherwise() {
        travel("Yard?Rule=none");
        travel("Arena");
        assertThat(guest.lobby().getWorld().getUrl()).isEqualTo("Arena?Rule=none");
        assertThat(guest.lobby().getWorld().getSeamless()).isTrue();

        long generation = guest.lobby().getWorld().getGeneration();
        user.press("#travel");
        user.press("#restart");
        pass(2);
        assertThat(guest.lobby().getWorld().getGeneration()).isEqualTo(generation + 1);

        travel("ClockLab", "#absolute", "#reconnect");
        assertThat(guest.lobby().getWorld().getUrl()).isEqualTo("ClockLab");
        assertThat(host.cable().dials()).isEqualTo(2);
    }

    @Test
    void travelToNoMapIsExplainedAndCannotBeOrdered() {
        user.press("#travel");
        user.fill("#travel-url", "Moon");

        assertThat(user.reads()).anyMatch(text -> text.contains("no map called \"Moon\""));
        assertThat(user.canUse("#confirm")).isFalse();
    }

    @Test
    void theOtherButtonsReachTheApplication() {
        List.of("#add-bot", "#invite", "#elsewhere", "#settings", "#leave").forEach(user::press);

        assertThat(asked).containsExactly("bot", "invite", "elsewhere", "settings", "leave");
    }

    @Test
    void nothingIsClippedWithSixtyFourOfTheLongestNames() {
        Screen.run(() -> {
            host.session().command(HostCommand.newBuilder().setHold(true).build());
            host.session()
                    .command(HostCommand.newBuilder()
                            .setSettings(guest.lobby().getSettings().toBuilder()
                                    .setTitle("W".repeat(Limits.TITLE_LENGTH))
                                    .setTeams(4))
                            .build());
            for (int i = 0; i < 62; i++) {
                join("W".repeat(Limits.NAME_LENGTH), guest.address());
            }
        });
        pass(0.1);

        assertThat(user.reads()).contains("PLAYERS  64 / 64");
        assertThat(user.clippedOrNameless()).isEmpty();
        assertThat(user.canUse("#add-bot")).isFalse();
    }

    @Test
    void onlyOtherPeoplesRowsOfferAMenu() {
        assertThat(user.reads())
                .filteredOn(Character.toString(Feather.MORE_VERTICAL.getCode())::equals)
                .hasSize(1);
    }

    @Test
    void aHebrewNameDoesNotReorderTheDigitsAfterIt() {
        Screen.run(() -> join("Dan דן", host.session().address()).chat("1 2 3 go"));
        pass(0.1);
        Node chat = user.find("#chat");
        String line = Screen.read(() -> chat.lookupAll("TextFlow").stream()
                .flatMap(flow -> ((TextFlow) flow).getChildren().stream())
                .map(part -> ((Text) part).getText())
                .collect(Collectors.joining()));
        assertThat(new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT).getLevelAt(line.indexOf("1 2")))
                .isZero();
    }

    private Session join(String name, Address lobby) {
        return rig.join(JoinRequest.to(lobby, name, Skin.KNIGHT).identifiedBy(name), Link.NONE)
                .session();
    }

    private void pass(double seconds) {
        Screen.run(() -> {
            rig.run(seconds);
            model.refresh();
        });
    }

    private void onGuest(String button) {
        user.openRow("#roster", 1);
        user.press(button);
        pass(0.1);
    }

    private void travel(String url, String... switches) {
        user.press("#travel");
        user.fill("#travel-url", url);
        List.of(switches).forEach(user::press);
        user.press("#confirm");
        pass(2);
    }

    private String countdown() {
        return ((Label) window.getScene().lookup("#countdown")).getText();
    }

    private static Reason reason(Session ended) {
        return ended.refusal().orElseThrow().getReason();
    }

    @Override
    public void leave() {
        asked.add("leave");
    }

    @Override
    public void openSettings() {
        asked.add("settings");
    }

    @Override
    public void goElsewhere() {
        asked.add("elsewhere");
    }

    @Override
    public Property<BotLevel> botLevel() {
        return new SimpleObjectProperty<>(BotLevel.NORMAL);
    }

    @Override
    public boolean runsServer() {
        return runsServer;
    }

    @Override
    public void addBot() {
        asked.add("bot");
    }

    @Override
    public void returnToMatch() {
        asked.add("match");
    }

    @Override
    public void inspectLastMatch() {
        asked.add("last match");
    }

    @Override
    public void invite() {
        asked.add("invite");
    }
}
