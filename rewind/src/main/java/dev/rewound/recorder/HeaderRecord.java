package dev.rewound.recorder;

import java.util.Locale;

/** What a trace says about its game. By default Y is up, the axes are right-handed and the unit is the metre. */
public final class HeaderRecord extends TraceRecord<HeaderRecord> {
    /** What a shooter's teammate does to a shot. */
    public enum Teammates {
        HIT,
        PASS,
        BLOCK
    }

    public HeaderRecord() {
        super("header");
        set("version", 1);
    }

    public HeaderRecord game(String label) {
        return set("game", label);
    }

    /** The id that the server's and the clients' files of one match share. */
    public HeaderRecord match(String id) {
        return set("match", id);
    }

    public HeaderRecord axes(boolean zUp, boolean leftHanded, double unitsPerMeter) {
        return set("up", zUp ? "Z" : "Y").set("leftHanded", leftHanded).set("unitsPerMeter", unitsPerMeter);
    }

    public HeaderRecord maxRewindMs(double ms) {
        return set("maxRewindMs", ms);
    }

    public HeaderRecord interpolationMs(double ms) {
        return set("interpolationMs", ms);
    }

    public HeaderRecord snapshotMs(double ms) {
        return set("snapshotMs", ms);
    }

    public HeaderRecord snapshotOriginMs(double ms) {
        return set("snapshotOriginMs", ms);
    }

    public HeaderRecord teammates(Teammates effect) {
        return set("teammates", effect.name().toLowerCase(Locale.ROOT));
    }
}
