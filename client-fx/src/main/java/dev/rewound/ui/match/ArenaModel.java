package dev.rewound.ui.match;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.FiredShot;
import dev.rewound.arena.client.Scene;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.lab.ClockLab;
import dev.rewound.lab.LabClock;
import dev.rewound.lab.LabStation;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Outcome;
import dev.rewound.session.Session;
import dev.rewound.ui.effects.Effects;
import dev.rewound.ui.match.input.InputState;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.SeeThrough;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.v1.World;
import dev.rewound.world.Skeleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.Dimension2D;
import org.jspecify.annotations.Nullable;

/** Plays each frame of the arena: steers by the player's input, and says what the stage shows. For the session's thread. */
final class ArenaModel {

    /** Nobody runs this many metres between two frames. */
    private static final double RESPAWN_JUMP_METRES = 3;

    /** After a longer gap the camera does not swing by all that was missed. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;

    /** How the picture on screen was drawn. */
    private record View(Arena arena, Camera camera, Dimension2D size) {}

    private final Session session;
    private final ArenaClient client;
    private final InputState input;
    private final Effects effects = new Effects();
    private Map<Integer, Scene.Player> drawn = Map.of();
    private AimRaycast raycast = new AimRaycast(List.of(), List.of());
    private Vec3 target = Vec3.ZERO;
    private @Nullable Vec3 position;
    private @Nullable View shown;
    private World world = World.getDefaultInstance();
    private long lastMicros;

    ArenaModel(Session session, InputState input) {
        this.session = session;
        client = ArenaClient.of(session);
        this.input = input;
    }

    /** The lab's clock that the player can pause or reset from where they stand. */
    Optional<LabStation> station() {
        return client.clockLab()
                .flatMap(lab -> Optional.ofNullable(position).flatMap(lab::nearest))
                .map(LabClock::station);
    }

    void operateClock(BiConsumer<ClockLab, LabStation> command) {
        client.clockLab().ifPresent(lab -> station().ifPresent(station -> command.accept(lab, station)));
    }

