package dev.rewound.lobby.member;

import dev.rewound.peer.PendingLogin;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.time.Alarm;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatFlag;
import dev.rewound.v1.SeatSkin;
import dev.rewound.v1.ServerMessage;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Taking, holding and giving up seats, and passing on the host's role. On the lobby's thread. */
public record Seats(SharedLobbyState shared, Members members) {
    private static final Comparator<Seat> SUCCESSION = Comparator.comparing(Seat::getBot)
            .thenComparing(Seat::getSpectator)
            .thenComparing(seat -> !seat.getConnected())
            .thenComparingInt(Seat::getId);

    public Member take(PendingLogin pending) {
        Login login = pending.login();
        Member member = members.add(login.getSpectate(), MemberIdentity.of(pending));
        boolean waiting = !login.getSpectate() && shared.delayMicros() > 0;
        boolean sitsOut = login.getSpectate() || (waiting && shared.inMatch());
        List<String> taken =
                shared.state().getSeatsList().stream().map(Seat::getName).toList();
        shared.publish(LobbyEvent.newBuilder()
                .setJoined(Seat.newBuilder()
                        .setId(member.id())
                        .setName(Names.distinct(login.getName(), taken))
                        .setSkin(login.getSkin())
                        .setSpectator(login.getSpectate())
                        .setBot(login.getBot())
                        .setReady(login.getBot())
                        .setWaiting(waiting)
                        .setTeam(sitsOut ? 0 : shared.smallestTeam())
                        .setConnected(true)));
        if (pending.creates() && members.all().size() == 1) {
            shared.setHost(member.id());
        }
        // A spectator who finds the role free leaves it to the first player.
        if (!member.spectator() || shared.state().getHost() != 0) {
            passOnHost();
        }
        return member;
    }

    /** Frees a member's own seat for their new connection. */
    public Member retake(Member member, long nowMicros) {
        member.disconnect(ServerMessages.goodbye(Reason.REPLACED), nowMicros);
        setConnected(member, true);
        return member;
    }

    /** Ends the connection and holds the seat, with the host's role if it has that. */
    public void hold(Member member, @Nullable ServerMessage last, long nowMicros) {
        member.disconnect(last, nowMicros);
        setConnected(member, false);
    }

    public void giveUp(Member member, @Nullable ServerMessage last, long nowMicros) {
        member.disconnect(last, nowMicros);
        members.remove(member);
        shared.publish(LobbyEvent.newBuilder().setLeft(member.id()));
        passOnHost();
    }

    public void setSkin(Member member, String name) {
        String skin = shared.rules().skin(name).orElseThrow(() -> Refusals.badRequest("There is no such skin."));
        if (!skin.equals(shared.seat(member.id()).getSkin())) {
            shared.publish(LobbyEvent.newBuilder()
                    .setSkin(SeatSkin.newBuilder().setSeat(member.id()).setSkin(skin)));
        }
    }

    /** Says whether that changed anything. A bot is always ready. */
    public boolean setReady(Member member, boolean ready) {
        Seat seat = shared.seat(member.id());
        boolean changes = ready != seat.getReady() && !seat.getBot();
        if (changes) {
            shared.publish(LobbyEvent.newBuilder().setReady(flag(member, ready)));
        }
        return changes;
    }

    /** Acts on silent connections and seats held too long, and says when to look again. */
    public long review(long nowMicros) {
        for (Member member : List.copyOf(members.all())) {
            if (nowMicros < member.deadlineMicros()) {
                continue;
            }
            if (member.connection() == null) {
                giveUp(member, null, nowMicros);
            } else {
                hold(member, ServerMessages.goodbye(Reason.TIMED_OUT), nowMicros);
            }
        }
        return members.all().stream().mapToLong(Member::deadlineMicros).min().orElse(Alarm.NEVER);
    }

    private void passOnHost() {
        int host = shared.state().getHost();
        Seat successor = shared.state().getSeatsList().stream().min(SUCCESSION).orElse(Seat.getDefaultInstance());
        boolean humanSuccessor = successor.getId() != 0 && !successor.getBot();
        if (members.find(host).isEmpty() || (shared.seat(host).getBot() && humanSuccessor)) {
            shared.setHost(successor.getId());
        }
    }

    private void setConnected(Member member, boolean connected) {
        if (connected != shared.seat(member.id()).getConnected()) {
            shared.publish(LobbyEvent.newBuilder().setConnected(flag(member, connected)));
        }
    }

    private static SeatFlag.Builder flag(Member member, boolean value) {
        return SeatFlag.newBuilder().setSeat(member.id()).setValue(value);
    }
}
