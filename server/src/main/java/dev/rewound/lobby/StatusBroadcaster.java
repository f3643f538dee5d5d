package dev.rewound.lobby;

import dev.rewound.directory.Directory;
import dev.rewound.directory.ServerLoad;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.time.Alarm;
import dev.rewound.v1.Alternates;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatPings;
import dev.rewound.v1.ServerMessage;
import java.util.List;

/** Every few seconds, sends the members' pings and the servers to fall back on, if they have changed. On the lobby's thread. */
final class StatusBroadcaster {
    private static final long PERIOD_MICROS = 4_000_000;
    private static final long FIRST_MICROS = 1_000_000;
    private static final int LEAST_CHANGE_MS = 5;
    private static final int HIGHEST_PING_MS = 9_999;
    private static final int MOST_ALTERNATES = 8;

    private final SharedLobbyState shared;
    private final Members members;
    private final Directory directory;
    private List<String> alternates = List.of();
    private long dueMicros = Alarm.NEVER;

    StatusBroadcaster(SharedLobbyState shared, Members members, Directory directory) {
        this.shared = shared;
        this.members = members;
        this.directory = directory;
    }

    void connected(Member member, long nowMicros) {
        dueMicros = Math.min(dueMicros, nowMicros + FIRST_MICROS);
        if (!sendAlternatesIfChanged() && !alternates.isEmpty()) {
            member.send(alternatesMessage());
        }
    }

    /** Says when to look again. */
    long review(long nowMicros) {
        if (nowMicros >= dueMicros) {
            dueMicros = members.anyConnected() ? nowMicros + PERIOD_MICROS : Alarm.NEVER;
            sendPings();
            sendAlternatesIfChanged();
        }
        return dueMicros;
    }

    boolean sendAlternatesIfChanged() {
        List<String> current = directory.others().stream()
                .map(ServerLoad::invite)
                .limit(MOST_ALTERNATES)
                .toList();
        boolean changed = !current.equals(alternates);
        if (changed) {
            alternates = current;
            members.send(alternatesMessage());
        }
        return changed;
    }

    private ServerMessage alternatesMessage() {
        return ServerMessage.newBuilder()
                .setAlternates(Alternates.newBuilder().addAllInvites(alternates))
                .build();
    }

    private void sendPings() {
        SeatPings.Builder pings = SeatPings.newBuilder();
        for (Seat seat : shared.state().getSeatsList()) {
            long micros = members.find(seat.getId())
                    .map(Member::connection)
                    .map(connection -> connection.roundTripMicros)
                    .orElse(0L);
            int pingMs = (int) Math.min(HIGHEST_PING_MS, Math.max(1, Math.round(micros / 1000.0)));
            int shownMs = seat.getPingMs();
            if (micros > 0 && (shownMs == 0 || Math.abs(pingMs - shownMs) >= Math.max(LEAST_CHANGE_MS, shownMs / 10))) {
                pings.addSeats(seat.getId()).addPingsMs(pingMs);
            }
        }
        if (pings.getSeatsCount() > 0) {
            shared.publish(LobbyEvent.newBuilder().setPings(pings));
        }
    }
}
