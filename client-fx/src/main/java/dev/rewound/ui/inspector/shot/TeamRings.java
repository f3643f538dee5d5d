package dev.rewound.ui.inspector.shot;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.ui.stage.scene.ColorRole;
import java.util.HashMap;
import java.util.Map;

/** The colour of the ring under each member of a team. */
public final class TeamRings {
    private static final ImmutableMap<String, ColorRole> NAMED =
            ImmutableMap.of("red", ColorRole.DANGER, "blue", ColorRole.ACCENT, "green", ColorRole.SUCCESS);
    private static final ImmutableList<ColorRole> IN_TURN =
            ImmutableList.of(ColorRole.ACCENT, ColorRole.SUCCESS, ColorRole.VIOLET, ColorRole.DANGER, ColorRole.TEXT);

    private TeamRings() {}

    /** By team. One that is named after a colour gets it, and the others take theirs in order of appearance. */
    public static Map<String, ColorRole> of(Trace trace) {
        Map<String, ColorRole> colors = new HashMap<>();
        for (PoseTrack track : trace.tracks()) {
            String team = track.actor().team();
            if (team != null) {
                colors.putIfAbsent(
                        team, NAMED.getOrDefault(Ascii.toLowerCase(team), IN_TURN.get(colors.size() % IN_TURN.size())));
            }
        }
        return colors;
    }
}
