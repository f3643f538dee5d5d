package dev.rewound.diagnosis.finding;

import java.util.Locale;
import java.util.Optional;

/** What can be wrong with a game's hit detection, or with its trace. */
public enum Cause {
    REWIND_AMOUNT(
            "Wrong rewind time",
            "Send the time that the client drew with each shot, and rewind every target to exactly that time."
                    + " Look at where the server works the time out, at the length of its history, and at code paths"
                    + " that skip the rewind."),
    WHOLE_TICKS(
            "Rewind to whole ticks",
            "The history is probably looked up by tick number. Send the fraction between the two ticks too, and blend"
                    + " the two records as the client does."),
    ANIMATION_NOT_REWOUND(
            "Animation not rewound",
            "The history probably holds only each actor's root transform. Record every hitbox, or the animation state,"
                    + " and set up the bones again after rewinding."),
    ROTATION_NOT_REWOUND(
            "Facing not rewound",
            "The history probably holds positions only. Record the rotation too, and blend it along the shortest arc."),
    COVER_NOT_REWOUND(
            "Cover not rewound",
            "Only characters are probably registered for lag compensation. Keep a history for everything that moves"
                    + " and blocks shots."),
    HITBOX_SIZE(
            "Hitboxes of another size",
            "Client and server probably load different collision assets or apply a scale differently, or only one of"
                    + " them gives the shot a thickness."),
    HITBOX_OFFSET(
            "Hitboxes shifted",
            "The two sides probably disagree on an actor's origin, such as its feet against its middle, or only one of"
                    + " them applies the offset of a mesh or a bone."),
    MUZZLE(
            "Different muzzle",
            "One side probably fires from the camera and the other from the weapon, or from where it has the shooter."
                    + " Send the ray with the shot, check that it is plausible, and test that ray."),
    STALE_LIFE(
            "History across a respawn",
            "Mark deaths, respawns and teleports in the history. Never blend across a mark, and hold the earlier pose"
                    + " until it."),
    CLIENT_VIEW(
            "Wrong view time from the client",
            "The time is probably read at another point of the frame than the one that placed the other players."
                    + " Keep the time that the last frame was drawn with, and send that."),
    SCENE_NOT_TESTED(
            "Logged scene not tested",
            "Physics bodies probably follow their nodes only at the next physics step. Push the transforms to the"
                    + " physics engine after rewinding and before casting the ray."),
    NEVER_ARRIVED(
            "Shots never arrived",
            "The fire message is probably sent unreliably, or the server drops it without a record, as for its rate of"
                    + " fire or ammunition. Resend it until it is acknowledged, and log refusals as rejected."),
    TRACE_INCOMPLETE("Trace incomplete", "This is no fault of the game: its client and server agree on these shots."),
    /** No fault, so reports for scripts list it under the label of the disputes that no fault explains. */
    REFUSED(
            "Refused by the game's rules",
            "A refusal is the server's own decision, and no fault in hit detection. Change the rule only if such shots"
                    + " should count."),
    UNKNOWN("No known fault", "");

    private final String title;
    private final String advice;

    Cause(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    /** The word used in reports, such as {@code rewind-amount}. */
    public String label() {
        return this == REFUSED
                ? UNKNOWN.label()
                : name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The label to show beside the title. A refusal has none, since it is not unknown to a reader. */
    public Optional<String> shownLabel() {
        return this == REFUSED ? Optional.empty() : Optional.of(label());
    }

    /** Whether it names something that is wrong. */
    public boolean named() {
        return this != REFUSED && this != UNKNOWN;
    }

    /** Whether it is about the time at which whole bodies are placed. */
    public boolean ofTime() {
        return this == REWIND_AMOUNT || this == WHOLE_TICKS || this == CLIENT_VIEW;
    }

    /** A few words for a heading. */
    public String title() {
        return title;
    }

    /** What usually causes it in code, and the usual fix. */
    public String advice() {
        return advice;
    }
}
