package dev.rewound.lobby;

import com.google.common.collect.Iterables;
import com.google.protobuf.ByteString;
import dev.rewound.lobby.chat.Chat;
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

/** Gives a login a new seat or its earlier one, and sends the Welcome. On the lobby's thread. */
record SeatAssigner(
        SharedLobbyState shared,
        AdmissionPolicy admission,
        Seats seats,
        TraceFollowers traces,
        EventBroadcaster events,
        Chat chat,
        LobbyServices services) {
    /** Returns the member, now connected, or throws the refusal. */
    Member admit(PendingLogin pending, long nowMicros) {
        Member member = admission
                .check(pending, nowMicros)
                .map(returning -> seats.retake(returning, nowMicros))
                .orElseGet(() -> seats.take(pending));
        if (pending.owner()) {
            member.markAsRunningServer();
        }
        // A token stays the same, so that a Welcome lost on the way does not lose the seat.
        ByteString token = pending.resumes() ? pending.login().getResumeToken() : Secrets.random(services.random());
        ClientStream stream = pending.stream();
        member.connect(new MemberConnection(member.id(), stream, traces.feedFor(member, stream), nowMicros), token);
        member.send(ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder()
                        .setSeat(member.id())
                        .setResumeToken(token)
                        .setLobby(events.welcome(member))
                        .addAllChat(Iterables.filter(chat.historyFor(member), line -> !events.withholds(member, line)))
                        .setPong(ServerMessages.pong(pending.login().getPing(), nowMicros))
                        .setServerId(services.serverId()))
                .build());
        member.sendOwedNotice();
        if (shared.seat(member.id()).getWaiting() && shared.phase() == Phase.PLAYING) {
            member.send(ServerMessages.notice("This lobby has a spectator delay, so you play from the next match."));
        }
        traces.offer(member);
        return member;
    }
}
