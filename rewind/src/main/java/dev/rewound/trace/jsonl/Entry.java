package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Solid;
import dev.rewound.trace.Actor;
import dev.rewound.trace.Sample;
import dev.rewound.trace.Shot;
import dev.rewound.trace.TraceEvent;
import java.util.Map;

/** What one line says. */
sealed interface Entry {
    /** Only the fields that the line gives, since the headers of several files are merged. */
    record OfHeader(Map<Key, Object> fields) implements Entry {}

    record OfObstacle(Solid obstacle) implements Entry {}

    record OfActor(Actor actor) implements Entry {}

    record OfPose(String actor, Sample sample) implements Entry {}

    record OfShot(Shot shot) implements Entry {}

    record OfKill(TraceEvent.Kill kill) implements Entry {}
}
