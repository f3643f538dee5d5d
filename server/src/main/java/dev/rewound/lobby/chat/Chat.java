package dev.rewound.lobby.chat;

import com.google.common.collect.EvictingQueue;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import java.util.List;
import java.util.Queue;

/** Passes lines on, and keeps the last ones in memory alone. Each client does its own muting. On the lobby's thread. */
public final class Chat {
    /** A team's line is kept for those who were on that team when it was said, in case they were reconnecting. */
    private record Kept(ChatLine line, List<Integer> teamSeats) {}

    private final SharedLobbyState shared;
    private final Queue<Kept> history = EvictingQueue.create(Limits.CHAT_HISTORY);
    private final Announcements announcements = new Announcements();
    private long lastNumber;

    public Chat(SharedLobbyState shared) {
        this.shared = shared;
    }

    public void say(Member member, String typed, boolean toTeam, long nowMicros) {
        Limits.checkLength("A chat line", typed, Limits.CHAT_LENGTH);
        Seat seat = shared.seat(member.id());
        if (toTeam && seat.getTeam() == 0) {
            throw Refusals.badRequest("You are on no team, so that line was sent to nobody.");
        }
        String text = Names.clean(typed);
        if (text.isEmpty()) {
            return;
        }
        if (!member.chat.take(nowMicros)) {
            throw Refusals.limit("You are chatting too fast; wait a moment.");
        }
        ChatLine.Builder line = ChatLine.newBuilder()
                .setSeat(seat.getId())
                .setName(seat.getName())
                .setTeam(toTeam ? seat.getTeam() : 0)
                .setText(text);
        shared.publish(LobbyEvent.newBuilder().setChat(keep(line)));
    }

    /** The last lines that this member may see, oldest first. */
    public List<ChatLine> historyFor(Member member) {
        return history.stream()
                .filter(kept -> kept.line().getTeam() == 0 || kept.teamSeats().contains(member.id()))
                .map(Kept::line)
                .toList();
    }

    /** Gives the reason to announce when this member's seat is given up, as in "was kicked". */
    public void explainLeaving(Member member, String how) {
        announcements.explainLeaving(member.id(), how);
    }

    /** Adds a sentence to those that the next {@link #review} sends. */
    public void announce(String sentence) {
        announcements.add(sentence);
    }

    public void observe(LobbyState before, LobbyEvent event) {
        announcements.observe(before, event);
    }

    /** Sends the announcements after the events that they tell of, so that a newcomer has had their Welcome. */
    public void review() {
        for (String sentence : announcements.take()) {
            shared.publish(LobbyEvent.newBuilder()
                    .setAnnouncement(keep(ChatLine.newBuilder().setText(sentence))));
        }
    }

    private ChatLine keep(ChatLine.Builder unnumbered) {
        ChatLine line = unnumbered.setNumber(++lastNumber).build();
        history.add(new Kept(line, line.getTeam() == 0 ? List.of() : shared.seatsOn(line.getTeam())));
        return line;
    }
}
