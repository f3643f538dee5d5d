package dev.rewound.lobby.member;

import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Scores;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/**
 * Sends each event to every member. Kills reach delayed members as late as their trace does, or the score would give away
 * what the delay hides. On the lobby's thread.
 */
public final class EventBroadcaster {
    private final SharedLobbyState shared;
    private final Members members;
    private final Scheduler loop;
    private final Queue<LobbyEvent> withheld = new ArrayDeque<>();
    private long kills;

    public EventBroadcaster(SharedLobbyState shared, Members members, Scheduler loop) {
        this.shared = shared;
        this.members = members;
        this.loop = loop;
    }

    public static long delayMicros(LobbyState state) {
        return TimeUnit.SECONDS.toMicros(state.getSettings().getSpectatorDelaySeconds());
    }

    public void send(LobbyState state, LobbyEvent event) {
        if (event.hasTravel() && LobbyEvents.clearsScores(event.getTravel())) {
            // A kill must not count towards the next match.
            releaseUpTo(kills);
        }
        if (event.hasKill() && delayMicros(state) > 0) {
            sendTo(false, event);
            withheld.add(event);
            long number = ++kills;
            loop.post(now -> loop.postAt(now + delayMicros(state), due -> releaseUpTo(number)));
        } else {
            members.send(ServerMessages.event(event));
        }
    }

    /** The state as the events that this member is allowed so far have left it. */
    public LobbyState asSeenBy(Member member, LobbyState state) {
        if (!shared.delays(member)) {
            return state;
        }
        LobbyState.Builder seen = state.toBuilder();
        for (LobbyEvent event : withheld) {
            for (int i = 0; i < seen.getSeatsCount(); i++) {
                seen.setSeats(i, Scores.before(seen.getSeats(i), event.getKill()));
            }
        }
        return seen.build();
    }

    private void releaseUpTo(long number) {
        while (kills - withheld.size() < number) {
            sendTo(true, withheld.remove());
        }
    }

    private void sendTo(boolean delayed, LobbyEvent event) {
        ServerMessage message = ServerMessages.event(event);
        for (Member member : members.all()) {
            if (shared.delays(member) == delayed) {
                member.send(message);
            }
        }
    }
}
