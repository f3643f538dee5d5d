package dev.rewound.ui.match;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.FiredShot;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.lab.LabStation;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.rewind.Outcome;
import dev.rewound.session.Session;
import dev.rewound.time.TimerAnchors;
import dev.rewound.ui.effects.Recent;
import dev.rewound.ui.scores.KillFeed;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.sound.Sound;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import dev.rewound.world.Weapon;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/**
 * What the panels over the arena say. Events are only noted as they come, and the properties change once a frame, so
 * that a burst of events costs one update. For the session's thread.
 */
final class MatchViewModel implements ArenaListener {
    private static final long HURT_MICROS = 300_000;
    private static final int MOST_TIMERS = 3;

    final IntegerProperty health = new SimpleIntegerProperty();

    final BooleanProperty spawnProtected = new SimpleBooleanProperty();

    /** For a moment after being hit. */
    final BooleanProperty hurt = new SimpleBooleanProperty();

    final ObjectProperty<List<TimerFace.Reading>> timers = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<KillFeed.Entry>> kills = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<String>> chat = new SimpleObjectProperty<>(List.of());
    final BooleanProperty chatting = new SimpleBooleanProperty();
    final ObjectProperty<LobbyState> lobby = new SimpleObjectProperty<>(LobbyState.getDefaultInstance());
    final ObjectProperty<@Nullable Team> team = new SimpleObjectProperty<>();
    final BooleanProperty over = new SimpleBooleanProperty();
    final StringProperty standing = new SimpleStringProperty("");
    final StringProperty lastShot = new SimpleStringProperty("");
    final BooleanProperty lastShotDisputed = new SimpleBooleanProperty();

    /** The large line in the middle of the screen, and the small one under it; empty for none. */
    final StringProperty headline = new SimpleStringProperty("");

    final StringProperty subline = new SimpleStringProperty("");

    /** What the clock lab says to the player where they stand; empty on other maps. */
    final StringProperty labAdvice = new SimpleStringProperty("");

    final BooleanProperty atClock = new SimpleBooleanProperty();

    private final Session session;
    private final Consumer<Sound> sounds;
    private final Recent<KillFeed.Entry> recentKills = new Recent<>(5, 6_000_000);
    private final Recent<String> recentChat = new Recent<>(5, 10_000_000);
    private final Recent<String> ownKills = new Recent<>(1, 1_500_000);
    private IntPredicate muted = seat -> false;
    private long nowMicros;
    private long hurtMicros;
    private long lastShotGeneration;
    private String killer = "";
    private @Nullable Arena lastArena;

    MatchViewModel(Session session, Consumer<Sound> sounds, long nowMicros) {
        this.session = session;
        this.sounds = sounds;
        this.nowMicros = nowMicros;
        hurtMicros = nowMicros - Weapon.RESPAWN_MICROS;
    }

    void mute(IntPredicate seats) {
        muted = seats;
    }

    void standAt(@Nullable LabStation station) {
        atClock.set(station != null);
        if (station != null) {
            labAdvice.set(station.title() + ": " + station.description());
        } else {
            labAdvice.set(
                    ArenaClient.of(session).clockLab().isPresent()
                            ? "Step into a clock's circle. Add lag to see them drift apart."
                            : "");
        }
    }

    void frame(long localMicros) {
        nowMicros = localMicros;
        if (!session.lobby().equals(lobby.get())) {
            lobby.set(session.lobby());
            over.set(session.lobby().getPhase() == LobbyState.Phase.RESULTS);
            team.set(Team.of(session.seat()).orElse(null));
            standing.set(MatchText.standing(session.lobby().getSeatsList(), session.seat()));
        }
        ArenaClient.of(session).arena().ifPresent(this::noteHealth);
        hurt.set(nowMicros - hurtMicros < HURT_MICROS);
        update(timers, readTimers());
        update(kills, recentKills.at(nowMicros));
        update(chat, chatting.get() ? recentChat.all() : recentChat.at(nowMicros));
        announce();
    }

    /** Whether the stage's crosshair stands in for the mouse pointer. */
    boolean showsCrosshair() {
        return ArenaClient.of(session).arena().isPresent() && health.get() > 0 && !over.get();
    }

