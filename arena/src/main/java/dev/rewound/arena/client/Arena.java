package dev.rewound.arena.client;

import com.google.common.primitives.Ints;
import com.google.protobuf.ByteString;
import dev.rewound.game.ClientContext;
import dev.rewound.game.Delivery;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Refusals;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.BaselineCodec;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.FrameHistory;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Placement;
import dev.rewound.v1.Trigger;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A player's side of one map on one connection: it predicts them, plays back the others, and turns controls into
 * commands. Travel and reconnection replace it. It belongs to its session's thread.
 */
public final class Arena {

    private static final long STEP_MICROS = Math.round(1e6 / Command.PER_SECOND);
    private static final int STEPS_PER_INPUT = Command.PER_SECOND / Ticks.PER_SECOND;

    /** After a longer pause the missed steps are dropped, so the player does not lurch. */
    private static final int MOST_STEPS_AT_ONCE = 12;

    private final World world;
    private final GameMap map;
    private final int seat;
    private final ClientContext server;
    private final PendingShots shots;
    private final OtherPlayers others;
    private final SnapshotDecoder decoder = new SnapshotDecoder();
    private final FrameHistory history = new FrameHistory();
    private final SnapshotPlayback playback = new SnapshotPlayback();
    private final Input.Builder unsent = Input.newBuilder();

    private @Nullable Prediction prediction;
    private @Nullable Scene scene;
    private Controls controls = Controls.IDLE;
    private boolean jumpTapped;
    private boolean onBaselines;
    private long nextStepLocalMicros;
    private int unsentSteps;
    private long lookedLocalMicros;

    Arena(ClientContext server, PendingShots shots, long localMicros) {
        this.server = server;
        this.shots = shots;
        this.world = server.world();
        this.map = GameMap.of(world);
        this.seat = server.seat();
        this.others = new OtherPlayers(history, seat);
        // A phase of its own: clients that hear of a map together would otherwise send together.
        this.nextStepLocalMicros =
                localMicros + new SplittableRandom(31 * localMicros + seat).nextLong(STEPS_PER_INPUT * STEP_MICROS);
        this.lookedLocalMicros = localMicros;
    }

    public World world() {
        return world;
    }

    public GameMap map() {
        return map;
    }

    /** This player's health by the newest snapshot; 0 until they are in one. */
    public int health() {
        PlayerState own = ownState();
        return own == null ? 0 : own.health();
    }

    /** Whether hits do this player no damage, by the newest snapshot. */
    public boolean isSpawnProtected() {
        PlayerState own = ownState();
        return own != null && own.spawnProtected();
    }

    private @Nullable PlayerState ownState() {
        Frame newest = history.newest();
        return newest == null ? null : newest.player(seat);
    }

    /** Where this player's muzzle is predicted to be, once they are placed. */
    public Optional<Vec3> muzzle() {
        return Optional.ofNullable(prediction).map(placed -> placed.body().muzzle());
    }

    public long interpolationMicros() {
        return playback.delayMicros();
    }

    /** Takes effect from the next step. A jump counts even if it is let go before then. */
    public void steer(Controls held) {
        controls = held;
        jumpTapped |= held.jump();
    }

    /** Catches up to this time and returns what to draw. */
    public Scene frame(long localMicros) {
        look(localMicros);
        return scene();
    }

    /** Catches up to this time and moves the view on, without building the scene. */
    public void look(long localMicros) {
        advance(localMicros);
        if (history.newest() != null) {
            playback.look(history.frames(), localMicros);
        }
        lookedLocalMicros = localMicros;
        scene = null;
    }

    /** What is on screen since the last look. */
    public Scene scene() {
        if (scene == null) {
            scene = new Scene(playback.view(), own(), others.at(playback.view()), others.newTracers(playback.view()));
        }
        return scene;
    }

