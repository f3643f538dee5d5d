package dev.rewound.ui.app;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.bot.BotLevel;
import dev.rewound.link.LaggyDialer;
import dev.rewound.link.Link;
import dev.rewound.loop.RealTime;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.session.Failure;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.settings.LastHosting;
import dev.rewound.settings.RecentServers;
import dev.rewound.settings.Settings;
import dev.rewound.time.Scheduler;
import dev.rewound.transport.HostAddress;
import dev.rewound.ui.invite.InviteModel;
import dev.rewound.ui.invite.InviteSheet;
import dev.rewound.ui.invite.RouterModel;
import dev.rewound.ui.lobby.LobbyActions;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** One stay in a lobby: its session, its bots and its pages. It belongs to the JavaFX thread. */
final class SessionController implements LobbyActions, SessionListener {
    /** How a session comes about. */
    enum Role {
        GUEST,
        PRACTISING,
        HOSTING
    }

    private static final int PRACTICE_BOTS = 3;
    private static final Link PRACTICE_LINK = Link.parse("rtt=120 jitter=10");

    private final JoinRequest request;
    private final Role role;
    private final @Nullable Hosting hosting;
    private final Optional<RouterModel> router;
    private final Navigator navigator;
    private final Overlay overlay;
    private final Settings settings;
    private final LaggyDialer dialer;
    private final Session session;
    private final HostedBots bots;
    private final SessionPages pages;

    /** Empty until seated. It tells one lobby from another, which a code cannot, since that may change. */
    private ByteString seatToken = ByteString.EMPTY;

    SessionController(
            JoinRequest request,
            Role role,
            @Nullable Hosting hosting,
            Network network,
            Navigator navigator,
            Overlay overlay,
            Settings settings) {
        this.request = request;
        this.role = role;
        this.hosting = hosting;
        router = Optional.ofNullable(hosting)
                .filter(hosted -> !hosted.thisMachineOnly())
                .map(hosted -> new RouterModel(outcomes -> network.forwardPort(hosted, outcomes), overlay::notice));
        this.navigator = navigator;
        this.overlay = overlay;
        this.settings = settings;
        Scheduler window = RealTime.on(new SlicedExecutor(Platform::runLater, System::nanoTime));
        dialer = dialer(network);
        session = new Session(request, dialer, window);
        ArenaClient.of(session);
        bots = new HostedBots(dialer(network), network.scheduler(), text -> window.post(now -> overlay.notice(text)));
        bots.level.set(role == Role.PRACTISING ? BotLevel.EASY : BotLevel.NORMAL);
        pages = new SessionPages(session, dialer, this, overlay, settings, role == Role.PRACTISING);
        session.addListener(this);
        session.start();
    }

    Node view() {
        return pages;
    }

    /** Whether leaving would end the lobby for others. */
    boolean hostsGuests() {
        return role == Role.HOSTING;
    }

    void close() {
        session.removeListener(this);
        pages.close();
        bots.dismiss();
        // Added lag would hold the farewell back until the window has gone.
        dialer.setLink(Link.NONE);
        session.leave();
    }

    @Override
    public void joined() {
        boolean first = seatToken.isEmpty();
        if (!first && !seatToken.equals(session.resumeToken())) {
            bots.dismiss();
        }
        seatToken = session.resumeToken();
        rememberHosting();
        if (role == Role.GUEST) {
            RecentServers.remember(settings, session.address());
        }
        for (int i = 0; first && role == Role.PRACTISING && i < PRACTICE_BOTS; i++) {
            addBot();
        }
    }

    @Override
    public void lobbyEvent(LobbyEvent event) {
        if (event.hasSettings() || event.hasCode()) {
            rememberHosting();
        }
    }

    @Override
    public void refused(Refusal refusal) {
        overlay.notice(refusal.getText());
    }

    @Override
    public void notice(String text) {
        overlay.notice(text);
    }

    @Override
    public void ended(Failure failure) {
        boolean seated = !seatToken.isEmpty();
        EndReason reason = EndReason.of(failure, session.refusal(), session.address(), seated);
        // A lobby that was made is joined the next time, not made again.
        JoinRequest again = seated ? navigator.requestFor(session.address()) : request.at(session.address());
        navigator.showEndReason(role == Role.GUEST ? reason : reason.withoutRemedy(), again);
    }

    @Override
    public void leave() {
        navigator.onceAgreed(navigator::showMenu);
    }

    @Override
    public void openSettings() {
        navigator.openSettings();
    }

    @Override
    public void goElsewhere() {
        overlay.show(Sheet.prompt(
                "Go to another lobby", "A code on this server, an address or an invite", "", "Go", this::goTo));
    }

    private Optional<String> goTo(String typed) {
        String code = LobbyCodes.normal(typed);
        Address destination;
        try {
            destination = session.address().resolve(LobbyCodes.wellFormed(code) ? "/" + code : typed.strip());
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        if (role == Role.GUEST) {
            session.travelTo(destination);
        } else {
            navigator.onceAgreed(() -> navigator.join(destination));
        }
        return Optional.empty();
    }

    @Override
    public boolean runsServer() {
        return hosting != null;
    }

    @Override
    public void addBot() {
        bots.add(session);
    }

    @Override
    public Property<BotLevel> botLevel() {
        return bots.level;
    }

    @Override
    public void returnToMatch() {
        pages.resume();
    }

    @Override
    public void inspectLastMatch() {
        pages.inspectLastMatch();
    }

    @Override
    public void invite() {
        List<HostAddress> hostedOn = hosting == null ? List.of() : hosting.addresses();
        overlay.show(new InviteSheet(new InviteModel(session.address(), hostedOn, router, settings)));
    }

    private void rememberHosting() {
        if (role == Role.HOSTING && hosting != null) {
            new LastHosting(
                            session.lobby().getSettings(),
                            session.lobby().getCode(),
                            hosting.address().port(),
                            hosting.thisMachineOnly())
                    .saveIn(settings);
        }
    }

    /** The lag is added on the network's thread, where a slow frame cannot add to it. */
    private LaggyDialer dialer(Network network) {
        Link link = role == Role.PRACTISING ? PRACTICE_LINK : Link.NONE;
        return new LaggyDialer(
                network, network.scheduler(), link, ThreadLocalRandom.current().nextLong());
    }
}
