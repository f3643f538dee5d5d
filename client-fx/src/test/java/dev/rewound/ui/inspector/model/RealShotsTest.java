package dev.rewound.ui.inspector.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.inspector.InspectorFixture;
import dev.rewound.ui.inspector.ShootingRange;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What real games do, on the stage. Bo stands 10 m ahead of Ada, and her teammate Al and his teammate Cy are in line with them. */
class RealShotsTest {
    private static final String AHEAD = "'start':[0,1,0],'end':[0,1,-30],'viewMs':500,'receivedMs':600";
    private static final String HIT_BO = "{'outcome':'hit','actor':'Bo'}";

    private static InspectorFixture showing(String shot, String... more) {
        StringBuilder lines = new StringBuilder("{'header':{'version':1,'teammates':'pass'}}\n");
        Map.of("Ada", 0, "Al", 8, "Bo", 10, "Cy", 12).forEach((name, ahead) -> {
            lines.append(ShootingRange.line(
                    "{'actor':{'id':'%s','team':%s,'hitboxes':[{'name':'body','box':{'center':[0,1,0],'halfSize':[0.3,1,0.3]}}]}}",
                    name, ahead < 10 ? 1 : 2));
            for (int ms : List.of(0, 2000)) {
                lines.append(ShootingRange.line(
                        "{'pose':{'actor':'%s','timeMs':%s,'position':[0,0,%s]}}", name, ms, -ahead));
            }
        });
        lines.append("{'shot':{'id':1,'shooter':'Ada',")
                .append(shot)
                .append("}}\n")
                .append(String.join("\n", more));
        InspectorFixture fixture =
                InspectorFixture.showing(ShootingRange.read(lines.toString().replace('\'', '"')));
        fixture.model.choose(0);
        return fixture;
    }

    private static List<Shape> drawn(InspectorFixture fixture) {
        return fixture.props(Prop.Hitboxes.class).stream()
                .flatMap(prop -> prop.solids().stream())
                .map(Solid::shape)
                .toList();
    }

    @Test
    void aThickShotIsAsThickAndItsGapIsFromItsSurface() {
        InspectorFixture fixture = showing(AHEAD.replace("[0,1,", "[1,1,") + ",'radius':0.5");

        assertThat(drawn(fixture)).contains(new Capsule(new Vec3(1, 1, 0), new Vec3(1, 1, -30), 0.5));
        assertThat(fixture.labels()).contains("Shooter saw\nmissed by 20 cm");
        assertThat(fixture.chosen().placements().get(Layer.SEEN).gap().length()).isCloseTo(0.2, within(1e-6));
    }

    @Test
    void eachHitIsNumberedAndATeammateIsPassedThrough() {
        InspectorFixture fixture = showing(AHEAD + ",'verdict':{'outcome':'hit','actor':'Bo','more':[{'actor':'Cy'}]}");

        assertThat(fixture.labels()).contains("through Al (1)", "1. Bo's body", "2. Cy's body");
        assertThat(fixture.props(Prop.Marker.class))
                .filteredOn(marker -> marker.symbol() == Prop.Symbol.BURST)
                .hasSize(2);
    }

    @Test
    void aProjectileStopsThePlayheadAtItsImpactAndFliesWithIt() {
        InspectorFixture fixture = showing(
                "'radius':0.2,'receivedMs':100,'path':[{'position':[0,1,0],'viewMs':0},{'position':[0,1,-20],'viewMs':2000}]");
        assertThat(fixture.model.playhead.timeMs().get()).isCloseTo(950, within(1.0));

        fixture.model.playhead.seek(500);
        Sphere inFlight = new Sphere(new Vec3(0, 1, -5), 0.2);
        assertThat(drawn(fixture)).contains(inFlight);
        fixture.model.selection.dismiss();
        assertThat(drawn(fixture)).contains(inFlight);
    }

    @Test
    void whatWasNotJudgedOrSeenIsNotDrawnAsIfItWere() {
        InspectorFixture unjudged = showing(AHEAD + ",'judge':false");
        assertThat(unjudged.listed().get(0).kind()).isEqualTo(ShotKind.UNJUDGED);
        assertThat(unjudged.labels()).noneMatch(label -> label.contains("hit"));

        InspectorFixture unconfirmed = showing(AHEAD + ",'claimed':{},'verdict':{'outcome':'miss'}");
        assertThat(unconfirmed.labels()).contains("By the trace\nhit body").noneMatch(label -> label.contains("saw"));

        InspectorFixture lost = showing(
                AHEAD.replace(",'receivedMs':600", ",'claimed':{'actor':'Bo'}"),
                "{'shot':{'id':2,'shooter':'Ada'," + AHEAD + ",'verdict':" + HIT_BO + "}}");
        assertThat(lost.listed()).extracting(ShotRow::kind).containsExactly(ShotKind.NEVER_ARRIVED, ShotKind.HIT);
        assertThat(lost.chosen().placements()).containsOnlyKeys(Layer.SEEN);
    }

    @Test
    void aWallOfTrianglesThatStoppedTheShotStaysAsGlassWhereItIsCutAway() {
        InspectorFixture fixture = showing(
                AHEAD,
                "{'obstacle':{'name':'wall','mesh':{'vertices':[[-5,0,-4],[5,0,-4],[0,9,-4]],'triangles':[[0,1,2]]}}}");

        assertThat(fixture.props(Prop.Level.class)).singleElement().matches(level -> level.mesh().corners.length == 9);
        assertThat(fixture.props(Prop.Obstacle.class)).isEmpty();
        assertThat(fixture.props(Prop.Glass.class))
                .singleElement()
                .matches(glass -> !glass.polygons().isEmpty());
    }

    @Test
    void aTallBoxIsWholeInThePictureWithItsLabelsAboveIt() {
        InspectorFixture fixture = showing(AHEAD + ",'verdict':{'outcome':'miss'}");
        Projection picture = new Projection(fixture.contents().camera(), 600, 400);
        double top = picture.project(new Vec3(0, 2, -10)).orElseThrow().getY();

        assertThat(picture.project(new Vec3(0, 0, -10)).orElseThrow().getY()).isBetween(top, 400.0);
        assertThat(fixture.props(Prop.Label.class))
                .filteredOn(label -> label.text().contains("\n"))
                .isNotEmpty()
                .allMatch(label -> picture.project(label.at()).orElseThrow().getY() < top);
    }
}
