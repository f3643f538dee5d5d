package dev.rewound.ui.replay;

import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.trace.Trace;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** The arena and the players of a Rewound match's trace, as props. */
public final class MatchProps {
    private MatchProps() {}

    /** A map that this version does not have is given room for its cover. */
    public static Prop.Ground ground(Trace trace) {
        return GameMap.named(String.valueOf(trace.header().map()))
                .map(Prop.Ground::of)
                .orElseGet(() -> {
                    DoubleStream reaches = trace.obstacles().stream()
                            .mapToDouble(solid -> solid.shape().center().largest());
                    return new Prop.Ground(
                            Vec3.ZERO, Math.ceil(4 + reaches.max().orElse(8)), true);
                });
    }

    public static List<Prop> scenery(Trace trace) {
        List<Prop> props = new ArrayList<>(List.of(ground(trace)));
        trace.obstacles().forEach(solid -> props.add(new Prop.Obstacle(solid.shape(), 1)));
        return props;
    }

    public static Prop actor(Trace trace, PosedPlayer player, double flash) {
        Skin skin = skin(trace, player.actor()).orElse(null);
        Team team = team(trace, player.actor()).orElse(null);
        return new Prop.Actor(player.figure(), skin, player.pitch(), flash, team);
    }

    public static Optional<Skin> skin(Trace trace, String actor) {
        return Optional.ofNullable(trace.track(actor))
                .map(track -> track.actor().skin())
                .flatMap(Skin::named);
    }

    public static Optional<Team> team(Trace trace, String actor) {
        return Optional.ofNullable(trace.track(actor))
                .map(track -> track.actor().team())
                .flatMap(Team::named);
    }

    /** The stage's colour that is nearest to a team's. */
    public static ColorRole color(Team team) {
        return switch (team) {
            case RED -> ColorRole.DANGER;
            case BLUE -> ColorRole.ACCENT;
            case YELLOW -> ColorRole.WARNING;
            case GREEN -> ColorRole.SUCCESS;
        };
    }

    /** The middle of the picture, for a camera that looks along a player's aim. */
    public static Prop crosshair(Camera camera) {
        return new Prop.Marker(
                camera.eye().plus(camera.forward()), Prop.Symbol.RING, new Pen(ColorRole.TEXT, Pen.Style.OUTLINE), 5);
    }
}
