package dev.rewound.ui.lobby;

import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one state of a lobby means to one of its members, in the words that the screen shows. */
record LobbyFacts(LobbyState lobby, Seat me, boolean matchPlayed) {
    /** A row of the roster, with the line under the name. */
    record Member(Seat seat, String role) {}

    static GameMap mapOf(World world) {
        return world.getUrl().isEmpty() ? GameMap.LOBBY : GameMap.of(world);
    }

    static Skin skinOf(Seat seat) {
        return Skin.named(seat.getSkin()).orElse(Skin.SCOUT);
    }

    LobbySettings settings() {
        return lobby.getSettings();
    }

    boolean isHost() {
        return me.getId() != 0 && isHost(me);
    }

    boolean isHost(Seat seat) {
        return lobby.getHost() == seat.getId();
    }

    boolean isMe(Seat seat) {
        return seat.getId() == me.getId();
    }

    boolean beforeMatch() {
        return lobby.getPhase() == Phase.WAITING || lobby.getPhase() == Phase.COUNTDOWN;
    }

    /** The countdown's last second belongs to the travel that it ends in. */
    boolean countingDown() {
        TimerState.Status status = countdownStatus();
        return status == TimerState.Status.RUNNING || status == TimerState.Status.PAUSED;
    }

    boolean held() {
        return lobby.getHeld();
    }

    boolean inMatch() {
        return !beforeMatch() && !countingDown();
    }

    boolean canReturnToMatch() {
        return inMatch() && !me.getWaiting();
    }

    boolean asksReady() {
        return beforeMatch() && lobby.getNeedsReady() && !me.getSpectator();
    }

    boolean hasLastMatch() {
        return matchPlayed && beforeMatch();
    }

    boolean hasRoom() {
        return players().size() < settings().getSize();
    }

    List<Seat> players() {
        return lobby.getSeatsList().stream()
                .filter(seat -> !seat.getSpectator())
                .toList();
    }

    /** Players by score, then spectators. */
    List<Member> roster() {
        return lobby.getSeatsList().stream()
                .sorted(Comparator.comparing(Seat::getSpectator)
                        .thenComparing(Seat::getKills, Comparator.reverseOrder())
                        .thenComparing(Seat::getDeaths))
                .map(seat -> new Member(seat, role(seat)))
                .toList();
    }

    Optional<Seat> newestBot() {
        return lobby.getSeatsList().stream().filter(Seat::getBot).max(Comparator.comparing(Seat::getId));
    }

    String headcount() {
        int watching = lobby.getSeatsCount() - players().size();
        return "PLAYERS  " + players().size() + " / " + settings().getSize()
                + (watching == 0 ? "" : "  ·  " + watching + " WATCHING");
    }

    String headline() {
        if (countingDown()) {
            return held() ? "Held by the host" : "Get ready";
        }
        if (!beforeMatch() && me.getWaiting()) {
            return "You play from the next match";
        }
        if (!beforeMatch()) {
            return lobby.getPhase() == Phase.RESULTS ? "The match is over" : "The match is on";
        }
        List<Seat> present = players().stream().filter(Seat::getConnected).toList();
        int missing = settings().getPlayersNeeded() - present.size();
        if (missing > 0) {
            return (held() ? "Held, and waiting for " : "Waiting for ")
                    + missing
                    + (missing == 1 ? " more player" : " more players");
        }
        if (!lobby.getNeedsReady()) {
            return "Get ready";
        }
        List<Seat> people = present.stream().filter(seat -> !seat.getBot()).toList();
        return "Ready for a rematch? " + people.stream().filter(Seat::getReady).count() + " of " + people.size();
    }

    /** The match under way, or else the next one. */
    String summary() {
        if (lobby.getCode().isEmpty()) {
            return "";
        }
        TravelUrl url = TravelUrl.parse(
                mapOf(lobby.getWorld()) == GameMap.LOBBY
                        ? settings().getMap()
                        : lobby.getWorld().getUrl());
        LobbySettings settings = ArenaGame.RULES.on(url, settings());
        return String.join(
                "  ·  ",
                Stream.of(
                                GameMap.of(url).label(),
                                GameMap.of(url).timed()
                                        ? new TimerFace.Reading("", settings.getMatchSeconds(), false, false).digits()
                                        : "",
                                RuleText.of(settings.getRule()),
                                settings.getUnlisted() ? "private" : "",
                                settings.getHasPassword() ? "password" : "",
                                settings.getLocked() ? "locked" : "")
                        .filter(part -> !part.isEmpty())
                        .toList());
    }

    private String role(Seat seat) {
        return String.join(
                " · ",
                Stream.of(
                                isMe(seat) ? "you" : "",
                                isHost(seat) ? "host" : "",
                                seat.getBot() ? "bot" : "",
                                seat.getSpectator() ? "watching" : "",
                                !seat.getSpectator() && (matchPlayed || inMatch())
                                        ? seat.getKills() + " K / " + seat.getDeaths() + " D"
                                        : "")
                        .filter(part -> !part.isEmpty())
                        .toList());
    }

    private TimerState.Status countdownStatus() {
        return LobbyEvents.timer(lobby, TimerNames.COUNTDOWN).getStatus();
    }
}
