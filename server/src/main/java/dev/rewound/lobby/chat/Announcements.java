package dev.rewound.lobby.chat;

import dev.rewound.protocol.LobbyEvents;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatRole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Words the events that the chat tells of. None is about the score, which a spectator delay may hide. On the lobby's thread. */
final class Announcements {
    private final List<String> unsent = new ArrayList<>();
    private final Map<Integer, String> leavingReasons = new HashMap<>();

    void add(String sentence) {
        unsent.add(sentence);
    }

    void explainLeaving(int seat, String how) {
        leavingReasons.put(seat, how);
    }

    List<String> take() {
        List<String> taken = List.copyOf(unsent);
        unsent.clear();
        return taken;
    }

    void observe(LobbyState before, LobbyEvent event) {
        switch (event.getKindCase()) {
            case JOINED ->
                add(event.getJoined().getName()
                        + (event.getJoined().getSpectator() ? " joined to watch." : " joined."));
            case LEFT ->
                tell(
                        before,
                        event.getLeft(),
                        Objects.requireNonNullElse(leavingReasons.remove(event.getLeft()), "left"));
            case HOST -> {
                if (before.getHost() != 0) {
                    tell(before, event.getHost(), "is now the host");
                }
            }
            case ROLE ->
                LobbyEvents.seat(before, event.getRole().getSeat())
                        .ifPresent(seat -> tell(before, seat.getId(), switched(seat, event.getRole())));
            case UNBANNED ->
                before.getBannedList().stream()
                        .filter(banned -> banned.getSeat() == event.getUnbanned())
                        .forEach(banned -> add(banned.getName() + " is no longer banned."));
            case TALLY_RESET -> add("The host reset the tally.");
            case SETTINGS -> {
                List<String> changes = RuleChanges.between(before.getSettings(), event.getSettings());
                if (!changes.isEmpty()) {
                    add("Rules changed: " + String.join(", ", changes) + ".");
                }
            }
            default -> {}
        }
    }

    private void tell(LobbyState lobby, int seat, String what) {
        LobbyEvents.seat(lobby, seat).ifPresent(found -> add(found.getName() + " " + what + "."));
    }

    private static String switched(Seat before, SeatRole role) {
        if (role.getSwitching()) {
            return role.getSpectator() ? "will play from the next match" : "will watch from the next match";
        }
        String doing = role.getSpectator() ? "watching" : "playing";
        return (role.getSpectator() == before.getSpectator() ? "keeps " : "is now ") + doing;
    }
}
