package dev.rewound.ui.stage.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Cutaway;
import dev.rewound.ui.stage.scene.LevelMesh;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelMeshTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 120;

    /** Compares each pixel's depth with the nearest triangle along its ray that the cutaway leaves. */
    @ParameterizedTest
    @CsvSource({"0,0,0", "6,-1,0", "Infinity,0.5,0", "5,-2,20000"})
    void eachPixelShowsTheNearestTriangleThatIsNotCutAway(double depth, double floorHeight, double offset) {
        Random random = new Random(4);
        Vec3 origin = new Vec3(offset, 0, -offset);
        List<Vec3> corners = new ArrayList<>();
        for (int t = 0; t < 300; t++) {
            Vec3 center = origin.plus(scatter(random, 4));
            for (int i = 0; i < 3; i++) {
                corners.add(center.plus(scatter(random, t % 30 == 0 ? 5 : 0.6)));
            }
        }
        Cutaway cutaway = new Cutaway(depth, floorHeight);
        Prop level = new Prop.Level(new LevelMesh(300, corners::get), cutaway);
        int covered = 0;
        for (int round = 0; round < 4; round++) {
            Camera camera = Camera.orbiting(origin, random.nextDouble(7), random.nextDouble(-1.5, -0.3), 7);
            Raster raster = new Raster(WIDTH, HEIGHT);
            Painter.paint(raster, camera, List.of(level), role -> 0xff808080, 1);
            Projection projection = new Projection(camera, WIDTH, HEIGHT);
            int wrong = 0;
            for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
                int row = i / WIDTH;
                double expected = nearness(corners, projection.rayAt(i % WIDTH + 0.5, row + 0.5), camera, cutaway);
                covered += expected > 0 ? 1 : 0;
                wrong += Math.abs(raster.nearness[i] - expected) > 1e-3 * expected ? 1 : 0;
            }
            assertThat(wrong).as("only a pixel centre on an edge may differ").isLessThan(3);
        }
        assertThat(covered).isGreaterThan(2000);
    }

    @Test
    void aPatchIsThePartOfAWallNearAPoint() {
        List<Vec3> wall = List.of(new Vec3(-50, -50, 3), new Vec3(50, -50, 3), new Vec3(0, 50, 3));
        LevelMesh mesh = new LevelMesh(1, wall::get);

        assertThat(mesh.patch(new Vec3(0, 0, 3), 1, 10))
                .singleElement()
                .satisfies(polygon -> assertThat(polygon)
                        .hasSize(4)
                        .allMatch(corner -> Math.abs(corner.distanceTo(new Vec3(0, 0, 3)) - Math.sqrt(2)) < 1e-9));
        assertThat(mesh.patch(new Vec3(0, 0, 5), 1, 10)).isEmpty();
    }

    private static Vec3 scatter(Random random, double size) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(size);
    }

    private static double nearness(List<Vec3> corners, Ray ray, Camera camera, Cutaway cutaway) {
        double nearest = 0;
        for (int i = 0; i < corners.size(); i += 3) {
            Vec3 a = corners.get(i);
            Vec3 b = corners.get(i + 1);
            Vec3 c = corners.get(i + 2);
            Vec3 normal = b.minus(a).cross(c.minus(a));
            Vec3 point =
                    ray.at(a.minus(ray.start()).dot(normal) / ray.direction().dot(normal));
            double depth = point.minus(camera.eye()).dot(camera.forward());
            boolean inside = b.minus(a).cross(point.minus(a)).dot(normal) > 0
                    && c.minus(b).cross(point.minus(b)).dot(normal) > 0
                    && a.minus(c).cross(point.minus(c)).dot(normal) > 0;
            boolean cut = depth < cutaway.depth() && point.y() > cutaway.floorHeight();
            if (inside && depth > Projection.NEAR && !cut) {
                nearest = Math.max(nearest, 1 / depth);
            }
        }
        return nearest;
    }
}
