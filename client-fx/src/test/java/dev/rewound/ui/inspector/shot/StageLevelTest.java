package dev.rewound.ui.inspector.shot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StageLevelTest {
    @Test
    void ofALargeLevelTheNearestSurfacesAreDrawn() {
        List<Shape> posts = new ArrayList<>();
        for (int x = 0; x < 5000; x++) {
            posts.add(new Sphere(new Vec3(x, 0, 0), 0.4));
        }
        Shape hill = new Sphere(new Vec3(5000, -9000, 0), 8999);
        posts.add(hill);
        StageLevel level = new StageLevel(new Prop.Ground(Vec3.ZERO, 10, false), posts, 2, false);

        assertThat(level.obstaclesAround(new Vec3(5000, 0, 0)))
                .containsExactlyInAnyOrderElementsOf(posts.subList(4701, 5001));
    }
}
