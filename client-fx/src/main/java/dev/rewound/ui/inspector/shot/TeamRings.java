package dev.rewound.ui.inspector.shot;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.rewound.protocol.Team;
import dev.rewound.trace.Trace;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.stage.scene.ColorRole;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The colour of the ring under each member of a team. */
public final class TeamRings {

    private static final ImmutableList<ColorRole> IN_TURN =
            ImmutableList.of(ColorRole.ACCENT, ColorRole.SUCCESS, ColorRole.VIOLET, ColorRole.DANGER, ColorRole.TEXT);

    private TeamRings() {}

    /** By team. One that is named after a colour gets it, and the others take those that are left, in order of appearance. */
    public static Map<String, ColorRole> of(Trace trace) {
        List<String> teams = trace.tracks().stream()
                .map(track -> track.actor().team())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<String, ColorRole> colors = new HashMap<>();
        teams.forEach(team -> Team.named(team).ifPresent(named -> colors.put(team, MatchProps.color(named))));
        Iterator<ColorRole> unused = Iterators.cycle(
                IN_TURN.stream().filter(color -> !colors.containsValue(color)).toList());
        teams.forEach(team -> colors.computeIfAbsent(team, unnamed -> unused.next()));
        return colors;
    }
}
