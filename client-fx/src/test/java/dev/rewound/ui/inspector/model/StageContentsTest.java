package dev.rewound.ui.inspector.model;

import static dev.rewound.ui.inspector.ShootingRange.PLAIN;
import static dev.rewound.ui.inspector.ShootingRange.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.ShootingRange;
import dev.rewound.ui.inspector.shot.Axes;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.TargetPlacement;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.inspector.table.ShotColumn;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StageContentsTest {
    private static InspectorFixture onFirstShot(String lines) {
        InspectorFixture desk = InspectorFixture.showing(ShootingRange.read(lines));
        desk.model.choose(0);
        return desk;
    }

    private static Point2D onScreen(InspectorFixture desk, Vec3 point) {
        return new Projection(desk.staging().camera(), 600, 400).project(point).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"false,false,1,0,0", "false,true,1,0,0", "true,false,1,0,0", "true,true,100,20000,1.8e12"})
    void inAnyEnginesAxesARunnerIsUprightAndGoesToTheShootersRight(
            boolean zUp, boolean leftHanded, double units, double originMetres, double epochMs) {
        InspectorFixture desk = onFirstShot(new ShootingRange(zUp, leftHanded, units, originMetres, epochMs).text());
        desk.model.cameras.viewpoint.set(Viewpoint.SHOOTER);
        TargetPlacement seen = desk.chosen().looks().get(Layer.SEEN);
        TargetPlacement arrival = desk.chosen().looks().get(Layer.ARRIVAL);

        assertThat(seen.head().minus(seen.target().position()).distanceTo(new Vec3(0, 1.7, 0)))
                .isLessThan(1e-6);
        assertThat(arrival.result()).isEqualTo("moved 1.2 m");
        assertThat(onScreen(desk, arrival.head()).getX())
                .isGreaterThan(onScreen(desk, seen.head()).getX() + 50);
    }

    @ParameterizedTest
    @CsvSource({"false,true", "true,false", "true,true"})
    void aTurnedBoxKeepsItsShapeInAnyAxes(boolean zUp, boolean leftHanded) {
        Axes axes = new Axes(zUp, leftHanded, 100);
        Random random = new Random(1);
        Supplier<Vec3> vector =
                () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(200);
        Box box = new Box(vector.get(), new Vec3(50, 120, 300), new Quat(0.3, -0.5, 0.2, 0.7).normalized());
        for (int i = 0; i < 50; i++) {
            Vec3 point = vector.get();
            assertThat(axes.shape(box).distanceTo(axes.point(point)))
                    .isCloseTo(box.distanceTo(point) / 100, within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ORBIT", "TOP", "SHOOTER"})
    void everyLayerIsFramed(Viewpoint viewpoint) {
        InspectorFixture desk = onFirstShot(PLAIN.text());
        desk.model.cameras.viewpoint.set(viewpoint);
        for (TargetPlacement look : desk.chosen().looks().values()) {
            for (Solid hitbox : look.target().hitboxes()) {
                Point2D at = onScreen(desk, hitbox.shape().center());
                assertThat(at.getX()).isBetween(30.0, 570.0);
                assertThat(at.getY()).isBetween(30.0, 370.0);
            }
        }
    }

    @Test
    void everyoneStaysOnStageWhenAShotArrivesAfterTheLastPose() {
        InspectorFixture desk =
                InspectorFixture.showing(ShootingRange.read(ShootingRange.PLAIN.text() + ShootingRange.PLAIN.shot(27)));
        desk.model.choice.dismiss();
        desk.model.goLive();

        assertThat(desk.model.playback.timeMs().get()).isEqualTo(14_500);
        assertThat(desk.props(Prop.Actor.class)).hasSize(3);
    }

    @Test
    void theCoverThatStoppedAShotIsInThePictureWithItsTarget() {
        InspectorFixture desk =
                onFirstShot(PLAIN.text() + line("{'obstacle':{'box':{'center':[3.8,1,-2],'halfSize':[1,1,0.1]}}}"));
        TargetPlacement seen = desk.chosen().looks().get(Layer.SEEN);
        assertThat(seen.result()).isEqualTo("blocked");
        assertThat(List.of(onScreen(desk, seen.onRay()), onScreen(desk, seen.head())))
                .allMatch(new Rectangle2D(0, 0, 600, 400)::contains);
    }

    @Test
    void theTargetsEyeLooksAtTheMuzzle() {
        InspectorFixture desk = onFirstShot(PLAIN.text());
        desk.model.cameras.viewpoint.set(Viewpoint.TARGET);
        assertThat(desk.staging().camera().eye().distanceTo(new Vec3(5, 1.7, -10)))
                .isLessThan(1e-9);
        assertThat(onScreen(desk, desk.chosen().ray().start()).distance(300, 200))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @EnumSource
    void eachLayerHasAStyleOfItsOwnThatGoesWithItsSwitch(Layer layer) {
        InspectorFixture desk = onFirstShot(PLAIN.text());
        assertThat(desk.props(Prop.Hitboxes.class))
                .filteredOn(prop -> prop.pen().style() == layer.pen.style())
                .isNotEmpty()
                .allMatch(prop -> prop.pen().ink() == layer.pen.ink());
        desk.model.toggle(layer);
        assertThat(desk.props(Prop.Hitboxes.class)).noneMatch(prop -> prop.pen().style() == layer.pen.style());
    }

    @Test
    void coverInFrontOfTheLayersTurnsToGlassButNotForTheShootersEye() {
        InspectorFixture desk =
                onFirstShot(PLAIN.text() + line("{'obstacle':{'box':{'center':[4,2,-8],'halfSize':[20,2,0.1]}}}"));
        assertThat(desk.props(Prop.Obstacle.class)).singleElement().matches(wall -> wall.opacity() < 0.5);
        desk.model.cameras.viewpoint.set(Viewpoint.SHOOTER);
        assertThat(desk.props(Prop.Obstacle.class)).singleElement().matches(wall -> wall.opacity() == 1);
    }

    @Test
    void movingCoverIsDrawnWhereThePlayheadHasIt() {
        InspectorFixture desk = onFirstShot(PLAIN.text()
                + line(
                        "{'actor':{'id':'door','cover':true,'hitboxes':[{'name':'leaf','box':{'center':[0,1,0],'halfSize':[1,1,0.1]}}]}}")
                + PLAIN.pose("door", 0, 0, 20)
                + PLAIN.pose("door", 14_000, 14, 20));
        desk.model.playback.seek(7000);
        assertThat(desk.props(Prop.Obstacle.class))
                .singleElement()
                .matches(door -> door.shape().center().equals(new Vec3(7, 1, -20)));
        assertThat(desk.model.catalogue().get().lanes()).extracting(Lane::name).containsExactly("Ada", "Bo", "Cy");
    }

    @Test
    void theOtherPelletsOfABlastAreDrawnToo() {
        String pellet =
                "{'shot':{'id':%s,'group':'a','shooter':'ada','start':[3.8,1,0],'end':[%s,1,-30],'receivedMs':1000,'viewMs':760}}";
        InspectorFixture desk = InspectorFixture.showing(
                ShootingRange.read(PLAIN.text() + line(pellet, 1, 3.8) + line(pellet, 2, 6) + line(pellet, 3, 9)));
        desk.model.choose(ShootingRange.SHOTS);
        assertThat(desk.props(Prop.Line.class))
                .filteredOn(ray -> ray.from().equals(new Vec3(3.8, 1, 0)))
                .extracting(ray -> Math.round(ray.to().x()))
                .contains(4L, 6L, 9L);
    }

    @Test
    void aShotWithOnlyScenesShowsBothAndBothMuzzles() {
        String scene = "{'start':[%s,1,0],'end':[0,1,-30],'hitboxes':[%s]}";
        InspectorFixture desk = onFirstShot(line("{'header':{'version':1}}")
                + line(
                        "{'shot':{'id':7,'seen':" + scene + ",'rewound':" + scene + "}}",
                        0,
                        PLAIN.ball("'actor':'bo',", "head", "[0,1,-10]", 0.2),
                        0.03,
                        PLAIN.ball("'actor':'bo',", "head", "[0.5,1,-10]", 0.2)));
        assertThat(desk.labels()).containsExactlyInAnyOrder("Shooter saw\nhit head", "Server rewound\nmissed by 28 cm");
        assertThat(desk.props(Prop.Marker.class))
                .extracting(Prop.Marker::at)
                .contains(new Vec3(0, 1, 0), new Vec3(0.03, 1, 0));
        assertThat(desk.model.choice.times()).isEmpty();
        assertThat(ShotColumn.TIME.text(desk.listed().get(0), 0)).isEqualTo("#7");
    }

    @Test
    void awayFromTheChosenShotOthersFlashByAsTracers() {
        InspectorFixture desk = onFirstShot(PLAIN.text());
        desk.model.playback.seek(7100);
        assertThat(desk.props(Prop.Hitboxes.class)).isEmpty();
        assertThat(desk.props(Prop.Line.class)).hasSize(1);
        desk.model.playback.seek(7400);
        assertThat(desk.props(Prop.Line.class)).isEmpty();
    }
}
