package dev.rewound.lobby;

import com.google.common.primitives.Longs;
import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.match.TraceFollowers;
import dev.rewound.lobby.member.EventBroadcaster;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.PendingLogin;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Protocol;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.ServerMessage;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One lobby: it wires the parts together and runs them on its loop. After each change it has every part review the
 * lobby as it now stands, so no order of joins, drops and deadlines can leave it stuck, and sleeps until the next
 * deadline. Inputs and pings skip all that. The hall calls the package's methods, which post themselves to the loop.
 */
public final class Lobby {
    /** Called on the lobby's loop. */
    public interface Owner {
        void changed(LobbyRecord record);

        /** If not for good, another server has the lobby or may take it over. */
        void closed(boolean forGood);
    }

    private final Scheduler loop;
    private final LobbyServices services;
    private final Owner owner;
    private final LobbyScheduler guard;
    private final SharedLobbyState ledger;
    private final Members members;
    private final EventBroadcaster audience;
    private final Seats seats;
    private final AdmissionPolicy door;
    private final LobbyTimers timers;
    private final TraceFollowers traces;
    private final MatchRunner rounds;
    private final Travel travel;
    private final Countdown countdown;
    private final StatusBroadcaster bulletins;
    private final SeatAssigner entrance;
    private final RequestDispatcher requests;
    private final Alarm alarm;
    private final ShutdownCountdown shutdown;
    private boolean unpublished;

    public Lobby(LobbyRecord record, Scheduler loop, LobbyServices services, Owner owner) {
        this.loop = loop;
        this.services = services;
        this.owner = owner;
        guard = new LobbyScheduler(loop, this::fail);
        ledger = new SharedLobbyState(
                record.getState(), services.options().rulesOf(record.getState().getGame()), this::observe);
        members = new Members(record);
        audience = new EventBroadcaster(ledger, members, guard);
        seats = new Seats(ledger, members);
        door = new AdmissionPolicy(record, ledger, members);
        timers = new LobbyTimers(ledger);
        traces = new TraceFollowers(ledger, members, services.recorder(), guard);
        rounds = new MatchRunner(
                ledger, members, seats, traces, guard, services.listener(), () -> guard.post(this::settle));
        travel = new Travel(ledger, timers, members, seats, rounds);
        countdown = new Countdown(ledger, timers, travel);
        bulletins = new StatusBroadcaster(ledger, members, services);
        entrance = new SeatAssigner(ledger, door, seats, traces, audience, services);
        HostCommands hostCommands =
                new HostCommands(ledger, members, seats, door, countdown, travel, services.random());
        requests = new RequestDispatcher(ledger, seats, timers, countdown, rounds, traces, hostCommands);
        alarm = new Alarm(guard, this::settle);
        shutdown = new ShutdownCountdown(timers, members);
    }

    public void admit(PendingLogin arrival, NoSeatHandler turnAway) {
        ClientStream visitor = arrival.visitor();
        visitor.handTo(loop);
        loop.post(now -> {
            if (guard.stopped()) {
                turnAway.accept(arrival, Refusals.of(Reason.NO_SUCH_LOBBY), now);
            } else if (visitor.gone()) {
                visitor.end();
                guard.run(this::settle, now);
            } else {
                try {
                    seat(arrival, now);
                } catch (RefusedException e) {
                    turnAway.accept(arrival, e.refusal(), now);
                } catch (RuntimeException fault) {
                    visitor.end(Refusals.of(Reason.LOBBY_FAILED));
                    fail(fault, now);
                }
            }
        });
    }

    /** Holds the seats of a restored lobby, and tells each member what happened when they come back. */
    public void holdSeats(String notice) {
        guard.post(now -> {
            members.all().forEach(member -> member.restored(notice, now));
            unpublished = true;
            settle(now);
        });
    }

    public void sendAway(int seat, String address) {
        change(now -> members.find(seat)
                .ifPresent(member -> seats.giveUp(member, ServerMessages.redirect(address, false), now)));
    }

    /** Another server took this lobby over. */
    public void moveTo(String invite) {
        guard.post(now -> close(ServerMessages.redirect(invite, true), false, now));
    }

    public void drain(long endMicros) {
        change(now -> shutdown.announce(endMicros, now));
    }

    private void change(LongConsumer change) {
        guard.post(now -> change(change, now));
    }

