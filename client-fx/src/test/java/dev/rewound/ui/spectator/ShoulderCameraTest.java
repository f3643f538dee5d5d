package dev.rewound.ui.spectator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.broadcast.BotMatch;
import dev.rewound.broadcast.CameraAngle;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.StagePicture;
import dev.rewound.v1.LobbySettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShoulderCameraTest {
    private static final int COLUMNS = 16;
    private static final int ROWS = 9;

    @Test
    void coverNearerThanTheFollowedPlayerNeverFillsMuchOfThePicture() {

        Trace trace = new BotMatch(
                        1, 6, LobbySettings.newBuilder().setMap("Yard").setMatchSeconds(60))
                .play()
                .trace();
        BroadcastModel model = BroadcastModel.of(trace, 0, new Workers(Runnable::run, nanos -> Runnable::run));
        List<Double> shares = new ArrayList<>();
        while (!model.playback.ended()) {
            StagePicture picture = model.advance(50).orElseThrow();
            if (model.cameras.angle() == CameraAngle.SHOULDER) {
                PosedPlayer.at(trace, model.cameras.followed(), model.playback.timeMs())
                        .ifPresent(player -> shares.add(coveredShare(picture, player.muzzle())));
            }
        }
        assertThat(shares).hasSizeGreaterThan(500).allMatch(share -> share < 0.35);
    }

    private static double coveredShare(StagePicture picture, Vec3 player) {
        Projection projection = new Projection(picture.camera(), COLUMNS, ROWS);
        double depth = projection.toView(player).z();
        List<Shape> opaque = picture.props().stream()
                .filter(Prop.Obstacle.class::isInstance)
                .map(Prop.Obstacle.class::cast)
                .filter(obstacle -> obstacle.opacity() == 1)
                .map(Prop.Obstacle::shape)
                .toList();
        long covered = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(i -> projection.rayAt(i % COLUMNS + 0.5, Math.floorDiv(i, COLUMNS) + 0.5))
                .filter(ray -> opaque.stream()
                        .anyMatch(shape -> shape.entry(ray)
                                        * ray.direction().dot(picture.camera().forward())
                                < depth))
                .count();
        return (double) covered / (COLUMNS * ROWS);
    }
}
