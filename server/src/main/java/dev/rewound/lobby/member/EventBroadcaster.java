package dev.rewound.lobby.member;

import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/**
 * Sends each event to every member. Kills reach spectators as late as their trace does, or the score would give away
 * what the delay hides. On the lobby's thread.
 */
public final class EventBroadcaster {
    private final Members members;
    private final Scheduler loop;
    private final Queue<LobbyEvent> withheld = new ArrayDeque<>();
    private long kills;

    public EventBroadcaster(Members members, Scheduler loop) {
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
        if (!member.spectator()) {
            return state;
        }
        LobbyState.Builder seen = state.toBuilder();
        for (Seat.Builder seat : seen.getSeatsBuilderList()) {
            for (LobbyEvent event : withheld) {
                seat.setKills(seat.getKills() - (event.getKill().getKiller() == seat.getId() ? 1 : 0));
                seat.setDeaths(seat.getDeaths() - (event.getKill().getVictim() == seat.getId() ? 1 : 0));
            }
        }
        return seen.build();
    }

    private void releaseUpTo(long number) {
        while (kills - withheld.size() < number) {
            sendTo(true, withheld.remove());
        }
    }

    private void sendTo(boolean spectators, LobbyEvent event) {
        ServerMessage message = ServerMessages.event(event);
        for (Member member : members.all()) {
            if (member.spectator() == spectators) {
                member.send(message);
            }
        }
    }
}
