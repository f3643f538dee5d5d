package dev.rewound.lobby;

import dev.rewound.lobby.member.LobbyPassword;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;

/** Every lobby starts from a record: an empty one, or one that another server left. */
public final class LobbyRecords {
    /** The dead server may have travelled after its last record, and no generation may be used twice. */
    private static final int GENERATIONS_SKIPPED = 16;

    private LobbyRecords() {}

    public static LobbyRecord fresh(
            String code, String game, LobbySettings settings, LobbyPassword password, long nowMicros) {
        LobbyState.Builder state = LobbyState.newBuilder()
                .setCode(code)
                .setGame(game)
                .setSettings(settings.toBuilder().setHasPassword(password.isSet()))
                .setNeedsReady(settings.getWaitForReady())
                .setWorld(lobbyMap(1, nowMicros));
        return password.savedIn(LobbyRecord.newBuilder().setState(state)).build();
    }

    /** Back on the Lobby map with every seat held, and no timers, whose anchors were in another server's time. */
    public static LobbyRecord restored(LobbyRecord record, String game, long nowMicros) {
        LobbyState old = record.getState();
        World world = lobbyMap(old.getWorld().getGeneration() + GENERATIONS_SKIPPED, nowMicros);
        LobbyState.Builder state = LobbyEvents.apply(
                        old, LobbyEvent.newBuilder().setTravel(world).build())
                .toBuilder()
                .setGame(game)
                .clearTimers()
                .setPhase(Phase.WAITING)
                .setNeedsReady(
                        old.getNeedsReady() || old.getSettings().getWaitForReady() || old.getPhase() == Phase.RESULTS);
        state.getSeatsBuilderList().forEach(seat -> seat.clearConnected().clearPingMs());
        return record.toBuilder().setState(state).build();
    }

    public static String noticeOfRestoring(LobbyRecord record) {
        return record.getState().getPhase() == Phase.PLAYING
                ? "The lobby's server stopped, so the lobby moved to another and the match in progress was lost."
                : "The lobby's server stopped, so the lobby moved to another.";
    }

    public static LobbySummary summary(LobbyState state) {
        int spectators =
                (int) state.getSeatsList().stream().filter(Seat::getSpectator).count();
        return LobbySummary.newBuilder()
                .setCode(state.getCode())
                .setGame(state.getGame())
                .setSettings(state.getSettings())
                .setPlayers(state.getSeatsCount() - spectators)
                .setSpectators(spectators)
                .setPhase(state.getPhase())
                .setHostName(LobbyEvents.seat(state, state.getHost())
                        .map(Seat::getName)
                        .orElse(""))
                .build();
    }

    private static World lobbyMap(long generation, long startMicros) {
        return World.newBuilder()
                .setGeneration(generation)
                .setUrl(TravelUrl.LOBBY.toString())
                .setStartMicros(startMicros)
                .setSeamless(true)
                .build();
    }
}
