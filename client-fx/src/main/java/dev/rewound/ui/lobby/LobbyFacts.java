package dev.rewound.ui.lobby;

import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Scores;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.text.UserText;
import dev.rewound.time.TimerAnchors;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.rules.RuleText;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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
        return TimerAnchors.isActive(LobbyEvents.timer(lobby, TimerNames.COUNTDOWN));
    }

    boolean held() {
        return lobby.getHeld();
    }

    boolean inMatch() {
        return !beforeMatch() && !countingDown();
    }

    boolean canReturnToMatch() {
        return me.getSpectator() || (inMatch() && !me.getWaiting());
    }

    /** The text of the button that leaves this screen for the match or its broadcast. */
    String returnOffer() {
        return me.getSpectator() && !inMatch() ? "Open the broadcast" : "Back to the match";
    }

    boolean asksReady() {
        return beforeMatch() && lobby.getNeedsReady() && !me.getSpectator();
    }

    boolean hasLastMatch() {
        return matchPlayed && beforeMatch();
    }

    /** Whether there is a result, and no later match is being played. */
    boolean hasResults() {
        return lobby.hasResult() && lobby.getPhase() != Phase.PLAYING;
    }

    /** Whether this member watches, or will once a pending switch has happened. */
    boolean willWatch() {
        return me.getSpectator() != me.getSwitching();
    }

    /** The text of the button that switches between playing and watching. */
    String switchOffer() {
        if (me.getSwitching()) {
            return me.getSpectator() ? "Keep watching" : "Keep playing";
        }
        String verb = me.getSpectator() ? "Play" : "Watch";
        return !beforeMatch() && settings().getSpectatorDelaySeconds() > 0 && !me.getWaiting() ? verb + " next" : verb;
    }

    List<Team> teams() {
        return Team.in(lobby);
    }

    boolean teamsCanChange() {
        return beforeMatch() && !teams().isEmpty();
    }

    List<Seat> playersOn(Team team) {
        return players().stream()
                .filter(seat -> seat.getTeam() == team.number())
                .toList();
    }

    String namesOn(Team team) {
        List<String> names = playersOn(team).stream()
                .map(Seat::getName)
                .map(UserText::isolated)
                .toList();
        return names.isEmpty() ? "Nobody yet" : String.join(", ", names);
    }

    boolean teamsUneven() {
        IntSummaryStatistics sizes =
                teams().stream().mapToInt(team -> playersOn(team).size()).summaryStatistics();
        return sizes.getCount() > 0 && sizes.getMax() - sizes.getMin() > 1;
    }

    Map<String, String> skinsByName() {
        return lobby.getSeatsList().stream()
                .collect(Collectors.toMap(Seat::getName, Seat::getSkin, (first, second) -> first));
    }

    boolean hasRoom() {
        return players().size() < settings().getSize();
    }

    List<Seat> players() {
        return Attendance.players(lobby);
    }

    /** Players by team and score, then spectators. */
    List<Member> roster() {
        return lobby.getSeatsList().stream()
                .sorted(Comparator.comparing(Seat::getSpectator)
                        .thenComparingInt(Seat::getTeam)
                        .thenComparing(Scores.BEST_FIRST))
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
        if (lobby.getPhase() == Phase.RESULTS) {
            return "The match is over";
        }
        if (!beforeMatch()) {
            return matchTimer().getStatus() == TimerState.Status.PAUSED ? "The match is paused" : "The match is on";
        }
        Attendance attendance = Attendance.of(lobby);
        int missing = settings().getPlayersNeeded() - attendance.present();
        if (missing > 0) {
            return (held() ? "Held, and waiting for " : "Waiting for ") + Words.count(missing, "more player");
        }
        if (!lobby.getNeedsReady()) {
            return "Get ready";
        }
        return (matchPlayed ? "Ready for a rematch? " : "Is everyone ready? ") + attendance.ready() + " of "
                + attendance.people();
    }

    /** The match under way, or else the next one. */
    String summary() {
        if (lobby.getCode().isEmpty()) {
            return "";
        }
        World world = lobby.getWorld();
        boolean next = mapOf(world) == GameMap.LOBBY;
        TravelUrl url = TravelUrl.parse(next ? settings().getMap() : world.getUrl());
        LobbySettings settings = next ? ArenaGame.RULES.on(url, settings()) : ArenaGame.RULES.played(lobby);
        long seconds = next ? settings.getMatchSeconds() : matchTimer().getDurationMicros() / 1_000_000;
        return joined(
                "  ·  ",
                GameMap.of(url).label(),
                GameMap.of(url).timed() && seconds > 0 ? ClockText.ofSeconds(seconds) : "",
                settings.getKillLimit() > 0 ? "first to " + settings.getKillLimit() : "",
                settings.getFriendlyFire() && !teams().isEmpty() ? "friendly fire" : "",
                RuleText.of(settings.getRule()),
                settings.getUnlisted() ? "private" : "",
                settings.getHasPassword() ? "password" : "",
                settings.getLocked() ? "locked" : "");
    }

    private String role(Seat seat) {
        return joined(
                " · ",
                isMe(seat) ? "you" : "",
                isHost(seat) ? "host" : "",
                seat.getBot() ? "bot" : "",
                seat.getSpectator() ? "watching" : "",
                seat.getSwitching() ? (seat.getSpectator() ? "plays next" : "watches next") : "",
                !seat.getSpectator() && (matchPlayed || inMatch())
                        ? seat.getKills() + " K / " + seat.getDeaths() + " D"
                        : "");
    }

    private TimerState matchTimer() {
        return LobbyEvents.timer(lobby, TimerNames.MATCH);
    }

    private static String joined(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }
}
