package dev.rewound.lobby;

import com.google.common.primitives.Longs;
import dev.rewound.lobby.chat.Chat;
import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.match.TraceFollowers;
import dev.rewound.lobby.member.EventBroadcaster;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.member.Teams;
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
 * deadline. Pings and the game's messages skip the review. Any thread may call the public methods, which post to the loop.
 */
public final class Lobby {
    /** Called on the lobby's loop. */
    public interface Owner {
        void changed(LobbyRecord record);

        /** Strangers have seen its code in the list, so it needs another, by {@link Lobby#setCode}. */
        void madePrivate();

        /** If not for good, another server has the lobby or may take it over. */
        void closed(boolean forGood);
    }

    private final Scheduler loop;
    private final LobbyServices services;
    private final Owner owner;
    private final LobbyScheduler scheduler;
    private final SharedLobbyState shared;
    private final Members members;
    private final EventBroadcaster events;
    private final Seats seats;
    private final AdmissionPolicy admission;
    private final LobbyTimers timers;
    private final TraceFollowers traces;
    private final MatchRunner matches;
    private final Teams teams;
    private final RoleSwitches roles;
    private final Chat chat;
    private final Travel travel;
    private final Countdown countdown;
    private final StatusBroadcaster status;
    private final SeatAssigner seatAssigner;
    private final RequestDispatcher requests;
    private final Alarm alarm;
    private final ShutdownCountdown shutdown;
    private boolean unpublished;

    public Lobby(LobbyRecord record, Scheduler loop, LobbyServices services, Owner owner) {
        this.loop = loop;
        this.services = services;
        this.owner = owner;
        scheduler = new LobbyScheduler(loop, this::fail);
        shared = new SharedLobbyState(
                record.getState(), services.options().rulesOf(record.getState().getGame()), this::observe);
        members = new Members(record);
        events = new EventBroadcaster(shared, members, scheduler);
        seats = new Seats(shared, members);
        admission = new AdmissionPolicy(record, shared, members);
        timers = new LobbyTimers(shared);
        traces = new TraceFollowers(shared, members, services.recorder(), scheduler);
        matches = new MatchRunner(
                shared, members, seats, traces, scheduler, services.listener(), () -> scheduler.post(this::settle));
        teams = new Teams(shared, services.random());
        roles = new RoleSwitches(shared, members, matches, traces);
        chat = new Chat(shared);
        travel = new Travel(shared, timers, members, seats, matches, roles, teams);
        countdown = new Countdown(shared, timers, travel);
        status = new StatusBroadcaster(shared, members, services.directory());
        seatAssigner = new SeatAssigner(shared, admission, seats, traces, events, chat, services);
        HostCommands hostCommands =
                new HostCommands(shared, members, seats, admission, countdown, travel, teams, chat, services.random());
        requests = new RequestDispatcher(
                shared, seats, timers, countdown, matches, traces, teams, roles, chat, hostCommands);
        alarm = new Alarm(scheduler, this::settle);
        shutdown = new ShutdownCountdown(timers, members);
    }

    public void admit(PendingLogin pending, NoSeatHandler noSeat) {
        ClientStream stream = pending.stream();
        stream.handTo(loop);
        loop.post(now -> {
            if (scheduler.stopped()) {
                noSeat.accept(pending, Refusals.of(Reason.NO_SUCH_LOBBY), now);
            } else if (stream.gone()) {
                stream.end();
                scheduler.run(this::settle, now);
            } else {
                try {
                    seat(pending, now);
                } catch (RefusedException e) {
                    noSeat.accept(pending, e.refusal(), now);
                } catch (RuntimeException fault) {
                    stream.end(Refusals.of(Reason.LOBBY_FAILED));
                    fail(fault, now);
                }
            }
        });
    }

    /** Holds the seats of a restored lobby, and tells each member what happened when they come back. */
    public void holdSeats(String notice) {
        scheduler.post(now -> {
            members.all().forEach(member -> member.restored(notice, now));
            unpublished = true;
            settle(now);
        });
    }

    public void sendAway(int seat, String address) {
        change(now -> members.find(seat)
                .ifPresent(member -> seats.giveUp(member, ServerMessages.redirect(address, false), now)));
    }

    public void setCode(String code) {
        change(now -> {
            shared.publish(LobbyEvent.newBuilder().setCode(code));
            members.find(shared.state().getHost())
                    .ifPresent(host -> host.send(ServerMessages.notice("The lobby has a new code, " + code
                            + ", since the last was public. Earlier invites stop working.")));
        });
    }