    StagePicture frame(Arena arena, Dimension2D size, long nowMicros) {
        double seconds = Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (nowMicros - lastMicros) / 1e6));
        lastMicros = nowMicros;
        if (!arena.world().equals(world)) {
            world = arena.world();
            drawn = Map.of();
        }
        // A held button fires on the picture that is still on screen, before the view moves on.
        if (input.holdsFire()) {
            fire(arena, nowMicros);
        }
        Scene scene = arena.frame(nowMicros);
        Scene.Player own = scene.own();
        position = own == null ? null : own.figure().position();
        noteChanges(scene, nowMicros);
        Camera camera = input.follow(position == null ? Vec3.ZERO : position, seconds);

        List<Prop> props = new ArrayList<>(List.of(Prop.Ground.of(arena.map())));
        List<Solid> solid = new ArrayList<>();
        for (Solid cover : arena.map().obstacles()) {
            Prop.Obstacle obstacle = SeeThrough.obstacle(cover.shape(), camera, own == null ? null : own.figure());
            props.add(obstacle);
            if (obstacle.opacity() == 1) {
                solid.add(cover);
            }
        }
        raycast = new AimRaycast(scene.targets(), solid);
        shown = new View(arena, camera, size);
        Ray cursor = aim(shown);
        input.endFrame();
        scene.tracers().forEach(tracer -> traced(tracer, arena, nowMicros));
        drawn.values()
                .forEach(player -> props.addAll(
                        PlayerProps.of(player, session, effects.flashOf(player.seat(), nowMicros), nowMicros)));
        for (LabClock clock : client.clockLab().map(ClockLab::clocks).orElse(List.of())) {
            props.addAll(LabProps.of(
                    clock, camera, position != null && clock.station().reaches(position)));
        }
        props.addAll(effects.props(nowMicros));
        if (own != null && own.health() > 0) {
            arena.muzzle()
                    .ifPresent(muzzle -> props.addAll(Crosshair.of(
                            muzzle,
                            raycast.pick(cursor),
                            target,
                            opponents(scene),
                            arena.map().obstacles())));
        }
        return new StagePicture(camera, props);
    }

    /** Fires where the cursor is now, on the picture that is on screen, if the weapon is ready. */
    void fire(Arena arena, long nowMicros) {
        if (shown != null && arena.equals(shown.arena())) {
            aim(shown);
            arena.fire(nowMicros).ifPresent(shot -> fired(shot, arena, nowMicros));
        }
    }

    /** Stands still, as when the keys are taken away. */
    void halt() {

        input.releaseAll();
        client.arena().ifPresent(arena -> arena.steer(input.controls(target)));
    }

    void judged(ShotResult result, long nowMicros) {
        boolean hit = result.verdict().outcome() == Outcome.HIT;
        Scene.Player victim = drawn.get(
                hit
                        ? result.answer().getSeat()
                        : result.shot().sent().getTrigger().getClaimedSeat());
        if (victim == null) {
            return;
        }
        Vec3 at = Skeleton.head(victim.figure());
        if (!hit) {
            effects.verdict(at, "not counted", ColorRole.DANGER, nowMicros);
        } else if (session.isTeammate(victim.seat())) {
            effects.verdict(at, "teammate", ColorRole.DANGER, nowMicros);
        } else if (result.answer().getSpawnProtected()) {
            effects.verdict(at, "protected", ColorRole.CYAN, nowMicros);
        } else if (result.answer().getDamage() > 0) {
            ColorRole color = "head".equals(result.verdict().hitbox()) ? ColorRole.WARNING : ColorRole.SUCCESS;
            effects.verdict(at, "−" + result.answer().getDamage(), color, nowMicros);
        }
    }

    private List<Figure> opponents(Scene scene) {
        return scene.others().stream()
                .filter(other -> !session.isTeammate(other.seat()))
                .map(Scene.Player::figure)
                .toList();
    }

    /** Returns the cursor's ray. */
    private Ray aim(View view) {
        Arena arena = view.arena();
        Ray cursor = input.aim(view.camera(), view.size());
        target = raycast.aim(
                cursor, arena.muzzle().orElse(Vec3.ZERO), arena.map().obstacles());
        arena.steer(input.controls(target));
        return cursor;
    }

    private void fired(FiredShot shot, Arena arena, long nowMicros) {
        Vec3 end = new AimRaycast(raycast.targets(), arena.map().obstacles()).end(shot.ray());
        effects.tracer(shot.ray().start(), end, true, nowMicros);
        int claimed = shot.sent().getTrigger().getClaimedSeat();
        if (claimed != 0 && !session.isTeammate(claimed)) {
            effects.claimedHit(claimed, end, nowMicros);
        }
    }

    private void traced(Scene.Tracer tracer, Arena arena, long nowMicros) {
        AimRaycast others = new AimRaycast(
                drawn.values().stream()
                        .filter(player -> player.seat() != tracer.seat())
                        .map(Scene.Player::figure)
                        .toList(),
                arena.map().obstacles());
        effects.tracer(tracer.ray().start(), others.end(tracer.ray()), false, nowMicros);
    }

    /** Marks those who appeared, were hurt or are gone since the last frame. */
    private void noteChanges(Scene scene, long nowMicros) {
        Map<Integer, Scene.Player> living = new HashMap<>();
        scene.others().forEach(player -> living.put(player.seat(), player));
        Scene.Player own = scene.own();
        if (own != null && own.health() > 0) {
            living.put(own.seat(), own);
            Scene.Player before = drawn.get(own.seat());
            // A death and a return may both have passed while another screen was open.
            if (before == null
                    || before.figure().position().distanceTo(own.figure().position()) > RESPAWN_JUMP_METRES) {
                input.spawnAt(own.figure().position());
            }
        }
        living.forEach((seat, player) -> {
            Scene.Player before = drawn.get(seat);
            if (before == null) {
                effects.spawn(player.figure().position(), nowMicros);
            } else if (player.health() < before.health()) {
                effects.flash(seat, nowMicros);
            }
        });
        drawn.values().stream()
                .filter(player -> !living.containsKey(player.seat()))
                .forEach(player -> effects.death(player.figure().position(), nowMicros));
        drawn = living;
    }
}