    private void noteHealth(Arena arena) {
        if (!arena.equals(lastArena)) {
            // After a reconnection health is unknown until the first snapshot, which is no death.
            lastArena = arena;
            killer = "";
        } else if (arena.health() < health.get() && !over.get()) {
            hurtMicros = nowMicros;
            sounds.accept(arena.health() == 0 ? Sound.DEATH : Sound.HURT);
        } else if (arena.health() > health.get()) {
            killer = "";
        }
        health.set(arena.health());
        spawnProtected.set(arena.isSpawnProtected());
    }

    private void announce() {
        if (over.get() || ArenaClient.of(session).arena().isEmpty()) {
            announce("", "");
        } else if (health.get() > 0) {
            announce("", String.join("", ownKills.at(nowMicros)));
        } else if (killer.isEmpty()) {
            announce("", "Entering the arena…");
        } else {
            long seconds = TimerFace.secondsLeft((hurtMicros + Weapon.RESPAWN_MICROS - nowMicros) / 1000);
            announce("Eliminated by " + killer, "Back in " + Math.max(1, seconds));
        }
    }

    private void announce(String large, String small) {
        headline.set(large);
        subline.set(small);
    }

    /** The lobby's own timer first. The shutdown's is the window's to show. */
    private List<TimerFace.Reading> readTimers() {
        return session.lobby().getTimersList().stream()
                .filter(TimerAnchors::isActive)
                .map(TimerState::getName)
                .filter(name -> !name.equals(TimerNames.SHUTDOWN) && !name.equals(TimerNames.COUNTDOWN))
                .sorted(Comparator.comparing(name -> !TimerNames.reserved(name)))
                .limit(MOST_TIMERS)
                .map(session::timer)
                .map(timer -> TimerFace.Reading.of(timer.state(), timer.shownMillis()))
                .toList();
    }

    private static <T> void update(ObjectProperty<T> property, T value) {
        if (!value.equals(property.get())) {
            property.set(value);
        }
    }

    @Override
    public void lobbyEvent(LobbyEvent event) {
        if (event.hasKill()) {
            killed(event.getKill());
        }
    }

    @Override
    public void chat(ChatLine line) {
        if (!muted.test(line.getSeat())) {
            recentChat.add(MatchText.chat(line), nowMicros);
        }
    }

    private Optional<Team> teamOf(int seat) {
        return LobbyEvents.seat(session.lobby(), seat).flatMap(Team::of);
    }

    private void killed(Kill kill) {
        int own = session.seat().getId();
        String by = MatchText.name(session.lobby(), kill.getKiller());
        String victim = MatchText.name(session.lobby(), kill.getVictim());
        boolean involved = kill.getKiller() == own || kill.getVictim() == own;
        recentKills.add(
                new KillFeed.Entry(
                        by, victim, kill.getHitbox(), involved, teamOf(kill.getKiller()), teamOf(kill.getVictim())),
                nowMicros);
        if (kill.getVictim() == own) {
            killer = by;
        } else if (kill.getKiller() == own && kill.getFriendly()) {
            ownKills.add("You eliminated your teammate " + victim, nowMicros);
        } else if (kill.getKiller() == own) {
            ownKills.add("You eliminated " + victim, nowMicros);
            sounds.accept(Sound.KILL);
        }
    }

    /** The last shot can be inspected only in its own match. */
    @Override
    public void entered(World world) {
        if (world.getGeneration() != lastShotGeneration) {
            lastShot.set("");
        }
    }

    @Override
    public void shotFired(FiredShot shot) {
        sounds.accept(Sound.SHOT);
        if (shot.claim().outcome() == Outcome.HIT
                && !session.isTeammate(shot.sent().getTrigger().getClaimedSeat())) {
            sounds.accept(Sound.HIT);
        }
    }

    @Override
    public void shotJudged(ShotResult result) {
        lastShotGeneration = result.shot().generation();
        lastShot.set(MatchText.verdict(session.lobby(), result));
        lastShotDisputed.set(MatchText.isDisputed(result));
    }
}