    /** Another server took this lobby over. */
    public void moveTo(String invite) {
        scheduler.post(now -> close(ServerMessages.redirect(invite, true), false, now));
    }

    public void drain(long endMicros) {
        change(now -> shutdown.announce(endMicros, now));
    }

    private void change(LongConsumer change) {
        scheduler.post(now -> change(change, now));
    }

    private void change(LongConsumer change, long nowMicros) {
        catchUp(nowMicros);
        change.accept(nowMicros);
        settle(nowMicros);
    }

    private void seat(PendingLogin pending, long nowMicros) {
        catchUp(nowMicros);
        Member member = seatAssigner.admit(pending, nowMicros);
        matches.connected(member);
        status.connected(member, nowMicros);
        unpublished = true;
        ConnectionListener listener = new ConnectionListener(member, Objects.requireNonNull(member.connection()));
        settle(nowMicros);
        pending.stream().listen(listener, nowMicros);
    }

    /** Does what fell due before a message that the loop happened to run first. */
    private void catchUp(long nowMicros) {
        countdown.commitIfDue(nowMicros);
        timers.review(nowMicros);
    }

    private void settle(long nowMicros) {
        catchUp(nowMicros);
        roles.review(nowMicros);
        long nextMicros = Longs.min(seats.review(nowMicros), matches.review(nowMicros), travel.review(nowMicros));
        // Again, since the lobby may just have left a match.
        roles.review(nowMicros);
        teams.review();
        nextMicros = Longs.min(
                nextMicros,
                countdown.review(nowMicros),
                status.review(nowMicros),
                timers.nextEndMicros(),
                shutdown.endMicros());
        if (members.all().isEmpty()) {
            close(null, true, nowMicros);
            return;
        }
        chat.review();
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
                LobbyRecord.newBuilder().setState(shared.state().toBuilder().clearTimers());
        return admission.savedIn(members.savedIn(record)).build();
    }

    private void observe(LobbyState before, LobbyEvent event) {
        events.send(before, event);
        matches.observe(before, event);
        travel.observe(before, event);
        chat.observe(before, event);
        EventReporter.tell(services.listener(), before, event);
        if (event.getSettings().getUnlisted() && !before.getSettings().getUnlisted()) {
            owner.madePrivate();
        }
        unpublished |= !(event.hasChat()
                || event.hasAnnouncement()
                || event.hasPings()
                || event.hasKill()
                || event.hasTimer());
    }

    private void shutDown(long nowMicros) {
        boolean kept = services.directory().shared();
        status.sendAlternatesIfChanged();
        close(ServerMessages.goodbye(ShutdownCountdown.goodbye(kept, services.options())), !kept, nowMicros);
    }

    private void fail(RuntimeException fault, long nowMicros) {
        services.listener().failed(shared.state().getCode(), fault);
        close(ServerMessages.goodbye(Reason.LOBBY_FAILED), true, nowMicros);
    }

    private void close(@Nullable ServerMessage last, boolean forGood, long nowMicros) {
        if (scheduler.stop()) {
            try {
                members.all().forEach(member -> member.disconnect(last, nowMicros));
                traces.release();
                matches.end();
            } catch (RuntimeException fault) {
                services.listener().failed(shared.state().getCode(), fault);
            } finally {
                owner.closed(forGood);
            }
        }
    }

    /** Receives the messages of one member's connection. */
    private final class ConnectionListener implements ClientStream.Listener {
        private final Member member;
        private final MemberConnection connection;

        ConnectionListener(Member member, MemberConnection connection) {
            this.member = member;
            this.connection = connection;
        }

        @Override
        public void received(ClientMessage message, long nowMicros) {
            connection.heardMicros = nowMicros;
            try {
                if (Protocol.forGame(message) && !member.spectator()) {
                    matches.received(connection, message, nowMicros);
                } else if (message.hasPing()) {
                    connection.send(ServerMessage.newBuilder()
                            .setPong(ServerMessages.pong(message.getPing(), nowMicros))
                            .build());
                    connection.roundTripMicros =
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
            scheduler.run(unused -> change(now -> seats.hold(member, null, now), nowMicros), nowMicros);
        }

        private void request(ClientMessage message, long nowMicros) {
            if (requests.withinRate(member, connection, message, nowMicros)) {
                // A new password changes the record without an event.
                unpublished |= message.getHost().hasPassword() && shared.isHost(member);
                change(now -> requests.answer(member, connection, message, now), nowMicros);
            }
        }
    }
}
