package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.lobby.match.TraceFollowers;
import dev.rewound.lobby.member.EventBroadcaster;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.Secrets;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.PendingLogin;
import dev.rewound.peer.ServerMessages;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.Welcome;

/** The one way in, to a new seat or an old one: it ends with the Welcome. On the lobby's thread. */
record SeatAssigner(
        SharedLobbyState ledger,
        AdmissionPolicy door,
        Seats seats,
        TraceFollowers traces,
        EventBroadcaster audience,
        LobbyServices services) {
    /** Returns the member, now connected, or throws the refusal. */
    Member admit(PendingLogin arrival, long nowMicros) {
        Member member = door.check(arrival, nowMicros)
                .map(returning -> seats.retake(returning, nowMicros))
                .orElseGet(() -> seats.take(arrival));
        if (arrival.owner()) {
            member.markAsRunningServer();
        }
        // A token stays the same, so that a Welcome lost on the way does not lose the seat.
        ByteString token = arrival.resumes() ? arrival.login().getResumeToken() : Secrets.random(services.random());
        ClientStream visitor = arrival.visitor();
        member.connect(new MemberConnection(member.id(), visitor, traces.feedFor(member, visitor), nowMicros), token);
        member.send(ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder()
                        .setSeat(member.id())
                        .setResumeToken(token)
                        .setLobby(audience.asSeenBy(member, ledger.state()))
                        .setPong(ServerMessages.pong(arrival.login().getPing(), nowMicros))
                        .setServerId(services.serverId()))
                .build());
        member.sendOwedNotice();
        if (ledger.seat(member.id()).getWaiting() && ledger.phase() == Phase.PLAYING) {
            member.send(ServerMessages.notice("This lobby has a spectator delay, so you play from the next match."));
        }
        traces.offer(member);
        return member;
    }
}
