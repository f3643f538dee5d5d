package dev.rewound.lobby.member;

import dev.rewound.peer.ServerMessages;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps what players say from the delayed members, while those have yet to see the end of a match. A line is released after the
 * delay, or once they have seen that end. On the lobby's thread.
 */
final class WithheldChat {
    private record Held(LobbyEvent event, Set<Integer> sentTo) {}

    private final SharedLobbyState shared;
    private final Members members;
    private final Scheduler loop;
    private final Queue<Held> held = new ArrayDeque<>();
    private int unseenMatches;

    WithheldChat(SharedLobbyState shared, Members members, Scheduler loop) {
        this.shared = shared;
        this.members = members;
        this.loop = loop;
    }

    void followPhase(LobbyState before) {
        boolean played = before.getPhase() == LobbyState.Phase.PLAYING;
        boolean playing = shared.phase() == LobbyState.Phase.PLAYING;
        if (playing && !played) {
            unseenMatches++;
        } else if (played && !playing) {
            afterDelay(() -> {
                unseenMatches = Math.max(0, unseenMatches - 1);
                while (unseenMatches == 0 && !held.isEmpty()) {
                    release(held.remove());
                }
            });
        }
    }

    /** Sends a player's line to those who see the match live, and keeps it for the rest. False if it is no such line. */
    boolean withhold(LobbyEvent event) {
        if (!event.hasChat() || unseenMatches == 0 || shared.delayMicros() == 0) {
            return false;
        }
        List<Member> live =
                members.all().stream().filter(member -> !shared.delays(member)).toList();
        Held line = new Held(event, live.stream().map(Member::id).collect(Collectors.toSet()));
        if (!line.sentTo().contains(event.getChat().getSeat())) {
            return false;
        }
        live.forEach(member -> member.send(ServerMessages.event(event)));
        held.add(line);
        afterDelay(() -> {
            if (held.remove(line)) {
                release(line);
            }
        });
        return true;
    }

    boolean holds(ChatLine line) {
        return held.stream().anyMatch(kept -> kept.event().getChat().equals(line));
    }

    private void release(Held line) {
        members.all().stream()
                .filter(member -> shared.delays(member) && !line.sentTo().contains(member.id()))
                .forEach(member -> member.send(ServerMessages.event(line.event())));
    }

    private void afterDelay(Runnable task) {
        long delayMicros = shared.delayMicros();
        loop.post(now -> loop.postAt(now + delayMicros, due -> task.run()));
    }
}