    /**
     * Fires at the controls' target, on what is on screen. The shot's command is taken and sent at once, up to one step
     * early. Nothing is fired while the player is dead or the weapon is not ready, so a held button calls this each frame.
     */
    public Optional<FiredShot> fire(long localMicros) {
        advance(localMicros);
        Prediction body = active(localMicros);
        if (body == null || !body.canFireNext()) {
            return Optional.empty();
        }
        Scene seen = scene();
        Aim aim = step(body, true).aim();
        nextStepLocalMicros += STEP_MICROS;
        JudgedShot.Builder sent = ShotWire.fired(seat, body.body(), aim, seen.view());
        Verdict claim = Judge.judge(ShotWire.ray(sent.build()), seen.targets(), map.obstacles(), Shape.NEVER);
        Trigger trigger = Trigger.newBuilder()
                .setId(shots.nextId())
                .setClaimedSeat(ShotWire.seat(claim))
                .setClaimedHitbox(ShotWire.hitbox(claim))
                .setFiredMicros(server.serverMicros(localMicros) - Ticks.originMicros(world))
                // In fairness to the rules that guess, the delay includes the age of the frame on screen.
                .setInterpolationMicros(
                        Ints.saturatedCast(Math.max(0, playback.delayMicros() + localMicros - lookedLocalMicros)))
                .build();
        unsent.setTrigger(trigger);
        flush();
        FiredShot shot =
                new FiredShot(world.getGeneration(), sent.setTrigger(trigger).build(), claim, localMicros);
        shots.fired(shot);
        return Optional.of(shot);
    }

    /** A connection's first snapshots are a chain. Null for one that a snapshot on a baseline has overtaken. */
    @Nullable
    Frame onChainedSnapshot(ByteString packed, long localMicros) {
        return onBaselines ? null : keep(read(() -> decoder.decode(packed)), localMicros);
    }

    /** Null for one that is left over from before this player went to watch. */
    @Nullable
    Frame onBaselineSnapshot(ByteString packed, long localMicros) {
        Frame newest = history.newest();
        if (newest == null || read(() -> BaselineCodec.number(packed)) <= newest.number()) {
            return null;
        }
        onBaselines = true;
        return keep(read(() -> BaselineCodec.decode(packed, history::frame)), localMicros);
    }

    private Frame keep(Frame frame, long localMicros) {
        history.add(frame);
        history.forgetBefore(frame.number() - BaselineCodec.OLDEST);
        playback.arrived(frame.number(), localMicros);
        return frame;
    }

    void onPlacement(Placement placement) {
        prediction = read(() -> new Prediction(placement, map));
        unsent.clearCommands();
    }

    /** Turns what the server should never have sent into the refusal that ends the session. */
    private static <T> T read(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException malformed) {
            throw Refusals.badRequest(String.valueOf(malformed.getMessage()));
        }
    }

    /** Takes the steps that are due. While the player cannot move, the inputs only acknowledge snapshots. */
    void advance(long localMicros) {
        nextStepLocalMicros = Math.max(nextStepLocalMicros, localMicros - MOST_STEPS_AT_ONCE * STEP_MICROS);
        Prediction body = active(localMicros);
        for (; nextStepLocalMicros <= localMicros; nextStepLocalMicros += STEP_MICROS) {
            if (body != null) {
                step(body, false);
            }
            unsentSteps++;
        }
        if (unsentSteps >= STEPS_PER_INPUT) {
            flush();
        }
    }

    long nextInputLocalMicros() {
        return nextStepLocalMicros + (STEPS_PER_INPUT - 1 - unsentSteps) * STEP_MICROS;
    }

    private @Nullable Prediction active(long localMicros) {
        return health() > 0 && server.serverMicros(localMicros) >= world.getStartMicros() ? prediction : null;
    }

    private Command step(Prediction body, boolean fire) {
        Command command = body.step(
                new Controls(controls.move(), controls.jump() || jumpTapped, controls.crouch(), controls.target()),
                fire);
        jumpTapped = false;
        unsent.addCommands(command.pack());
        return command;
    }

    private void flush() {
        unsentSteps = 0;
        Frame newest = history.newest();
        if (newest != null && prediction != null) {
            View view = playback.view();
            unsent.setPlacement(prediction.placement)
                    .setAcknowledged(newest.number())
                    .setViewBack((int) (newest.number() - view.from()))
                    .setViewSpan(view.span())
                    .setViewFraction(view.fraction())
                    .setBaselines(!onBaselines);
            server.send(
                    ClientMessage.newBuilder().setInput(unsent),
                    unsent.hasTrigger() ? Delivery.URGENT : Delivery.REPEATED);
        }
        unsent.clear();
    }

    private Scene.@Nullable Player own() {
        if (prediction == null) {
            return null;
        }
        Aim aim = prediction.aimAt(controls.target());
        double stepsBehind = active(lookedLocalMicros) == null
                ? 0
                : (nextStepLocalMicros - lookedLocalMicros) / (double) STEP_MICROS;
        Figure figure = prediction.pose(aim, stepsBehind).place(Integer.toString(seat), false);
        return new Scene.Player(seat, figure, aim.pitch() * Aim.RADIANS_PER_UNIT, health(), isSpawnProtected());
    }
}
