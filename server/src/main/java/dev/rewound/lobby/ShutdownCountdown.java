package dev.rewound.lobby;

import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TimerNames;
import dev.rewound.time.Alarm;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;

/** The countdown that a lobby's members see before their server stops. On the lobby's thread. */
final class ShutdownCountdown {
    private final LobbyTimers timers;
    private final Members members;
    private long endMicros = Alarm.NEVER;

    ShutdownCountdown(LobbyTimers timers, Members members) {
        this.timers = timers;
        this.members = members;
    }

    /** If a directory keeps the lobby, the clients find it again by themselves, on another server or after a restart. */
    static Refusal goodbye(boolean lobbyKept, LobbyServerOptions options) {
        return lobbyKept
                ? Refusals.of(
                        Reason.RECONNECT,
                        "The server is shutting down, and the lobby goes on when it or another server answers.")
                : Refusals.of(options.isHosted() ? Reason.HOST_CLOSED : Reason.SERVER_STOPPING);
    }

    void announce(long atMicros, long nowMicros) {
        if (atMicros > nowMicros && atMicros != endMicros) {
            timers.restart(TimerNames.SHUTDOWN, atMicros - nowMicros, nowMicros);
            members.send(ServerMessages.notice(
                    "The server is shutting down in " + Math.round((atMicros - nowMicros) / 1e6) + " s."));
        }
        endMicros = atMicros;
    }

    long endMicros() {
        return endMicros;
    }

    /** There is no need to wait once nobody is connected. */
    boolean due(long nowMicros) {
        return endMicros != Alarm.NEVER && (nowMicros >= endMicros || !members.anyConnected());
    }
}
