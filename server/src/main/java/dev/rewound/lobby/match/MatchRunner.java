package dev.rewound.lobby.match;

import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RefusedException;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchEnd;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts players into the current match, if there is one. Login, reconnection and travel all enter it the same way: the
 * client says that it has loaded this generation. On the lobby's thread.
 */
public final class MatchRunner {
    private final SharedLobbyState shared;
    private final Members members;
    private final Seats seats;
    private final Function<LobbySettings, RunningMatch> newMatch;
    private @Nullable RunningMatch match;
    private long generation;

    public MatchRunner(
            SharedLobbyState shared,
            Members members,
            Seats seats,
            TraceFollowers traces,
            Scheduler loop,
            LobbyServerListener listener,
            Runnable requestReview) {
        this.shared = shared;
        this.members = members;
        this.seats = seats;
        newMatch = rules -> new RunningMatch(rules, shared, traces, loop, listener, requestReview);
    }

    /** Begins a match in the world that has just been announced. */
    public void begin(LobbySettings rules) {
        generation = shared.state().getWorld().getGeneration();
        match = newMatch.apply(rules);
    }

    public boolean endRequested() {
        return match != null && match.endRequested();
    }

    /** Ends a match that was played to its end, and publishes its result. */
    public void finish() {
        if (match != null) {
            match.finish();
            MatchResult result = match.statistics().result();
            shared.publish(LobbyEvent.newBuilder()
                    .setMatchEnd(MatchEnd.newBuilder()
                            .setResult(result)
                            .setTally(Tallies.after(shared.state().getTally(), result))));
        }
    }

    /** The team that a member was on earlier in the current match, and so must rejoin. */
    public Optional<Integer> teamPlayedFor(Member member) {
        return match == null
                ? Optional.empty()
                : match.statistics().player(member.id()).map(Seat::getTeam);
    }

    public void end() {
        if (match != null) {
            match.close();
            match = null;
        }
    }

    public void observe(LobbyState before, LobbyEvent event) {
        if (match != null) {
            match.observe(before, event);
        }
    }

    /** A replaced connection leaves the world until the new one has loaded. */
    public void connected(Member member) {
        if (match != null) {
            match.detach(member.id());
        }
    }

    /** Whether this player has yet to load that generation, and it is the current match's. */
    public boolean awaits(Member member, MemberConnection connection, long candidate) {
        return match != null
                && candidate == generation
                && !shared.delays(member)
                && connection.loadedGeneration != generation;
    }

    public void loaded(Member member, MemberConnection connection, long loadedGeneration, long nowMicros) {
        if (match != null && awaits(member, connection, loadedGeneration)) {
            connection.loadedGeneration = generation;
            match.attach(connection, nowMicros);
        }
    }

    /** Passes a player's message to the game. One sent before the player has loaded the map is dropped. */
    public void received(MemberConnection connection, ClientMessage message, long nowMicros) {
        try {
            if (match == null || message.getGeneration() != generation) {
                shared.rules().game().receivedLate(connection, message);
            } else if (connection.loadedGeneration == generation) {
                match.received(connection, message, nowMicros);
            }
        } catch (RefusedException e) {
            connection.send(ServerMessages.refused(e.refusal()));
        }
    }

    /** Drops the players who never finish loading, and says when to look again. */
    public long review(long nowMicros) {
        long nextMicros = Alarm.NEVER;
        long announcedMicros = Ticks.originMicros(shared.state().getWorld());
        for (Member member : List.copyOf(members.all())) {
            MemberConnection connection = member.connection();
            if (connection == null || !awaits(member, connection, generation)) {
                continue;
            }
            long deadlineMicros = Math.max(announcedMicros, connection.loadingFromMicros) + Limits.LOADING_MICROS;
            if (nowMicros >= deadlineMicros) {
                seats.giveUp(member, ServerMessages.goodbye(Reason.NEVER_LOADED), nowMicros);
            } else {
                nextMicros = Math.min(nextMicros, deadlineMicros);
            }
        }
        return nextMicros;
    }
}
