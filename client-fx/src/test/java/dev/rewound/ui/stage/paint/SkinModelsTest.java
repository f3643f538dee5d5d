package dev.rewound.ui.stage.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Pose;
import dev.rewound.ui.stage.raster.ConvexMesh;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What looks like body must be hitbox. These tests bound how far a skin reaches beyond its hitboxes. */
class SkinModelsTest {
    private static final double MOST_OVERHANG_METRES = 0.02;

    /** The thinnest hitbox, an arm, is 16 cm thick. */
    private static final double THICKEST_ACCESSORY_METRES = 0.121;

    private static final double BROW_METRES = 0.04;
    private static final int SIDE = 160;

    @ParameterizedTest
    @EnumSource
    void everyPieceHugsTheHitboxesUnlessItIsAHatOrThinnerThanALimb(Skin skin) {
        for (int crouch : new int[] {0, Skeleton.FULL_CROUCH}) {
            Figure figure = figure(crouch);
            for (SkinModel.Piece piece : SkinModels.of(skin).pieces()) {
                if (!isHat(piece) && thickness(piece) > THICKEST_ACCESSORY_METRES) {
                    assertThat(overhang(piece, figure)).as("%s", piece).isLessThan(MOST_OVERHANG_METRES);
                }
            }
        }
    }

    /** The rest is the gun, hats and other accessories. */
    @ParameterizedTest
    @EnumSource
    void fromEverySideFourFifthsOfTheOutlineAreHitbox(Skin skin) {
        for (int eighth = 0; eighth <= 4; eighth++) {
            Camera camera = Camera.orbiting(new Vec3(0, 1.1, 0), eighth * Math.PI / 4, -0.1, 3);
            assertThat(area(camera, new Prop.Actor(figure(0), null)) / area(camera, new Prop.Actor(figure(0), skin)))
                    .as("from %d degrees", eighth * 45)
                    .isGreaterThan(0.8);
        }
    }

    private static Figure figure(int crouch) {
        return new Pose(Vec3.ZERO, Quat.IDENTITY, Skeleton.hitboxes(crouch, 0)).place("a", false);
    }

    private static double area(Camera camera, Prop.Actor actor) {
        Raster raster = new Raster(SIDE, SIDE);
        Painter.paint(raster, camera, List.of(actor), role -> 0xffffffff, 1);
        return Arrays.stream(raster.pixels).map(pixel -> pixel >>> 24).sum();
    }

    private static boolean isHat(SkinModel.Piece piece) {
        return piece.anchor() == SkinModel.Anchor.HEAD
                && surface(piece).stream().allMatch(point -> point.y() > BROW_METRES);
    }

    private static double thickness(SkinModel.Piece piece) {
        if (piece instanceof SkinModel.Round round) {
            return 2 * round.shape().radius();
        }
        List<Vec3> surface = surface(piece);
        return ((SkinModel.Faceted) piece)
                .mesh().faces().stream()
                        .map(face ->
                                surface.stream().mapToDouble(face.normal()::dot).summaryStatistics())
                        .mapToDouble(span -> span.getMax() - span.getMin())
                        .min()
                        .orElseThrow();
    }

    private static double overhang(SkinModel.Piece piece, Figure figure) {
        Vec3 anchor = ActorPainter.anchor(figure, piece.anchor());
        return surface(piece).stream()
                .mapToDouble(point -> figure.hitboxes().stream()
                        .mapToDouble(hitbox -> hitbox.shape().distanceTo(anchor.plus(point)))
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }

    private static List<Vec3> surface(SkinModel.Piece piece) {
        List<Vec3> points = new ArrayList<>();
        if (piece instanceof SkinModel.Faceted faceted) {
            faceted.mesh().faces().stream().map(ConvexMesh.Face::corners).forEach(points::addAll);
        } else if (piece instanceof SkinModel.Round round) {
            Capsule shape = round.shape();
            for (int i = 0; i < 16 * 9; i++) {
                Vec3 out = Camera.direction(i % 16 * Math.PI / 8, (Math.floorDiv(i, 16) - 4) * Math.PI / 8);
                for (double along = 0; along <= 1; along += 0.5) {
                    points.add(shape.a().towards(shape.b(), along).plus(out.times(shape.radius())));
                }
            }
        }
        return points;
    }
}
