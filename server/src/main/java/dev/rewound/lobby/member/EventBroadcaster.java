package dev.rewound.lobby.member;

import com.google.common.collect.Lists;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Scores;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.MatchTally;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Sends each event to the members who may see it. Kills and results reach delayed members as late as their trace does, or
 * the score would give away what the delay hides. On the lobby's thread.
 */
public final class EventBroadcaster {
    /** An event about the score, which some members have yet to get. */
    private record Withheld(long number, LobbyEvent event, MatchResult resultBefore, MatchTally tallyBefore) {}

    private final SharedLobbyState shared;
    private final Members members;
    private final Scheduler loop;
    private final Deque<Withheld> withheld = new ArrayDeque<>();
    private final WithheldChat chat;
    private long lastNumber;

    public EventBroadcaster(SharedLobbyState shared, Members members, Scheduler loop) {
        this.shared = shared;
        this.members = members;
        this.loop = loop;
        chat = new WithheldChat(shared, members, loop);
    }

    public void send(LobbyState before, LobbyEvent event) {
        if (event.hasTravel() && LobbyEvents.clearsScores(event.getTravel())) {
            // A kill must not count towards the next match, and the last one may still be on their screens.
            withheld.removeIf(unseen -> unseen.event().hasKill());
        }
        chat.followPhase(before);
        boolean aboutScore = event.hasKill() || event.hasMatchEnd() || (event.hasTallyReset() && !withheld.isEmpty());
        if (aboutScore && (shared.delayMicros() > 0 || !withheld.isEmpty())) {
            withhold(before, event);
        } else if (event.getChat().getTeam() != 0) {
            ServerMessage message = ServerMessages.event(event);
            shared.seatsOn(event.getChat().getTeam())
                    .forEach(seat -> members.named(seat).send(message));
        } else if (!chat.withhold(event)) {
            members.send(ServerMessages.event(event));
        }
    }

    /** Whether a line of the chat's history is one that this member must not see yet. */
    public boolean withholds(Member member, ChatLine line) {
        return shared.delays(member) && chat.holds(line);
    }

    /** The state for a member's Welcome: as the events that they are allowed so far have left it. */
    public LobbyState welcome(Member member) {
        if (!shared.delays(member)) {
            member.scoresSent = lastNumber;
        }
        LobbyState seen = shared.state();
        for (Withheld unseen : Lists.reverse(List.copyOf(withheld))) {
            if (unseen.number() > member.scoresSent) {
                seen = unseen.event().hasKill()
                        ? Scores.before(seen, unseen.event().getKill())
                        : without(seen, unseen);
            }
        }
        return seen;
    }

    private static LobbyState without(LobbyState state, Withheld unseen) {
        LobbyState.Builder before = state.toBuilder().clearResult().clearTally();
        if (unseen.resultBefore().hasWorld()) {
            before.setResult(unseen.resultBefore());
        }
        if (unseen.tallyBefore().getMatches() > 0) {
            before.setTally(unseen.tallyBefore());
        }
        return before.build();
    }

    private void withhold(LobbyState before, LobbyEvent event) {
        long number = ++lastNumber;
        withheld.add(new Withheld(number, event, before.getResult(), before.getTally()));
        members.all().stream().filter(member -> !shared.delays(member)).forEach(member -> sendUpTo(member, number));
        long delayMicros = shared.delayMicros();
        loop.post(now -> loop.postAt(now + delayMicros, due -> releaseUpTo(number)));
    }

    private void releaseUpTo(long number) {
        members.all().forEach(member -> sendUpTo(member, number));
        withheld.removeIf(released -> released.number() <= number);
    }

    private void sendUpTo(Member member, long number) {
        for (Withheld next : withheld) {
            if (next.number() > member.scoresSent && next.number() <= number) {
                member.scoresSent = next.number();
                member.send(ServerMessages.event(next.event()));
            }
        }
    }
}
