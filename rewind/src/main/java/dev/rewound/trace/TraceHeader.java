package dev.rewound.trace;

import dev.rewound.rewind.Cadence;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.record.RecordText;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a whole trace. Axes and units change only how it is drawn and described.
 *
 * @param maxRewindMs infinite where the trace names no limit
 * @param snapshotMs 0 where the trace does not say
 * @param snapshotOriginMs the time of any one snapshot; without it, the first pose is taken for one
 * @param match the id that the game gave the match
 * @param teammates what a shooter's teammate does to the shot
 * @param ownMatch whether it was played in Rewound itself, and not in another game
 * @param rule the rule that the server rewound by, which only Rewound's own records
 */
public record TraceHeader(
        @Nullable String game,
        @Nullable String map,
        boolean zUp,
        boolean leftHanded,
        double unitsPerMeter,
        double maxRewindMs,
        @Nullable Double interpolationMs,
        double snapshotMs,
        @Nullable Double snapshotOriginMs,
        boolean ownMatch,
        @Nullable Rule rule,
        @Nullable String match,
        Contact teammates,
        RecordText text) {
    /** The version of the trace format. */
    public static final int VERSION = 1;

    /** Y up, right-handed, in metres, and nothing else known. */
    public static final TraceHeader DEFAULT = new TraceHeader(
            null,
            null,
            false,
            false,
            1,
            Double.POSITIVE_INFINITY,
            null,
            0,
            null,
            false,
            null,
            null,
            Contact.HIT,
            RecordText.NONE);

    public static TraceHeader ofMatch(String map, Rule rule, Cadence cadence) {
        return new TraceHeader(
                "Rewound",
                map,
                false,
                false,
                1,
                cadence.maxRewindMs(),
                null,
                cadence.snapshotMs(),
                cadence.originMs(),
                true,
                rule,
                null,
                Contact.HIT,
                RecordText.NONE);
    }

    public TraceHeader withSnapshotOriginMs(double originMs) {
        return new TraceHeader(
                game,
                map,
                zUp,
                leftHanded,
                unitsPerMeter,
                maxRewindMs,
                interpolationMs,
                snapshotMs,
                originMs,
                ownMatch,
                rule,
                match,
                teammates,
                text);
    }
}
