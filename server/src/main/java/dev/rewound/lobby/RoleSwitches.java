package dev.rewound.lobby;

import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.match.TraceFollowers;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatRole;
import java.util.Comparator;
import java.util.List;

/**
 * Moves members between playing and watching. Under a spectator delay nobody enters or leaves a running match, and whoever
 * has watched stays delayed until the next one begins. On the lobby's thread.
 */
record RoleSwitches(SharedLobbyState shared, Members members, MatchRunner matches, TraceFollowers traces) {
    /** Asking for the present role takes back a switch that is still to come. */
    void request(Member member, boolean spectate, long nowMicros) {
        Seat seat = shared.seat(member.id());
        if (spectate == (seat.getSpectator() != seat.getSwitching())) {
            return;
        }
        boolean changes = spectate != seat.getSpectator();
        if (changes) {
            AdmissionPolicy.checkRoom(shared.state(), spectate);
        }
        if (!member.switches.take(nowMicros)) {
            throw Refusals.limit("You are switching too often; wait a moment.");
        }
        if (changes && (!mustWait() || seat.getWaiting())) {
            change(member, nowMicros);
        } else {
            publish(roleOf(seat).setSwitching(changes));
        }
    }

    void review(long nowMicros) {
        if (!mustWait()) {
            carryOutPending(nowMicros);
        }
    }

    /** Players go first, since they make room. */
    void carryOutPending(long nowMicros) {
        List<Seat> pending = shared.state().getSeatsList().stream()
                .filter(Seat::getSwitching)
                .sorted(Comparator.comparing(Seat::getSpectator))
                .toList();
        for (Seat seat : pending) {
            Member member = members.named(seat.getId());
            try {
                AdmissionPolicy.checkRoom(shared.state(), !seat.getSpectator());
                change(member, nowMicros);
            } catch (RefusedException noRoom) {
                publish(roleOf(seat));
                member.send(ServerMessages.refused(noRoom.refusal()));
            }
        }
    }

    private boolean mustWait() {
        return shared.inMatch() && shared.delayMicros() > 0;
    }

    private void change(Member member, long nowMicros) {
        boolean spectator = !member.spectator();
        member.setSpectator(spectator);
        SeatRole.Builder role = SeatRole.newBuilder().setSeat(member.id()).setSpectator(spectator);
        if (!spectator) {
            role.setWaiting(shared.delayMicros() > 0)
                    .setTeam(matches.teamPlayedFor(member).orElseGet(shared::smallestTeam));
        }
        publish(role);
        MemberConnection connection = member.connection();
        if (connection != null) {
            connection.loadAgain(nowMicros);
            connection.feed().stop();
            traces.offer(member);
        }
    }

    private static SeatRole.Builder roleOf(Seat seat) {
        return SeatRole.newBuilder()
                .setSeat(seat.getId())
                .setSpectator(seat.getSpectator())
                .setWaiting(seat.getWaiting())
                .setTeam(seat.getTeam());
    }

    private void publish(SeatRole.Builder role) {
        shared.publish(LobbyEvent.newBuilder().setRole(role));
    }
}
