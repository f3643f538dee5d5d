package dev.rewound.trace.export;

import static java.util.Objects.requireNonNull;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Waypoint;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.jsonl.Key;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.RecordText.OwnField;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Timing;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the one or two lines of a shot. */
final class ShotWriter {
    private final FieldWriter out;

    ShotWriter(FieldWriter out) {
        this.out = out;
    }

    /** The client's ray, and its own fields where the server has the same ones, go on a second line. */
    void shot(Shot shot) throws IOException {
        Set<List<String>> names = new HashSet<>();
        Map<Boolean, List<OwnField>> firsts = shot.text().fields().stream()
                .collect(Collectors.partitioningBy(field -> names.add(List.of(field.parent(), field.name()))));
        List<OwnField> repeated = requireNonNull(firsts.get(false));
        Shot.ClientRay client = shot.clientRay();
        boolean twoLines = client != null || !repeated.isEmpty();
        // A scene takes its path from its own line, and a path sets that line's view.
        boolean seenApart = client != null && client.trajectory() != null;
        out.line(Key.SHOT, new RecordText(requireNonNull(firsts.get(true)), List.of()), () -> {
            out.text(Key.ID, shot.id());
            out.text(Key.SHOOTER, shot.shooter());
            trajectory(shot.start(), shot.end(), shot.path());
            timing(shot.timing(), shot.path().isEmpty());
            result(Key.CLAIMED, shot.claimed());
            result(Key.VERDICT, shot.recorded());
            out.number(Key.BLOCKED_AT, shot.blockedAt());
            out.text(Key.WEAPON, shot.weapon());
            out.text(Key.GROUP, shot.group());
            out.number(Key.RADIUS, shot.radius() == 0 ? null : shot.radius());
            out.texts(Key.IGNORE, shot.ignore());
            out.flag(Key.JUDGE, shot.judged(), true);
            out.text(Key.BOOKMARK, shot.bookmark());
            scene(Key.SEEN, seenApart ? null : shot.seen());
            scene(Key.REWOUND, shot.rewound());
        });
        Moment view = shot.timing().view();
        boolean otherView = view != null
                && !shot.path().isEmpty()
                && view.timeMs() != shot.path().get(0).viewMs();
        if (twoLines || otherView) {
            List<OwnField> inScene = shot.text().fields().stream()
                    .filter(field -> seenApart && field.parent().startsWith("/shot/seen"))
                    .toList();
            out.line(
                    Key.SHOT,
                    new RecordText(
                            Stream.concat(repeated.stream(), inScene.stream()).toList(), List.of()),
                    () -> {
                        out.text(Key.ID, shot.id());
                        out.text(Key.SHOOTER, shot.shooter());
                        Trajectory own = client == null ? null : client.trajectory();
                        if (own != null) {
                            trajectory(own.start(), own.end(), own.path());
                        }
                        view(own != null && own.isPath() ? null : view);
                        out.number(Key.BLOCKED_AT, client == null ? null : client.blockedAt());
                        scene(Key.SEEN, seenApart ? shot.seen() : null);
                    });
        }
    }

    private void trajectory(@Nullable Vec3 start, @Nullable Vec3 end, List<Waypoint> path) throws IOException {
        if (path.isEmpty()) {
            out.vector(Key.START, start);
            out.vector(Key.END, end);
            return;
        }
        out.list(Key.PATH, () -> {
            for (Waypoint point : path) {
                out.object(() -> {
                    out.vector(Key.POSITION, point.position());
                    out.number(Key.VIEW_MS, point.viewMs());
                });
            }
        });
    }

    private void timing(Timing timing, boolean withView) throws IOException {
        out.number(Key.RECEIVED_MS, timing.receivedMs());
        out.number(Key.NEWEST_MS, timing.newestMs());
        view(withView ? timing.view() : null);
        out.number(Key.FIRED_MS, timing.firedMs());
        out.number(Key.PING_MS, timing.pingMs());
        out.number(Key.INTERPOLATION_MS, timing.interpolationMs());
    }

    private void view(@Nullable Moment view) throws IOException {
        if (view != null) {
            out.number(Key.VIEW_MS, view.timeMs());
            if (view.fromMs() != view.toMs()) {
                out.number(Key.VIEW_FROM_MS, view.fromMs());
                out.number(Key.VIEW_TO_MS, view.toMs());
            }
        }
    }

    private void result(Key key, @Nullable Verdict verdict) throws IOException {
        if (verdict != null) {
            out.object(key, () -> {
                out.text(Key.OUTCOME, key == Key.VERDICT ? verdict.outcome().label() : null);
                out.text(Key.ACTOR, verdict.actor());
                out.text(Key.HITBOX, verdict.hitbox());
                out.text(Key.REASON, verdict.reason());
                if (!verdict.more().isEmpty()) {
                    out.list(Key.MORE, () -> {
                        for (Verdict hit : verdict.more()) {
                            out.object(() -> {
                                out.text(Key.ACTOR, hit.actor());
                                out.text(Key.HITBOX, hit.hitbox());
                            });
                        }
                    });
                }
            });
        }
    }

    private void scene(Key key, @Nullable LoggedScene scene) throws IOException {
        if (scene != null) {
            out.object(key, () -> {
                out.vector(Key.START, scene.start());
                out.vector(Key.END, scene.end());
                out.list(Key.HITBOXES, () -> {
                    for (Figure figure : scene.figures()) {
                        out.solids(figure.actor(), figure.hitboxes());
                    }
                });
            });
        }
    }
}
