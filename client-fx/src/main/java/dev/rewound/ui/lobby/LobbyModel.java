package dev.rewound.ui.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.SyncedTimer;
import dev.rewound.ui.chat.ChatModel;
import dev.rewound.v1.BannedPlayer;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SendAway;
import dev.rewound.v1.TeamMove;
import dev.rewound.v1.World;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * A session's lobby for the screen. Events only mark it; {@link #refresh} shows them all at once, so a burst of them
 * costs one update. It lasts as long as the session, and belongs to the JavaFX thread.
 */
public final class LobbyModel {
    /** What covers the line-up. */
    enum ResultsPage {
        CLOSED,
        MATCH,
        TALLY
    }

    final Session session;
    final ObjectProperty<ResultsPage> resultsPage = new SimpleObjectProperty<>(ResultsPage.CLOSED);
    final ObservableList<LobbyFacts.Member> roster = FXCollections.observableArrayList();

    private final LongSupplier localMicros;
    private final ChatModel chat = new ChatModel();
    private final ObjectProperty<LobbyFacts> facts;

    private boolean sawMatch;
    private ByteString seatToken;
    private World announcedResult;

    /** The clock is that of the session's scheduler. */
    public LobbyModel(Session session, LongSupplier localMicros) {
        this.localMicros = localMicros;
        this.session = session;
        seatToken = session.resumeToken();
        facts = new SimpleObjectProperty<>(currentFacts());
        announcedResult = session.lobby().getResult().getWorld();
        session.chatLines().forEach(chat::hear);
        session.addListener(new SessionListener() {
            @Override
            public void chat(ChatLine line) {
                chat.hear(line);
            }

            @Override
            public void joined() {
                // A match that was over before this member came is not news.
                if (!session.resumeToken().equals(seatToken)) {
                    announcedResult = session.lobby().getResult().getWorld();
                    sawMatch = false;
                }
                seatToken = session.resumeToken();
            }

            @Override
            public void entered(World world) {
                sawMatch |= LobbyFacts.mapOf(world).timed();
            }
        });
    }

    public ChatModel chat() {
        return chat;
    }

    public void refresh() {
        facts.set(currentFacts());
        chat.refresh();
        followResults();
        List<LobbyFacts.Member> seats = facts.get().roster();
        if (seats.size() != roster.size()) {
            roster.setAll(seats);
        }
        // In place where possible, so that a new ping moves neither the selection nor the scroll bar.
        for (int i = 0; i < seats.size(); i++) {
            if (!seats.get(i).equals(roster.get(i))) {
                roster.set(i, seats.get(i));
            }
        }
    }

    /** A new result stays open until it is dismissed, or the next match is played. */
    private void followResults() {
        LobbyState lobby = facts().lobby();
        World ofResult = lobby.getResult().getWorld();
        if (!facts().hasResults()) {
            resultsPage.set(ResultsPage.CLOSED);
            // This match's result comes just before its phase does, and is still to be shown.
            announcedResult = ofResult.equals(lobby.getWorld()) ? announcedResult : ofResult;
        } else if (!ofResult.equals(announcedResult)) {
            announcedResult = ofResult;
            resultsPage.set(ResultsPage.MATCH);
        }
    }

    LobbyFacts facts() {
        return facts.get();
    }

    /** One fact, which tells its listeners only when it differs. */
    <T> ObservableValue<T> watch(Function<LobbyFacts, T> fact) {
        return facts.map(fact);
    }

    /** The countdown as of this frame. */
    SyncedTimer countdown() {
        session.advance(localMicros.getAsLong());
        return session.timer(TimerNames.COUNTDOWN);
    }

    void setSkin(Skin skin) {
        session.setSkin(skin);
    }

    void toggleReady() {
        session.setReady(!facts().me().getReady());
    }

    void toggleWatching() {
        session.setSpectating(!facts().willWatch());
    }

    void move(Seat seat, Team team) {
        command(HostCommand.newBuilder()
                .setMove(TeamMove.newBuilder().setSeat(seat.getId()).setTeam(team.number())));
    }

    void balance() {
        command(HostCommand.newBuilder().setBalance(true));
    }

    void shuffle() {
        command(HostCommand.newBuilder().setShuffle(true));
    }

    void resetTally() {
        command(HostCommand.newBuilder().setResetTally(true));
    }

    void unban(BannedPlayer banned) {
        command(HostCommand.newBuilder().setUnban(banned.getSeat()));
    }

    void toggleHold() {
        command(HostCommand.newBuilder().setHold(!facts().held()));
    }

    void startNow() {
        command(HostCommand.newBuilder().setStartNow(true));
    }

    void removeBot() {
        facts().newestBot().ifPresent(this::kick);
    }

    void kick(Seat seat) {
        command(HostCommand.newBuilder().setKick(seat.getId()));
    }

    void ban(Seat seat) {
        command(HostCommand.newBuilder().setBan(seat.getId()));
    }

    void handOver(Seat seat) {
        command(HostCommand.newBuilder().setHandOver(seat.getId()));
    }

    void sendAway(Seat seat, String lobbyCode) {
        command(HostCommand.newBuilder()
                .setSendAway(SendAway.newBuilder().setSeat(seat.getId()).setCode(lobbyCode.strip())));
    }

    private void command(HostCommand.Builder command) {
        session.command(command.build());
    }

    private LobbyFacts currentFacts() {
        LobbyState lobby = session.lobby();
        return new LobbyFacts(
                lobby,
                session.seat(),
                sawMatch
                        || lobby.hasResult()
                        || (lobby.getNeedsReady() && !lobby.getSettings().getWaitForReady()));
    }
}
