package dev.rewound.ui.stage.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Orbit;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class ProjectionTest {
    private final Projection alongZ = new Projection(Camera.looking(Vec3.ZERO, new Vec3(0, 0, 1)), 800, 600);

    @Test
    void aPointOnAPixelsRayProjectsToThatPixelEvenTwentyKilometresOut() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Camera camera = Camera.orbiting(
                    new Vec3(20_000, 300, -20_000), random.nextDouble(-7, 7), random.nextDouble(-1.57, 1.57), 3);
            Projection projection = new Projection(camera, 800, 600);
            Point2D pixel = new Point2D(random.nextDouble(800), random.nextDouble(600));
            Ray ray = projection.rayAt(pixel.getX(), pixel.getY());
            assertThat(projection
                            .project(ray.at(random.nextDouble(0.2, 90)))
                            .orElseThrow()
                            .distance(pixel))
                    .isLessThan(1e-4);
        }
    }

    @Test
    void theWorldIsRightHandedSoLookingAlongZPutsXOnTheLeft() {
        Point2D point = alongZ.project(new Vec3(1, 1, 5)).orElseThrow();
        assertThat(point.getX()).isLessThan(400);
        assertThat(point.getY()).isLessThan(300);
    }

    @Test
    void whatIsBehindTheCameraIsNotProjected() {
        assertThat(alongZ.project(new Vec3(0, 0, -1))).isEmpty();
    }

    @Test
    void aPolygonThroughTheCameraIsCutAtTheNearPlane() {
        List<Vec3> kept = alongZ.clipped(List.of(new Vec3(0, -1, -4), new Vec3(1, -1, 4), new Vec3(-1, -1, 4)));
        assertThat(kept.stream().map(corner -> Math.round(100 / corner.z())))
                .containsExactlyInAnyOrder(5L, 5L, 400L, 400L);
    }

    @Test
    void theViewFromAboveHasItsYawAtTheTop() {
        Projection above = new Projection(Camera.above(Vec3.ZERO, Math.PI / 2, 10), 800, 600);
        Point2D point = above.project(new Vec3(1, 0, 0)).orElseThrow();
        assertThat(point.getX()).isCloseTo(400, within(1e-6));
        assertThat(point.getY()).isLessThan(300);
    }

    @Test
    void anOrbitStaysWithinItsLimits() {
        Orbit orbit = new Orbit(new Orbit.Limits(-1, 0, 2, 9), 0, -0.5, 5);
        orbit.turn(0, -3);
        orbit.zoom(100);
        Camera camera = orbit.around(Vec3.ZERO);
        assertThat(camera.pitch()).isEqualTo(-1);
        assertThat(camera.eye().length()).isCloseTo(9, within(1e-9));
    }
}
