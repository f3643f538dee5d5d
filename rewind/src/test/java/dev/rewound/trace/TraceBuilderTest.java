package dev.rewound.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Shapes;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceBuilderTest {
    private final Random random = new Random(2);
    private final TraceBuilder builder = new TraceBuilder();

    private List<Solid> hitboxes() {
        return List.of(new Solid("one", Shapes.shape(random)), new Solid("two", Shapes.shape(random)));
    }

    /** Short decimals, which are packed, on both sides of each limit, among numbers that are not. */
    private double number() {
        double scale = Math.pow(10, random.nextInt(-3, 14));
        double value = random.nextDouble(-1.2, 1.2) * scale;
        return random.nextBoolean() ? value : Double.parseDouble(Math.round(value) + "e-" + random.nextInt(8));
    }

    private static Shot shot(String id, Ray ray, Moment view) {
        return Shot.of(
                id,
                "shooter",
                ray.start(),
                ray.end(),
                new ShotTimes(view.toMs() + 1, view.toMs(), view, null, 20, 100),
                Verdict.MISS,
                Verdict.MISS);
    }

    private static Sample standing(double timeMs) {
        return Sample.of(timeMs, new Pose(Vec3.ZERO, Quat.IDENTITY, List.of()), false, 0, 100);
    }

    @Test
    void posesComeBackInOrderWithEveryBit() {
        List<Sample> samples = IntStream.range(0, 3000)
                .mapToObj(i -> i % 50 == 7
                        ? Sample.absent(i)
                        : new Sample(
                                i,
                                new Vec3(number(), number(), number()),
                                Shapes.rotation(random),
                                i % 3 == 0 ? null : hitboxes(),
                                i % 11 == 0,
                                i % 2 == 0 ? 0.25 : Double.NaN,
                                i % 4 - 1,
                                Vec3.ONE,
                                RecordText.NONE))
                .toList();
        List<Sample> shuffled = new ArrayList<>(samples);
        Collections.shuffle(shuffled, random);
        shuffled.forEach(sample -> builder.pose("a", sample));
        builder.actor(new Actor("a", "Ann", null, List.of(), false, null, RecordText.NONE));

        PoseTrack track = builder.build().track("a");
        assertThat(IntStream.range(0, track.size()).mapToObj(track::sample).toList())
                .isEqualTo(samples);
    }

    @Test
    void aTraceDoesNotChangeWhileItsBuilderGoesOn() {
        Shot original = shot("s", Shapes.ray(random), Moment.at(5));
        Shot revised = original.withBookmark("a later record");
        builder.actor(new Actor("a", "Ann", null, List.of(), false, null, RecordText.NONE));
        builder.pose("a", standing(10));
        builder.shot(original);
        Trace earlier = builder.build();

        builder.pose("a", standing(5));
        builder.shot(revised);
        IntStream.range(0, 5000).forEach(i -> builder.shot(shot("日本" + i, Shapes.ray(random), Moment.at(i))));
        Trace later = builder.build();

        assertThat(earlier.shots()).containsExactly(original);
        assertThat(earlier.track("a").timeMs(0)).isEqualTo(10);
        assertThat(later.shots()).hasSize(5001).startsWith(revised);
        assertThat(later.track("a").timeMs(0)).isEqualTo(5);
        assertThat(later.shotRevisions()).isGreaterThan(earlier.shotRevisions());
        assertThat(builder.findShot("日本4321").timing().view()).isEqualTo(Moment.at(4321));
    }

    @Test
    void rulingOutDistantActorsChangesNoVerdict() {
        for (int actor = 0; actor < 6; actor++) {
            builder.actor(new Actor("" + actor, "", null, hitboxes(), actor == 0, null, RecordText.NONE));
            for (double timeMs = random.nextDouble(50); timeMs < 1000; timeMs += random.nextDouble(60)) {
                builder.pose(
                        "" + actor,
                        random.nextInt(8) == 0
                                ? Sample.absent(timeMs)
                                : new Sample(
                                        timeMs,
                                        Shapes.point(random, 5),
                                        Shapes.rotation(random),
                                        random.nextBoolean() ? null : hitboxes(),
                                        random.nextInt(8) == 0,
                                        0,
                                        0,
                                        Vec3.ONE,
                                        RecordText.NONE));
            }
        }
        builder.actor(new Actor("bystander", "", null, List.of(), false, null, RecordText.NONE));
        builder.pose("bystander", standing(0));
        builder.pose("bystander", standing(1050));
        Trace trace = builder.build();
        int hits = 0;
        for (int i = 0; i < 4000; i++) {
            double timeMs = random.nextDouble(1050);
            Moment view = i % 2 == 0
                    ? Moment.at(timeMs)
                    : new Moment(timeMs - random.nextDouble(90), timeMs, timeMs + random.nextDouble(90));
            Shot shot = shot("s", Ray.between(Shapes.point(random, 6), Shapes.point(random, 6)), view);
            Verdict plain =
                    Judge.judge(Ray.between(shot.start(), shot.end()), trace.figures(view), List.of(), Shape.NEVER);
            assertThat(trace.review(shot).verdict()).isEqualTo(plain);
            hits += plain.actor() == null ? 0 : 1;
        }
        assertThat(hits).isGreaterThan(200);
    }

    @Test
    void amongHundredsWhoComeAndGoJustThosePresentArePlaced() {
        for (int actor = 0; actor < 500; actor++) {
            builder.actor(new Actor("" + actor, "", null, List.of(), false, null, RecordText.NONE));
            builder.pose("" + actor, standing(actor * 10));
            builder.pose("" + actor, standing(actor * 10 + random.nextInt(400)));
        }
        Trace trace = builder.build();
        for (int timeMs = -5; timeMs < 5500; timeMs += 5) {
            Moment moment = Moment.at(timeMs);
            assertThat(trace.figures(moment))
                    .isEqualTo(trace.tracks().stream()
                            .map(track -> track.figure(moment))
                            .filter(Objects::nonNull)
                            .toList());
        }
    }

    @Test
    void deathsAndRespawnsAreReadFromThePoses() {
        builder.actor(new Actor("a", "Ann", null, List.of(), false, null, RecordText.NONE));
        List.of(standing(0), Sample.absent(10), Sample.absent(20), standing(30), standing(40))
                .forEach(sample -> builder.pose("a", sample));
        PoseTrack track = builder.build().track("a");
        assertThat(track.deathsMs()).containsExactly(10);
        assertThat(track.respawnsMs()).containsExactly(30);
    }
}
