package dev.rewound.report.html;

import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.model.Clearance;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Stretched;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a shot as its shooter looks along it: the target in each side's scene, and where each side's ray passes. */
final class ShotPicture {
    private static final double WIDTH = 300;
    private static final double HEIGHT = 260;
    private static final double MARGIN = 26;

    /** A target further than this from the ray, in metres, is left outside the picture. */
    private static final double WIDEST = 3;

    private final ShotStudy study;
    private final LoggedScene seen;
    private final @Nullable LoggedScene rewound;
    private final boolean showsSeen;
    private final Markup svg;
    private final double metre;
    private final Vec3 origin;
    private final Vec3 forward;
    private final Vec3 right;
    private final Vec3 up;
    private double scale;
    private double middleX;
    private double middleY;

    ShotPicture(ShotStudy study, Markup svg) {
        this.study = study;
        this.seen = study.seen();
        this.rewound = study.rewound();
        // A shot with only the server's scene is judged on that one, but nobody is known to have seen it.
        this.showsSeen = seen.side() == Side.CLIENT;
        this.svg = svg;
        this.metre = Scale.metre(study.trace());
        Approach approach = study.approach(seen);
        this.origin = approach == null ? seen.end() : approach.onRay();
        this.forward = nearestRay(seen).direction();
        Vec3 horizontal = forward.cross(Scale.up(study.trace()));
        Vec3 across = (horizontal.length() < 1e-6 ? new Vec3(1, 0, 0) : horizontal).unit();
        this.right = across.times(study.trace().header().leftHanded() ? -1 : 1);
        this.up = across.cross(forward);
    }

    private Ray nearestRay(LoggedScene scene) {
        return scene.trajectory().legs().stream()
                .map(Trajectory.Leg::ray)
                .min(Comparator.comparingDouble(ray -> ray.distanceTo(origin)))
                .orElseThrow();
    }

    void draw() {
        frame();
        svg.add(
                "<svg viewBox=\"0 0 300 260\" role=\"img\" aria-label=\"The target as the shooter and the server had it\">");
        if (rewound != null) {
            scene(rewound, "server");
        }
        if (showsSeen) {
            scene(seen, "client");
        }
        if (rewound != null && nearestRay(rewound).distanceTo(origin) > 0.005 * metre) {
            Ray ray = nearestRay(rewound);
            crosshair(ray.at(ray.along(origin)), "ray server-ray");
        }
        crosshair(origin, "ray");
        double length = scale * metre > 150 ? 0.25 : 0.5;
        svg.add("<path class=\"ruler\" d=\"M10 246v4h%.1fv-4\"></path>", length * metre * scale);
        svg.add("<text x=\"10\" y=\"240\">%s</text>", Words.metres(length));
        legend();
        svg.add("</svg>");
    }

    private void legend() {
        if (showsSeen) {
            String name = study.review().unconfirmed() ? "In the trace" : "Shooter saw";
            svg.add("<text class=\"client\" x=\"10\" y=\"17\">%s</text>", name);
        }
        if (rewound != null) {
            String name = study.estimated() ? "Server, as modelled" : "Server";
            svg.add("<text class=\"server\" x=\"290\" y=\"17\" text-anchor=\"end\">%s</text>", name);
        }
    }

    /** Fits the ray and the target, in both scenes, into the picture. */
    private void frame() {
        List<Shape> shapes = Stream.of(seen, rewound)
                .filter(Objects::nonNull)
                .flatMap(scene -> scene.figures().stream())
                .filter(figure -> figure.actor().equals(study.target()))
                .flatMap(figure -> figure.hitboxes().stream().map(Solid::shape))
                .filter(shape -> Math.abs(shape.center().minus(origin).dot(right)) < WIDEST * metre)
                .toList();
        double toRight = reach(shapes, right);
        double toLeft = reach(shapes, right.times(-1));
        double above = reach(shapes, up);
        double below = reach(shapes, up.times(-1));
        scale = Math.min((WIDTH - 2 * MARGIN) / (toRight + toLeft), (HEIGHT - 2 * MARGIN) / (above + below));
        middleX = (toRight - toLeft) / 2;
        middleY = (above - below) / 2;
    }

    /** How far the shapes reach from the ray in one direction. */
    private double reach(List<Shape> shapes, Vec3 direction) {
        return shapes.stream()
                .mapToDouble(shape -> shape.center().minus(origin).dot(direction) + shape.extent())
                .reduce(0.3 * metre, Math::max);
    }

    /** Draws the target, and whoever or whatever else is near the ray in front of it. */
    private void scene(LoggedScene scene, String side) {
        Verdict verdict = study.judge().verdict(scene);
        Ray ray = nearestRay(scene);
        for (Figure figure : scene.figures()) {
            boolean inTheWay = figure.hitboxes().stream()
                    .map(Solid::shape)
                    .anyMatch(shape -> Clearance.between(ray, shape) < (figure.cover() ? metre : 0)
                            && shape.center().minus(origin).dot(forward) < 0
                            && ray.along(shape.center()) > 0);
            if (figure.actor().equals(study.target()) || figure.actor().equals(verdict.actor()) || inTheWay) {
                svg.add("<g class=\"%s %s\">", side, figure.cover() ? "cover" : "body");
                figure.hitboxes().forEach(hitbox -> shape(hitbox.shape()));
                svg.add("</g><g class=\"%s struck\">", side);
                figure.hitboxes().stream()
                        .filter(hitbox -> verdict.isHitOn(figure.actor(), hitbox.name()))
                        .forEach(hitbox -> shape(hitbox.shape()));
                svg.add("</g>");
            }
        }
    }

    private void shape(Shape shape) {
        if (shape instanceof Stretched stretched) {
            shape(stretched.roughly());
        } else if (shape instanceof Box box) {
            for (int[] face :
                    new int[][] {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}) {
                String points = Arrays.stream(face)
                        .mapToObj(corner -> point(box.corner(corner)))
                        .collect(Collectors.joining(" "));
                svg.add("<polygon points=\"%s\"></polygon>", points);
            }
        } else {
            Capsule capsule = shape instanceof Capsule given
                    ? given
                    : new Capsule(shape.center(), shape.center(), shape.extent());
            double width = 2 * capsule.radius() * scale;
            svg.add("<path d=\"M%sL%s\" stroke-width=\"%.1f\"></path>", point(capsule.a()), point(capsule.b()), width);
        }
    }

    private void crosshair(Vec3 at, String style) {
        svg.add("<path class=\"%s\" d=\"M%sm-10 0h7m6 0h7m-10 -10v7m0 6v7\"></path>", style, point(at));
    }

    private String point(Vec3 world) {
        Vec3 offset = world.minus(origin);
        return String.format(
                Locale.ROOT,
                "%.1f,%.1f",
                WIDTH / 2 + (offset.dot(right) - middleX) * scale,
                HEIGHT / 2 - (offset.dot(up) - middleY) * scale);
    }
}
