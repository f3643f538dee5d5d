package dev.rewound.lobby.match;

import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Refusal.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts players into the current round, if there is one. Login, reconnection and travel all lead in by one path: the
 * client says that it has loaded this generation. On the lobby's thread.
 */
public final class MatchRunner {
    private final SharedLobbyState ledger;
    private final Members members;
    private final Seats seats;
    private final TraceFollowers traces;
    private final Scheduler loop;
    private final LobbyServerListener listener;
    private final Runnable requestReview;
    private @Nullable RunningMatch round;
    private long generation;

    public MatchRunner(
            SharedLobbyState ledger,
            Members members,
            Seats seats,
            TraceFollowers traces,
            Scheduler loop,
            LobbyServerListener listener,
            Runnable requestReview) {
        this.ledger = ledger;
        this.members = members;
        this.seats = seats;
        this.traces = traces;
        this.loop = loop;
        this.listener = listener;
        this.requestReview = requestReview;
    }

    /** Begins a round in the world that has just been announced. */
    public void begin(LobbySettings rules) {
        generation = ledger.state().getWorld().getGeneration();
        round = new RunningMatch(rules, ledger, traces, loop, listener, requestReview);
    }

    public boolean endRequested() {
        return round != null && round.endRequested();
    }

    public void finish() {
        if (round != null) {
            round.finish();
        }
    }

    public void end() {
        if (round != null) {
            round.close();
            round = null;
        }
    }

    public void observe(LobbyState before, LobbyEvent event) {
        if (round != null) {
            round.observe(before, event);
        }
    }

    /** A replaced connection leaves the world until the new one has loaded. */
    public void connected(Member member) {
        if (round != null) {
            round.detach(member.id());
        }
    }

    /** Whether this player has yet to load that generation, and it is the current round's. */
    public boolean awaits(Member member, MemberConnection line, long candidate) {
        return round != null
                && candidate == generation
                && !ledger.delays(member)
                && line.loadedGeneration != generation;
    }

    public void loaded(Member member, MemberConnection line, long loadedGeneration, long nowMicros) {
        if (round != null && awaits(member, line, loadedGeneration)) {
            line.loadedGeneration = generation;
            round.attach(line, nowMicros);
        }
    }

    /** Passes a player's message to the game. One sent before the player has loaded the map is dropped. */
    public void received(MemberConnection line, ClientMessage message, long nowMicros) {
        try {
            if (round == null || message.getGeneration() != generation) {
                ledger.rules().game().receivedLate(line, message);
            } else if (line.loadedGeneration == generation) {
                round.received(line, message, nowMicros);
            }
        } catch (RefusedException e) {
            line.send(ServerMessages.refused(e.refusal()));
        }
    }

    /** Drops the players who never finish loading, and says when to look again. */
    public long review(long nowMicros) {
        long nextMicros = Alarm.NEVER;
        long announcedMicros = Ticks.originMicros(ledger.state().getWorld());
        for (Member member : List.copyOf(members.all())) {
            MemberConnection line = member.line();
            if (line == null || !awaits(member, line, generation)) {
                continue;
            }
            long deadlineMicros = Math.max(announcedMicros, line.openedMicros) + Limits.LOADING_MICROS;
            if (nowMicros >= deadlineMicros) {
                seats.giveUp(member, ServerMessages.goodbye(Refusals.of(Reason.NEVER_LOADED)), nowMicros);
            } else {
                nextMicros = Math.min(nextMicros, deadlineMicros);
            }
        }
        return nextMicros;
    }
}
