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
        InspectorFixture fixture = InspectorFixture.showing(ShootingRange.read(lines));
        fixture.model.choose(0);
        return fixture;
    }

    private static Point2D onScreen(InspectorFixture fixture, Vec3 point) {
        return new Projection(fixture.contents().camera(), 600, 400)
                .project(point)
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"false,false,1,0,0", "false,true,1,0,0", "true,false,1,0,0", "true,true,100,20000,1.8e12"})
    void inAnyEnginesAxesARunnerIsUprightAndGoesToTheShootersRight(
            boolean zUp, boolean leftHanded, double units, double originMetres, double epochMs) {
        InspectorFixture fixture = onFirstShot(new ShootingRange(zUp, leftHanded, units, originMetres, epochMs).text());
        fixture.model.cameras.viewpoint.set(Viewpoint.SHOOTER);
        TargetPlacement seen = fixture.chosen().placements().get(Layer.SEEN);
        TargetPlacement arrival = fixture.chosen().placements().get(Layer.ARRIVAL);

        assertThat(seen.head().minus(seen.target().position()).distanceTo(new Vec3(0, 1.7, 0)))
                .isLessThan(1e-6);
        assertThat(arrival.result()).isEqualTo("moved 1.2 m");
        assertThat(onScreen(fixture, arrival.head()).getX())
                .isGreaterThan(onScreen(fixture, seen.head()).getX() + 50);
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
        InspectorFixture fixture = onFirstShot(PLAIN.text());
        fixture.model.cameras.viewpoint.set(viewpoint);
        for (TargetPlacement placement : fixture.chosen().placements().values()) {
            for (Solid hitbox : placement.target().hitboxes()) {
                Point2D at = onScreen(fixture, hitbox.shape().center());
                assertThat(at.getX()).isBetween(30.0, 570.0);
                assertThat(at.getY()).isBetween(30.0, 370.0);
            }
        }
    }

    @Test
    void everyoneStaysOnStageWhenAShotArrivesAfterTheLastPose() {
        InspectorFixture fixture =
                InspectorFixture.showing(ShootingRange.read(ShootingRange.PLAIN.text() + ShootingRange.PLAIN.shot(27)));
        fixture.model.selection.dismiss();
        fixture.model.goLive();

        assertThat(fixture.model.playhead.timeMs().get()).isEqualTo(14_500);
        assertThat(fixture.props(Prop.Actor.class)).hasSize(3);
    }

    @Test
    void theCoverThatStoppedAShotIsInThePictureWithItsTarget() {
        InspectorFixture fixture =
                onFirstShot(PLAIN.text() + line("{'obstacle':{'box':{'center':[3.8,1,-2],'halfSize':[1,1,0.1]}}}"));
        TargetPlacement seen = fixture.chosen().placements().get(Layer.SEEN);
        assertThat(seen.result()).isEqualTo("blocked");
        assertThat(List.of(onScreen(fixture, seen.onRay()), onScreen(fixture, seen.head())))
                .allMatch(new Rectangle2D(0, 0, 600, 400)::contains);
    }

    @Test
    void theTargetsEyeLooksAtTheMuzzle() {
        InspectorFixture fixture = onFirstShot(PLAIN.text());
        fixture.model.cameras.viewpoint.set(Viewpoint.TARGET);
        assertThat(fixture.contents().camera().eye().distanceTo(new Vec3(5, 1.7, -10)))
                .isLessThan(1e-9);
        assertThat(onScreen(fixture, fixture.chosen().ray().start()).distance(300, 200))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @EnumSource
    void eachLayerHasAStyleOfItsOwnThatGoesWithItsSwitch(Layer layer) {
        InspectorFixture fixture = onFirstShot(PLAIN.text());
        assertThat(fixture.props(Prop.Hitboxes.class))
                .filteredOn(prop -> prop.pen().style() == layer.pen.style())
                .isNotEmpty()
                .allMatch(prop -> prop.pen().role() == layer.pen.role());
        fixture.model.toggle(layer);
        assertThat(fixture.props(Prop.Hitboxes.class))
                .noneMatch(prop -> prop.pen().style() == layer.pen.style());
    }

    @Test
    void coverInFrontOfTheLayersTurnsToGlassButNotForTheShootersEye() {
        InspectorFixture fixture =
                onFirstShot(PLAIN.text() + line("{'obstacle':{'box':{'center':[4,2,-8],'halfSize':[20,2,0.1]}}}"));
        assertThat(fixture.props(Prop.Obstacle.class)).singleElement().matches(wall -> wall.opacity() < 0.5);
        fixture.model.cameras.viewpoint.set(Viewpoint.SHOOTER);
        assertThat(fixture.props(Prop.Obstacle.class)).singleElement().matches(wall -> wall.opacity() == 1);
    }

    @Test
    void movingCoverIsDrawnWhereThePlayheadHasIt() {
        InspectorFixture fixture = onFirstShot(PLAIN.text()
                + line(
                        "{'actor':{'id':'door','cover':true,'hitboxes':[{'name':'leaf','box':{'center':[0,1,0],'halfSize':[1,1,0.1]}}]}}")
                + PLAIN.pose("door", 0, 0, 20)
                + PLAIN.pose("door", 14_000, 14, 20));
        fixture.model.playhead.seek(7000);
        assertThat(fixture.props(Prop.Obstacle.class))
                .singleElement()
                .matches(door -> door.shape().center().equals(new Vec3(7, 1, -20)));
        assertThat(fixture.model.state.judged.get().lanes())
                .extracting(Lane::name)
                .containsExactly("Ada", "Bo", "Cy");
    }

    @Test
    void theOtherPelletsOfABlastAreDrawnToo() {
        String pellet =
                "{'shot':{'id':%s,'group':'a','shooter':'ada','start':[3.8,1,0],'end':[%s,1,-30],'receivedMs':1000,'viewMs':760}}";
        InspectorFixture fixture = InspectorFixture.showing(
                ShootingRange.read(PLAIN.text() + line(pellet, 1, 3.8) + line(pellet, 2, 6) + line(pellet, 3, 9)));
        fixture.model.choose(ShootingRange.SHOTS);
        assertThat(fixture.props(Prop.Line.class))
                .filteredOn(ray -> ray.from().equals(new Vec3(3.8, 1, 0)))
                .extracting(ray -> Math.round(ray.to().x()))
                .contains(4L, 6L, 9L);
    }

    @Test
    void aShotWithOnlyScenesShowsBothAndBothMuzzles() {
        String scene = "{'start':[%s,1,0],'end':[0,1,-30],'hitboxes':[%s]}";
        InspectorFixture fixture = onFirstShot(line("{'header':{'version':1}}")
                + line(
                        "{'shot':{'id':7,'seen':" + scene + ",'rewound':" + scene + "}}",
                        0,
                        PLAIN.ball("'actor':'bo',", "head", "[0,1,-10]", 0.2),
                        0.03,
                        PLAIN.ball("'actor':'bo',", "head", "[0.5,1,-10]", 0.2)));
        assertThat(fixture.labels())
                .containsExactlyInAnyOrder(
                        "Shooter saw\nhit head", "Server rewound\nmissed by 28 cm", "Server's muzzle");
        assertThat(fixture.props(Prop.Marker.class))
                .extracting(Prop.Marker::at)
                .contains(new Vec3(0, 1, 0), new Vec3(0.03, 1, 0));
        assertThat(fixture.model.selection.times()).isEmpty();
        assertThat(ShotColumn.TIME.text(fixture.listed().get(0), 0)).isEqualTo("#7");
    }

    @Test
    void awayFromTheChosenShotOthersFlashByAsTracers() {
        InspectorFixture fixture = onFirstShot(PLAIN.text());
        fixture.model.playhead.seek(7100);
        assertThat(fixture.props(Prop.Hitboxes.class)).isEmpty();
        assertThat(fixture.props(Prop.Line.class)).hasSize(1);
        fixture.model.playhead.seek(7400);
        assertThat(fixture.props(Prop.Line.class)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.15,0.4", "0.15,0", "0.05,0", "0.15,3", "1,0.4"})
    void aTargetOfAnySizeIsWholeInThePictureBesideItsRay(double radius, double aside) {
        InspectorFixture fixture = onFirstShot(line("{'header':{'version':1}}")
                + line("{'actor':{'id':'ann','hitboxes':[]}}")
                + line("{'actor':{'id':'bo','hitboxes':[%s]}}", PLAIN.ball("", "head", "[0,1.7,0]", radius))
                + PLAIN.pose("bo", 0, 0, 10)
                + PLAIN.pose("bo", 1000, 0, 10)
                + line(
                        "{'shot':{'id':1,'shooter':'ann','start':[%s,1.7,0],'end':[%s,1.7,-50],'receivedMs':740,'viewMs':500}}",
                        aside, aside));

        TargetPlacement seen = fixture.chosen().placements().get(Layer.SEEN);
        assertThat(List.of(
                        seen.onRay(),
                        seen.head().plus(new Vec3(0, radius, 0)),
                        seen.head().minus(new Vec3(radius, radius, 0))))
                .allMatch(point -> new Rectangle2D(30, 60, 540, 310).contains(onScreen(fixture, point)));
        assertThat(fixture.props(Prop.Hitboxes.class))
                .anyMatch(drawn -> drawn.pen().equals(Layer.SEEN.pen));
        assertThat(fixture.labels()).anyMatch(label -> label.startsWith("Shooter saw"));
    }
}
