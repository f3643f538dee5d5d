package dev.rewound.lobby;

import dev.rewound.match.Match;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.snapshot.Frame;
import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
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
final class Rounds {
    private final Ledger ledger;
    private final Members members;
    private final Seats seats;
    private final Traces traces;
    private final Scheduler loop;
    private final HallListener listener;
    private @Nullable Round round;
    private long generation;

    Rounds(Ledger ledger, Members members, Seats seats, Traces traces, Scheduler loop, HallListener listener) {
        this.ledger = ledger;
        this.members = members;
        this.seats = seats;
        this.traces = traces;
        this.loop = loop;
        this.listener = listener;
    }

    /** Begins a round in the world that has just been announced. */
    void begin(TravelUrl url, LobbySettings rules) {
        generation = ledger.state().getWorld().getGeneration();
        round = new Round(url, traces.begin(rules), ledger, loop, listener);
        round.begin();
    }

    void finish() {
        if (round != null) {
            round.finish();
        }
    }

    void end() {
        if (round != null) {
            round.end();
            round = null;
        }
    }

    void observe(LobbyState before, LobbyEvent event) {
        if (round != null) {
            round.observe(before, event);
        }
    }

    /** A replaced connection leaves the world until the new one has loaded. */
    void connected(Member member) {
        if (round != null) {
            round.detach(member.id());
        }
    }

    /** Whether this player has yet to load that generation, and it is the current round's. */
    boolean awaits(Member member, Line line, long candidate) {
        return round != null && candidate == generation && !member.spectator() && line.loadedGeneration != generation;
    }

    void loaded(Member member, Line line, long loadedGeneration, long nowMicros) {
        if (round != null && awaits(member, line, loadedGeneration)) {
            line.loadedGeneration = generation;
            round.attach(member.id(), line.visitor().peer(), nowMicros);
            roundTripChanged(member, line);
        }
    }

    void roundTripChanged(Member member, Line line) {
        if (round != null) {
            round.match().setRoundTrip(member.id(), line.roundTripMicros);
        }
    }

    void input(Member member, Line line, ClientMessage message, long nowMicros) {
        if (round != null && message.getGeneration() == generation) {
            round.match().onInput(member.id(), message.getInput(), nowMicros);
        } else {
            Match.refuseLate(message, line.visitor().peer());
        }
    }

    void labCommand(Member member, ClientMessage message, long nowMicros) {
        if (message.getLab().hasAction() && !member.labActions.take(nowMicros)) {
            throw Refusals.limit("You can work the clocks twice a second at most.");
        }
        if (round != null && message.getGeneration() == generation) {
            round.labCommand(member.id(), message.getLab(), nowMicros);
        }
    }

    /** Drops the players who never finish loading, and says when to look again. */
    long review(long nowMicros) {
        long nextMicros = Alarm.NEVER;
        long announcedMicros = Frame.originMicros(ledger.state().getWorld());
        for (Member member : List.copyOf(members.all())) {
            Line line = member.line();
            if (line == null || !awaits(member, line, generation)) {
                continue;
            }
            long deadlineMicros = Math.max(announcedMicros, line.openedMicros) + Limits.LOADING_MICROS;
            if (nowMicros >= deadlineMicros) {
                seats.giveUp(member, Messages.goodbye(Refusals.of(Reason.NEVER_LOADED)), nowMicros);
            } else {
                nextMicros = Math.min(nextMicros, deadlineMicros);
            }
        }
        return nextMicros;
    }
}
