package dev.rewound.ui.inspector.details;

import dev.rewound.geometry.Shape;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.export.JsonlWriter;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Timing;
import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A shot's numbers, in the game's own axes and units. What the trace does not tell is left out. */
final class ShotDetails {
    private static final int MOST_WAYPOINTS = 32;

    private final List<NamedValue> values = new ArrayList<>();
    private final Trace trace;

    private ShotDetails(Trace trace) {
        this.trace = trace;
    }

    static List<NamedValue> of(ChosenShot chosen) {
        ShotDetails details = new ShotDetails(chosen.study().trace());
        details.addIdentity(chosen);
        chosen.shot().text().ownFields().forEach(details::add);
        details.addResults(chosen);
        details.addRays(chosen.shot());
        details.addTimes(chosen.study());
        return details.values;
    }

    /** The lines as they were written. A recording has none, and gives them as an export would. */
    static String record(Shot shot) {
        return shot.text().lines().isEmpty()
                ? JsonlWriter.lines(shot).strip()
                : String.join("\n", shot.text().lines());
    }

    private void addIdentity(ChosenShot chosen) {
        TraceHeader header = trace.header();
        add("Shot", chosen.shot().id());
        add("Shooter", actor(chosen.shot().shooter()));
        add("Target", actor(chosen.target()));
        add("Weapon", chosen.shot().weapon());
        add("Axes", (header.zUp() ? "Z" : "Y") + " up, " + (header.leftHanded() ? "left" : "right") + "-handed");
        addNumber("Units per metre", header.unitsPerMeter());
    }

    private @Nullable String actor(@Nullable String id) {
        if (id == null) {
            return null;
        }
        String team = Readouts.team(trace, id);
        return id + (trace.name(id).equals(id) ? "" : ", " + trace.name(id)) + (team == null ? "" : ", team " + team);
    }

    private void addResults(ChosenShot chosen) {
        Review review = chosen.study().review();
        addResult("Client", review.client());
        addResult("Server", review.server());
        addResult("Rewound", review.verdict());
        chosen.scenes().forEach((layer, scene) -> {
            if (layer != Layer.ARRIVAL && !review.unjudged()) {
                addScene(layer == Layer.SEEN ? "Client's" : "Server's", chosen.study(), scene);
            }
        });
    }

    private void addResult(String name, @Nullable Verdict verdict) {
        if (verdict != null) {
            String hits = verdict.hits().stream()
                    .map(hit -> " " + hit.actor() + (hit.hitbox() == null ? "" : " " + hit.hitbox()))
                    .collect(Collectors.joining(","));
            add(name, verdict.outcome().label() + hits + (verdict.reason() == null ? "" : ": " + verdict.reason()));
        }
    }

    private void addScene(String side, ShotStudy study, LoggedScene scene) {
        List<Impact> impacts = study.judge().impacts(scene);
        for (int i = 0; i < impacts.size(); i++) {
            String number = impacts.size() == 1 ? "" : " " + (i + 1);
            add(side + " impact" + number, Readouts.exact(impacts.get(i).position()));
            addNumber(side + " distance" + number, impacts.get(i).distance());
        }
        Approach approach = impacts.isEmpty() ? study.approach(scene) : null;
        if (approach != null) {
            add(side + " gap", Readouts.exact(approach.gap()) + " to " + approach.hitbox());
            add(side + " nearest", Readouts.exact(approach.onRay()));
        }
    }

    private void addRays(Shot shot) {
        Trajectory client = shot.sceneTrajectory(Side.CLIENT);
        Trajectory server = shot.sceneTrajectory(Side.SERVER);
        if (client != null && server != null && !client.equals(server)) {
            addRay("Client's start", "Client's end", client);
            addRay("Server's start", "Server's end", server);
        } else {
            addRay("Start", "End", client != null ? client : server);
        }
        List<Waypoint> path = shot.path();
        for (int i = 0; i < Math.min(path.size(), MOST_WAYPOINTS); i++) {
            add(
                    "Path " + (i + 1),
                    Readouts.exact(path.get(i).position()) + " at "
                            + Readouts.exact(path.get(i).viewMs()));
        }
        addNumber("Radius", shot.radius() == 0 ? null : shot.radius());
        addNumber("Blocked at", shot.blockedAt() == Shape.NEVER ? null : shot.blockedAt());
        add("Ignores", shot.ignore().isEmpty() ? null : String.join(", ", shot.ignore()));
    }

    private void addRay(String start, String end, @Nullable Trajectory trajectory) {
        if (trajectory != null) {
            add(start, Readouts.exact(trajectory.start()));
            add(end, Readouts.exact(trajectory.end()));
        }
    }

    private void addTimes(ShotStudy study) {
        Timing timing = study.review().shot().timing();
        Moment server = study.serverMoment();
        addNumber("View, ms", timing.view() == null ? null : timing.view().timeMs());
        addNumber(study.estimated() ? "Rewound to ≈, ms" : "Rewound to, ms", server == null ? null : server.timeMs());
        addNumber("Fired, ms", timing.firedMs());
        addNumber("Received, ms", timing.receivedMs());
        addNumber("Ping, ms", timing.pingMs());
        addNumber("Interpolation, ms", timing.interpolationMs());
    }

    private void addNumber(String name, @Nullable Double value) {
        add(name, value == null ? null : Readouts.exact(value));
    }

    private void add(String name, @Nullable String value) {
        if (value != null) {
            values.add(new NamedValue(name, value));
        }
    }
}
