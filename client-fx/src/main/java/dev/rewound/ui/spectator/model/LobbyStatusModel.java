package dev.rewound.ui.spectator.model;

import dev.rewound.broadcast.Director;
import dev.rewound.protocol.TimerNames;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.SyncedTimer;
import dev.rewound.time.TimerAnchors;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.lobby.Attendance;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/**
 * What a spectator is waiting for while no match is on screen. It is all that the broadcast takes from the live lobby, and
 * has no score in it. On the session's thread.
 */
public final class LobbyStatusModel implements SessionListener {
    /** The progress is from 0 to 1, or NaN if there is none to show. */
    public record Status(String title, String detail, double progress, boolean countingDown) {
        static Status of(String title, String detail) {
            return new Status(title, detail, Double.NaN, false);
        }
    }

    private final Session session;

    /** When the matches began that are still inside the delay, in server time. */
    private final Deque<Long> startsMicros = new ArrayDeque<>();

    private World world = World.getDefaultInstance();

    public LobbyStatusModel(Session session) {
        this.session = session;
        changed();
    }

    @Override
    public void changed() {
        if (!world.equals(session.lobby().getWorld())) {
            world = session.lobby().getWorld();
            if (GameMap.of(world) != GameMap.LOBBY) {
                startsMicros.add(world.getStartMicros());
            }
        }
        startsMicros.removeIf(start -> start + behindMicros() < session.serverMicros());
    }

    public double lookAheadMs() {
        return Director.lookAheadMs(delaySeconds());
    }

    /** How far the picture is behind the players. */
    public int behindSeconds() {
        return delaySeconds() + (int) (lookAheadMs() / 1000);
    }

    /** The map of the next match. */
    public GameMap map() {
        GameMap present = GameMap.of(world);
        return present != GameMap.LOBBY
                ? present
                : GameMap.of(TravelUrl.parse(session.lobby().getSettings().getMap()));
    }

    public Status status() {
        changed();
        LobbyState lobby = session.lobby();
        SyncedTimer countdown = session.timer(TimerNames.COUNTDOWN);
        boolean counting = countdown.status() == TimerState.Status.RUNNING;
        Long start = startsMicros.peek();
        if (start != null && delaySeconds() > 0 && (!counting || start <= session.serverMicros())) {
            long leftMicros = start + behindMicros() - session.serverMicros();
            return new Status(
                    "On air in " + seconds(leftMicros / 1000),
                    "The match has begun. You see it " + behindSeconds()
                            + " s late, so that nobody can tip off a player.",
                    Math.max(0, 1 - (double) leftMicros / behindMicros()),
                    false);
        }
        if (TimerAnchors.isActive(countdown.state())) {
            return new Status(
                    counting ? "The match is about to start" : "The host holds the countdown",
                    map().label() + " · "
                            + Words.count(Attendance.players(lobby).size(), "player"),
                    Double.NaN,
                    true);
        }
        return switch (lobby.getPhase()) {
            case PLAYING -> Status.of("Joining the match", map().label());
            case RESULTS ->
                Status.of(
                        "Waiting for the next match",
                        "The players return to the lobby in "
                                + seconds(session.timer(TimerNames.RESULTS).shownMillis()) + ".");
            default -> waiting(lobby);
        };
    }

    private Status waiting(LobbyState lobby) {
        Attendance attendance = Attendance.of(lobby);
        int needed = lobby.getSettings().getPlayersNeeded();
        if (attendance.present() < needed) {
            return Status.of("Waiting for players", attendance.present() + " of " + needed + " are here.");
        }
        return lobby.getHeld()
                ? Status.of(
                        "The host holds the countdown", Words.count(attendance.present(), "player") + " in the lobby.")
                : Status.of(
                        "Waiting for the players", attendance.ready() + " of " + attendance.people() + " are ready.");
    }

    private int delaySeconds() {
        return session.lobby().getSettings().getSpectatorDelaySeconds();
    }

    private long behindMicros() {
        return TimeUnit.SECONDS.toMicros(behindSeconds());
    }

    private static String seconds(long millis) {
        return TimerFace.secondsLeft(millis) + " s";
    }
}
