package dev.rewound.ui.spectator;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.session.Session;
import dev.rewound.text.UserText;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.inspector.source.MatchFeed;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.lobby.Attendance;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.spectator.model.LobbyStatusModel;
import dev.rewound.ui.spectator.model.SpectatorChatModel;
import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.v1.Seat;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a live broadcast has and a recording lacks: the lobby's matches as they come, its state, and its chat. JavaFX thread. */
public final class LiveLobby {
    final Session session;
    final LobbyStatusModel status;
    final SpectatorChatModel chat;
    final ChatDraft draft;
    final BroadcastModel model;

    private final MatchFeed feed;
    private TraceSource.@Nullable Sink inspector;

    /** Make it as soon as the seat is a spectator's, since the server sends the match from then on. */
    public LiveLobby(Session session, ChatDraft draft, Predicate<Seat> muted, Workers workers) {
        this.session = session;
        this.draft = draft;
        status = new LobbyStatusModel(session);
        chat = new SpectatorChatModel(session, status::lookAheadMs, muted);
        model = new BroadcastModel(status::lookAheadMs, workers);
        feed = new MatchFeed(session, workers, this::deliver);
        List.of(status, chat, feed).forEach(session::addListener);
    }

    public void close() {
        feed.close();
        List.of(status, chat).forEach(session::removeListener);
    }

    private void deliver(TraceSource.Delivery delivery) {

        model.playback.deliver(delivery);
        if (inspector != null && delivery.trace().hasPoses()) {
            inspector.deliver(delivery);
        }
    }

    /** The empty arena, with those who will play in a row. */
    StagePicture waitingPicture() {
        List<Seat> players =
                Attendance.players(session.lobby()).stream().limit(8).toList();
        List<Prop> props = Prop.scenery(status.map());
        double front = status.map().halfSizeMetres() - 1.5;
        for (int i = 0; i < players.size(); i++) {
            Seat seat = players.get(i);
            Vec3 place = new Vec3(1.5 * (i - (players.size() - 1) / 2.0), 0, front);
            Figure figure = Portraits.standing(seat.getName(), place, 0);
            props.add(Prop.Actor.of(figure, seat, -0.35, 0));
            props.add(Prop.NameTag.of(figure, seat, 1));
        }
        return new StagePicture(Camera.orbiting(new Vec3(0, 2.6, front), Math.PI, -0.2, 9.5), props);
    }

    /** For an inspector: the match on screen, and whatever comes after it. */
    public TraceSource asSource() {
        return new TraceSource() {
            @Override
            public String title() {
                String title = session.lobby().getSettings().getTitle();
                return title.isEmpty() ? "Spectating" : UserText.isolated(title);
            }

            @Override
            public Opening opening() {
                return Opening.LIVE;
            }

            @Override
            public void start(Sink sink) {
                inspector = sink;
                model.playback.shown().ifPresent(sink::deliver);
            }

            @Override
            public void close() {
                inspector = null;
            }
        };
    }
}
