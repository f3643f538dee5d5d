package dev.rewound.session;

import dev.rewound.game.ClientContext;
import dev.rewound.game.Delivery;
import dev.rewound.game.Game;
import dev.rewound.game.GameClient;
import dev.rewound.game.LobbyRules;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.time.Alarm;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.World;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A session's game client, if it has one, and the map that this has loaded. On the session's thread. */
final class SessionGame {
    private final LongUnaryOperator toServerMicros;
    private final BiConsumer<ClientMessage.Builder, Delivery> sender;
    private @Nullable LobbyRules rules;
    private @Nullable GameClient client;
    /** Present while the client has the lobby's map loaded. */
    private @Nullable MapContext loaded;

    SessionGame(LongUnaryOperator toServerMicros, BiConsumer<ClientMessage.Builder, Delivery> sender) {
        this.toServerMicros = toServerMicros;
        this.sender = sender;
    }

    Optional<GameClient> client() {
        return Optional.ofNullable(client);
    }

    void set(Game game, GameClient newClient) {
        rules = new LobbyRules(game);
        client = newClient;
    }

    /** The one way into a map: after login, after travel, and on switching to playing. */
    void load(World world, Seat seat, long localMicros) {
        unload();
        TravelUrl url = TravelUrl.parse(world.getUrl());
        if (rules != null) {
            url = rules.known(url);
        }
        if (url.isLobby() || !LobbyEvents.takesPart(seat)) {
            return;
        }
        var context = new MapContext(world, seat.getId(), this);
        if (client != null) {
            client.load(context, localMicros);
            loaded = context;
        }
        context.send(ClientMessage.newBuilder().setLoaded(true), Delivery.RELIABLE);
    }

    void received(ServerMessage message, long arrivalLocalMicros) {
        if (client == null) {
            return;
        }
        if (loaded != null && message.getGeneration() == loaded.world().getGeneration()) {
            client.received(loaded, message, arrivalLocalMicros);
        } else {
            client.receivedLate(message, arrivalLocalMicros);
        }
    }

    void advance(long localMicros) {
        if (client != null && loaded != null) {
            client.advance(localMicros);
        }
    }

    long nextWakeMicros() {
        return client == null || loaded == null ? Alarm.NEVER : client.nextWakeMicros();
    }

    /** Unloads the map, and tells the client that no answer will come to what it has sent. */
    void disconnect() {
        unload();
        if (client != null) {
            client.disconnected();
        }
    }

    private void unload() {
        if (client != null && loaded != null) {
            client.unload();
            loaded = null;
        }
    }

    private record MapContext(World world, int seat, SessionGame game) implements ClientContext {
        @Override
        public long serverMicros(long localMicros) {
            return game.toServerMicros.applyAsLong(localMicros);
        }

        @Override
        public void send(ClientMessage.Builder message, Delivery delivery) {
            game.sender.accept(message.setGeneration(world.getGeneration()), delivery);
        }
    }
}
