package dev.rewound.ui.spectator.model;

import dev.rewound.broadcast.CameraAngle;
import dev.rewound.broadcast.Elimination;
import dev.rewound.broadcast.LineOfSight;
import dev.rewound.broadcast.MatchIndex;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.trace.Trace;
import dev.rewound.ui.effects.Effects;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.spectator.camera.BroadcastCameras;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.SeeThrough;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the stage shows of a match at one time. It depends on nothing earlier, so a seek shows the same as playing there. */
final class LiveProps {
    private static final double EFFECTS_MS = 600;

    /** Whoever is this close to the camera would fill the picture, and is left out. */
    private static final double EYE_ROOM = 0.9;

    /** The same for someone who comes between the shoulder camera and its player. */
    private static final double BYSTANDER_ROOM = 2;

    private LiveProps() {}

    static List<Prop> of(
            MatchIndex match,
            List<PosedPlayer> players,
            double timeMs,
            Camera camera,
            BroadcastCameras cameras,
            boolean outlines) {
        Trace trace = match.trace();
        Effects effects = effects(match, timeMs, cameras.followed());
        String inFront = cameras.angle() == CameraAngle.SHOULDER ? cameras.followed() : null;
        Figure ahead = PosedPlayer.lastAlive(trace, inFront, timeMs)
                .map(PosedPlayer::figure)
                .orElse(null);
        List<Prop> props = new ArrayList<>(List.of(MatchProps.ground(trace)));
        trace.obstacles().forEach(cover -> props.add(SeeThrough.obstacle(cover.shape(), camera, ahead)));
        LineOfSight sight = new LineOfSight(camera.eye(), trace.obstacles());
        for (PosedPlayer player : players) {
            boolean followed = player.actor().equals(cameras.followed());
            if (player.muzzle().distanceTo(camera.eye())
                    < (!followed && cameras.angle() == CameraAngle.SHOULDER ? BYSTANDER_ROOM : EYE_ROOM)) {
                if (followed && cameras.angle() == CameraAngle.EYES) {
                    props.add(MatchProps.crosshair(camera));
                }
                continue;
            }
            Optional<Team> team = MatchProps.team(trace, player.actor());
            double flash = effects.flashOf(Integer.parseInt(player.actor()), micros(timeMs));
            props.add(MatchProps.actor(trace, player, flash));
            if (!followed || cameras.angle() == CameraAngle.OVERHEAD) {
                double health = (double) player.health() / Weapon.FULL_HEALTH;
                props.add(new Prop.NameTag(player.figure(), trace.name(player.actor()), health, team.orElse(null)));
            }
            Optional<ColorRole> teamColor = team.map(MatchProps::color);
            if (followed || teamColor.isPresent()) {
                props.add(new Prop.Circle(player.feet(), 0.6, Pen.outline(teamColor.orElse(ColorRole.CYAN), 2.5)));
            }
            if (outlines) {
                List<Solid> hidden = player.figure().hitboxes().stream()
                        .filter(hitbox -> !sight.reaches(hitbox.shape().center()))
                        .toList();
                if (!hidden.isEmpty()) {
                    props.add(new Prop.Hitboxes(
                            hidden, new Pen(teamColor.orElse(ColorRole.WARNING), Pen.Style.TINTED, 0.9, 1.4)));
                }
            }
        }
        props.addAll(effects.props(micros(timeMs)));
        return props;
    }

    private static Effects effects(MatchIndex match, double timeMs, @Nullable String followed) {
        Trace trace = match.trace();
        Effects effects = new Effects();
        for (MatchIndex.Fired shot : match.shots(timeMs - EFFECTS_MS / 2, timeMs)) {
            Ray ray = shot.ray();
            double reach = PosedPlayer.lastAlive(trace, shot.hit(), shot.timeMs())
                    .map(target -> ray.along(target.muzzle()))
                    .orElseGet(() -> Math.min(ray.length(), Judge.firstEntry(ray, trace.obstacles())));
            double toGround =
                    ray.direction().y() < 0 ? ray.start().y() / -ray.direction().y() : reach;
            Vec3 end = ray.at(Math.min(reach, toGround));
            boolean own = shot.shooter().equals(followed);
            effects.tracer(ray.start(), end, own, micros(shot.timeMs()));
            if (shot.hit() != null && own) {
                effects.claimedHit(Integer.parseInt(shot.hit()), end, micros(shot.timeMs()));
            } else if (shot.hit() != null) {
                effects.flash(Integer.parseInt(shot.hit()), micros(shot.timeMs()));
            }
        }
        for (Elimination kill : match.kills(timeMs - EFFECTS_MS, timeMs)) {
            PosedPlayer.lastAlive(trace, kill.victim(), kill.timeMs())
                    .ifPresent(victim -> effects.death(victim.feet(), micros(kill.timeMs())));
        }
        return effects;
    }

    private static long micros(double ms) {
        return Math.round(ms * 1000);
    }
}
