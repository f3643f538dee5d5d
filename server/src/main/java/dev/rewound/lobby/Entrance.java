package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.Welcome;

/** The one way in, to a new seat or an old one: it ends with the Welcome. On the lobby's thread. */
record Entrance(Ledger ledger, Door door, Seats seats, Traces traces, Audience audience, Services services) {
    /** Returns the member, now connected, or throws the refusal. */
    Member admit(Arrival arrival, long nowMicros) {
        Member member = door.check(arrival, nowMicros)
                .map(returning -> seats.retake(returning, nowMicros))
                .orElseGet(() -> seats.take(arrival));
        // A token stays the same, so that a Welcome lost on the way does not lose the seat.
        ByteString token = arrival.resumes() ? arrival.login().getResumeToken() : Secrets.random(services.random());
        Visitor visitor = arrival.visitor();
        member.connect(new Line(visitor, traces.feedFor(member, visitor), nowMicros), token);
        member.send(ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder()
                        .setSeat(member.id())
                        .setResumeToken(token)
                        .setLobby(audience.asSeenBy(member, ledger.state()))
                        .setPong(Messages.pong(arrival.login().getPing(), nowMicros))
                        .setServerId(services.serverId()))
                .build());
        member.sendOwedNotice();
        traces.offer(member);
        return member;
    }
}