    private void change(LongConsumer change, long nowMicros) {
        catchUp(nowMicros);
        change.accept(nowMicros);
        settle(nowMicros);
    }

    private void seat(PendingLogin arrival, long nowMicros) {
        catchUp(nowMicros);
        Member member = entrance.admit(arrival, nowMicros);
        rounds.connected(member);
        bulletins.connected(member, nowMicros);
        unpublished = true;
        Ear ear = new Ear(member, Objects.requireNonNull(member.line()));
        settle(nowMicros);
        arrival.visitor().listen(ear, nowMicros);
    }

    /** Does what fell due before a message that the loop happened to run first. */
    private void catchUp(long nowMicros) {
        countdown.commitIfDue(nowMicros);
        timers.review(nowMicros);
    }

    private void settle(long nowMicros) {
        catchUp(nowMicros);
        long nextMicros = Longs.min(
                seats.review(nowMicros),
                rounds.review(nowMicros),
                travel.review(nowMicros),
                countdown.review(nowMicros),
                bulletins.review(nowMicros),
                timers.nextEndMicros(),
                shutdown.endMicros());
        if (members.all().isEmpty()) {
            close(null, true, nowMicros);
            return;
        }
        if (unpublished) {
            unpublished = false;
            owner.changed(record());
        }
        if (shutdown.due(nowMicros)) {
            shutDown(nowMicros);
        } else {
            alarm.ringBy(nextMicros);
        }
    }

    private LobbyRecord record() {
        LobbyRecord.Builder record =
                LobbyRecord.newBuilder().setState(ledger.state().toBuilder().clearTimers());
        return door.savedIn(members.savedIn(record)).build();
    }

    private void observe(LobbyState before, LobbyEvent event) {
        audience.send(before, event);
        rounds.observe(before, event);
        travel.observe(before, event);
        EventReporter.tell(services.listener(), before, event);
        unpublished |= !(event.hasChat() || event.hasPings() || event.hasKill() || event.hasTimer());
    }

    private void shutDown(long nowMicros) {
        boolean kept = services.directory().shared();
        bulletins.sendAlternatesIfChanged();
        close(ServerMessages.goodbye(ShutdownCountdown.goodbye(kept, services.options())), !kept, nowMicros);
    }

    private void fail(RuntimeException fault, long nowMicros) {
        services.listener().failed(ledger.state().getCode(), fault);
        close(ServerMessages.goodbye(Refusals.of(Reason.LOBBY_FAILED)), true, nowMicros);
    }

    private void close(@Nullable ServerMessage last, boolean forGood, long nowMicros) {
        if (guard.stop()) {
            try {
                members.all().forEach(member -> member.disconnect(last, nowMicros));
                traces.release();
                rounds.end();
            } catch (RuntimeException fault) {
                services.listener().failed(ledger.state().getCode(), fault);
            } finally {
                owner.closed(forGood);
            }
        }
    }

    /** Hears one connection. */
    private final class Ear implements ClientStream.Listener {
        private final Member member;
        private final MemberConnection line;

        Ear(Member member, MemberConnection line) {
            this.member = member;
            this.line = line;
        }

        @Override
        public void received(ClientMessage message, long nowMicros) {
            line.heardMicros = nowMicros;
            try {
                if (Protocol.forGame(message) && !member.spectator()) {
                    rounds.received(line, message, nowMicros);
                } else if (message.hasPing()) {
                    line.send(ServerMessage.newBuilder()
                            .setPong(ServerMessages.pong(message.getPing(), nowMicros))
                            .build());
                    line.roundTripMicros =
                            Integer.toUnsignedLong(message.getPing().getRoundTripMicros());

                } else {
                    request(message, nowMicros);
                }
            } catch (RuntimeException fault) {
                fail(fault, nowMicros);
            }
        }

        @Override
        public void closed(long nowMicros) {
            guard.run(unused -> change(now -> seats.hold(member, null, now), nowMicros), nowMicros);
        }

        private void request(ClientMessage message, long nowMicros) {
            if (requests.withinRate(member, line, message, nowMicros)) {
                // A new password changes the record without an event.
                unpublished |= message.getHost().hasPassword() && ledger.isHost(member);
                change(now -> requests.answer(member, line, message, now), nowMicros);
            }
        }
    }
}
