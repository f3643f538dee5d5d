package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.SeeThrough;
import dev.rewound.world.Aim;
import dev.rewound.world.Weapon;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class AimRaycastTest {
    private static final Vec3 MUZZLE = new Vec3(0, 1.4, 0);
    private static final Solid WALL = new Solid("wall", new Box(new Vec3(0, 1, 5), new Vec3(2, 1, 0.5), Quat.IDENTITY));

    @Test
    void aCursorOnAHitboxHitsThatHitboxFromTheMuzzle() {
        Random random = new Random(5);
        Projection projection = new Projection(Camera.orbiting(new Vec3(0, 2.1, 0), 0, -0.27, 7), 1280, 720);
        int onFigure = 0;
        for (int i = 0; i < 8_000; i++) {
            Figure target = Portraits.standing(
                    "2", new Vec3(random.nextDouble(-8, 8), 0, random.nextDouble(3, 35)), random.nextDouble(7));
            Point2D chest = projection
                    .project(target.hitboxes().get(1).shape().center())
                    .orElseThrow();
            Ray cursor = projection.rayAt(
                    chest.getX() + random.nextDouble(-15, 15), chest.getY() + random.nextDouble(-30, 30));
            if (Judge.firstEntry(cursor, target.hitboxes()) != Shape.NEVER) {
                onFigure++;
                Vec3 point = new AimRaycast(List.of(target), List.of()).aim(cursor, MUZZLE, List.of());
                Vec3 movedMuzzle = MUZZLE.plus(Camera.direction(i, 0).times(0.1));
                Ray shot = Weapon.ray(movedMuzzle, Aim.along(point.minus(movedMuzzle)));
                assertThat(hitbox(shot, target)).as("round %d", i).isEqualTo(hitbox(cursor, target));
            }
        }
        assertThat(onFigure).isGreaterThan(1_000);
    }

    @Test
    void coverInFrontOfAFigureIsPickedInstead() {
        AimRaycast raycast = new AimRaycast(List.of(Portraits.standing("2", new Vec3(0, 0, 9), 0)), List.of(WALL));
        assertThat(raycast.pick(Ray.between(MUZZLE, new Vec3(0, 1.4, 50))).z()).isCloseTo(4.5, within(1e-9));
    }

    @Test
    void theCrosshairSaysWhenCoverIsBetweenGunAndTarget() {
        List<Figure> targets = List.of(Portraits.standing("2", new Vec3(0, 0, 9), 0));
        Vec3 chest = new Vec3(0, 1.2, 9);
        assertThat(Crosshair.of(MUZZLE, chest, chest, targets, List.of()))
                .extracting("symbol")
                .containsExactly(Prop.Symbol.DIAMOND, Prop.Symbol.DOT);
        assertThat(Crosshair.of(MUZZLE, chest, chest, targets, List.of(WALL)))
                .extracting("symbol")
                .containsExactly(Prop.Symbol.RING, Prop.Symbol.DOT, Prop.Symbol.CROSS);
    }

    @Test
    void withNothingInTheWayTheGroundIsPicked() {
        Vec3 point = new AimRaycast(List.of(), List.of()).pick(Ray.between(MUZZLE, new Vec3(0, -1.4, 8)));
        assertThat(point.distanceTo(new Vec3(0, 0, 4))).isLessThan(1e-9);
    }

    @Test
    void onlyCoverBetweenCameraAndPlayerIsInTheWay() {
        Camera camera = Camera.orbiting(MUZZLE, 0, 0, 1);
        assertThat(SeeThrough.obstacle(WALL.shape(), camera, Portraits.standing("1", new Vec3(0, 0, 7), 0))
                        .opacity())
                .isLessThan(1);
        assertThat(SeeThrough.obstacle(WALL.shape(), camera, Portraits.standing("1", new Vec3(0, 0, 3), 0))
                        .opacity())
                .isEqualTo(1);
    }

    private static String hitbox(Ray ray, Figure target) {
        return Judge.judge(ray, List.of(target), List.of(), Shape.NEVER).hitbox();
    }
}
