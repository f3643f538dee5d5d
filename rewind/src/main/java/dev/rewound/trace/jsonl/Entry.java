package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Shape;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one line says. */
sealed interface Entry {
    /** Only the fields that the line gives, since the headers of a match's parts are merged. */
    record OfHeader(Map<Key, Object> fields) implements Entry {}

    /** It has either a shape or a mesh. */
    record OfObstacle(
            String name, @Nullable Shape shape, @Nullable MeshRecord mesh) implements Entry {}

    record OfActor(Actor actor) implements Entry {}

    record OfPose(String actor, Sample sample) implements Entry {}

    record OfShot(Shot shot) implements Entry {}

    record OfKill(TraceEvent.Kill kill) implements Entry {}

    /** A record of a kind that only the game knows. */
    record Other() implements Entry {}

    /** A record that breaks off, and is left out. */
    record CutOff() implements Entry {}
}
