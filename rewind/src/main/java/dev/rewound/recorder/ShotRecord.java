package dev.rewound.recorder;

import dev.rewound.geometry.Vec3;
import java.util.List;

/** What one side knows of a shot. The client and the server give it the same id and shooter. */
public final class ShotRecord extends TraceRecord<ShotRecord> {
    /** Where a projectile is, and the time at which its shooter sees the targets then. */
    public record PathPoint(Vec3 position, double viewMs) {}

    public ShotRecord(String id, String shooter) {
        super("shot");
        set("id", id).set("shooter", shooter);
    }

    public ShotRecord ray(Vec3 start, Vec3 end) {
        return set("start", start).set("end", end);
    }

    /** In place of a ray and a view time, for projectiles, ricochets and swings. */
    public ShotRecord path(List<PathPoint> points) {
        return setList("path", points);
    }

    /** Sweeps a sphere instead of a point. */
    public ShotRecord radius(double radius) {
        return set("radius", radius);
    }

    /** The ids of actors and the names of obstacles that it passes through. */
    public ShotRecord ignore(List<String> names) {
        return setList("ignore", names);
    }

    /** The distance at which the game's own ray met a level that is not recorded. */
    public ShotRecord blockedAt(double distance) {
        return set("blockedAt", distance);
    }

    /** When it arrived at the server. */
    public ShotRecord receivedMs(double ms) {
        return set("receivedMs", ms);
    }

    /** The server time at which the shooter saw the others. */
    public ShotRecord viewMs(double ms) {
        return set("viewMs", ms);
    }

    /** The times of the two poses that the shooter blended, where they were not neighbours. */
    public ShotRecord viewBetweenMs(double fromMs, double toMs) {
        return set("viewFromMs", fromMs).set("viewToMs", toMs);
    }

    public ShotRecord firedMs(double ms) {
        return set("firedMs", ms);
    }

    public ShotRecord newestMs(double ms) {
        return set("newestMs", ms);
    }

    public ShotRecord pingMs(double ms) {
        return set("pingMs", ms);
    }

    public ShotRecord interpolationMs(double ms) {
        return set("interpolationMs", ms);
    }

    public ShotRecord weapon(String label) {
        return set("weapon", label);
    }

    /** The label that the pellets of one blast share. */
    public ShotRecord group(String label) {
        return set("group", label);
    }

    /** Bookmarks it in the inspector, as when a tester presses a key. The note may be empty. */
    public ShotRecord bookmark(String note) {
        return set("bookmark", note);
    }

    /** Shows the shot without judging it. */
    public ShotRecord unjudged() {
        return set("judge", false);
    }

    /** The client's result. */
    public ShotRecord claimed(RecordedResult result) {
        return set("claimed", result);
    }

    /** The server's result. */
    public ShotRecord verdict(RecordedResult result) {
        return set("verdict", result);
    }

    /** What the client drew. */
    public ShotRecord seen(ShotScene scene) {
        return set("seen", scene.fields());
    }

    /** What the server tested. */
    public ShotRecord rewound(ShotScene scene) {
        return set("rewound", scene.fields());
    }
}
