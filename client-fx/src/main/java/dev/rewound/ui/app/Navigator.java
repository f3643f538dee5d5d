package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.arena.ArenaGame;
import dev.rewound.lan.Announcement;
import dev.rewound.session.JoinRequest;
import dev.rewound.settings.RecentTraces;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.transport.PortInUseException;
import dev.rewound.ui.app.SessionController.Role;
import dev.rewound.ui.inspector.Inspector;
import dev.rewound.ui.menu.HostPlan;
import dev.rewound.ui.menu.MenuActions;
import dev.rewound.ui.menu.MenuScreen;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Moves between the menu, a lobby, the inspector and what went wrong. It belongs to the JavaFX thread. */
final class Navigator implements MenuActions {
    private final Overlay overlay;
    private final Settings settings;
    private final Network network;
    private final Runnable closeWindow;
    private Runnable onLeavingScreen = () -> {};
    private String lastTried = "";
    private @Nullable SessionController session;
    private @Nullable Sheet question;

    Navigator(Overlay overlay, Settings settings, Network network, Runnable closeWindow) {
        this.overlay = overlay;
        this.settings = settings;
        this.network = network;
        this.closeWindow = closeWindow;
    }

    void showMenu() {
        show(new MenuScreen(settings, network.recordings(), this, overlay));
    }

    @Override
    public void prepareToPlay() {
        network.prepare();
    }

    @Override
    public void practise() {
        LobbySettings lobby =
                ArenaGame.DEFAULTS.toBuilder().setTitle("Practice").build();
        host(new HostPlan(lobby, "", "", 0, true), Role.PRACTISING);
    }

    @Override
    public void host(HostPlan plan) {
        host(plan, Role.HOSTING);
    }

    @Override
    public void join(Address address) {
        lastTried = address.withoutOption(Address.SPECTATE).toString();
        join(requestFor(address));
    }

    @Override
    public String lastTried() {
        return lastTried;
    }

    @Override
    public void create(Address server, LobbySettings lobby) {
        join(requestFor(server).creating(lobby));
    }

    @Override
    public Runnable browse(Address server, Consumer<LobbyList> lobbies, Consumer<String> failure) {
        return network.browse(server, lobbies, failure);
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> found) {
        return network.search(found);
    }

    @Override
    public Runnable preview(Announcement server, Consumer<LobbyList> lobbies, Consumer<String> failure) {
        return network.preview(server, lobbies, failure);
    }

    @Override
    public void inspect(List<Path> files) {
        RecentTraces.remember(settings, files);
        showInspector(Inspector.open(files, this::showMenu));
    }

    @Override
    public void inspectSample() {
        showInspector(Inspector.sample(this::showMenu));
    }

    @Override
    public void openSettings() {
        overlay.show(new SettingsSheet(settings));
    }

    @Override
    public void quit() {
        onceAgreed(closeWindow);
    }

    boolean inLobby() {
        return session != null;
    }

    /** Runs something that ends the session, after asking if that would end it for guests too. */
    void onceAgreed(Runnable leave) {
        if (session == null || !session.hostsGuests()) {
            leave.run();
            return;
        }
        if (question != null) {
            question.close();
        }
        question = Sheet.question(
                "Stop hosting?",
                "The lobby runs in this window. It ends for everyone in it, and they are told why.",
                "Stop hosting",
                leave);
        overlay.show(question);
    }

    JoinRequest requestFor(Address address) {
        return JoinRequest.to(address, settings.get(Setting.NAME), settings.get(Setting.SKIN))
                .identifiedBy(settings.installationKey());
    }

    void showEndReason(EndReason reason, JoinRequest again) {
        show(EndReasonScreen.of(reason, again.address(), network, next -> join(again.at(next)), this::showMenu));
    }

    /** Ends whatever the present screen holds open: a session, a server, a file. */
    void leaveScreen() {
        Runnable due = onLeavingScreen;
        onLeavingScreen = () -> {};
        session = null;
        overlay.closeSheets();
        due.run();
    }

    private void join(JoinRequest request) {
        leaveScreen();
        showWaiting(
                "Joining " + request.address().hostAndPort(),
                network.whenReady(() -> showSession(request, Role.GUEST, null)));
    }

    private void host(HostPlan plan, Role role) {
        leaveScreen();
        Consumer<Hosting> enter = hosted -> {
            Address lobby = hosted.address().withCode(plan.code()).withOption(Address.PASSWORD, plan.password());
            showSession(requestFor(lobby).creating(plan.settings()).asOwner(hosted.ownerKey()), role, hosted);
        };
        int keptDays = settings.get(Setting.RECORDINGS_KEPT_DAYS);
        showWaiting("Starting the server", network.host(plan, keptDays, enter, e -> showHostingFailure(plan, e)));
    }

    private void showHostingFailure(HostPlan plan, Exception failure) {
        List<Node> remedies = failure instanceof PortInUseException busy
                ? List.of(EndReasonScreen.remedy(
                        "Host on port " + busy.freePort(), "accent", () -> host(plan.onPort(busy.freePort()))))
                : List.of();
        show(new EndReasonScreen("Cannot host", String.valueOf(failure.getMessage()), this::showMenu, remedies));
    }

    private void showWaiting(String title, Runnable cancel) {
        show(Placeholder.loading(title, Widgets.button("Cancel", this::showMenu)), cancel);
    }

    private void showSession(JoinRequest request, Role role, @Nullable Hosting hosting) {
        SessionController started = new SessionController(request, role, hosting, network, this, overlay, settings);
        show(started.view(), () -> {
            started.close();
            network.stopHosting();
        });
        session = started;
    }

    private void showInspector(Inspector inspector) {
        show(inspector, inspector::close);
    }

    private void show(Node screen) {
        show(screen, () -> {});
    }

    private void show(Node screen, Runnable onLeaving) {
        leaveScreen();
        onLeavingScreen = onLeaving;
        overlay.setScreen(screen);
    }
}
