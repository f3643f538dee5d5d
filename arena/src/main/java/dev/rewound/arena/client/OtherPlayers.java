package dev.rewound.arena.client;

import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.FrameHistory;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.View;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What a client draws of everyone but its own player, from the frames that it received. For its session's thread. */
final class OtherPlayers {
    private final FrameHistory history;
    private final int seat;
    private long tracedUpTo = -1;

    OtherPlayers(FrameHistory history, int ownSeat) {
        this.history = history;
        this.seat = ownSeat;
    }

    List<Scene.Player> at(View view) {
        Moment moment = view.moment();
        Frame frame = history.frameAt(moment.fromMs());
        if (frame == null) {
            return List.of();
        }
        List<Scene.Player> others = new ArrayList<>();
        for (Figure figure : history.figures(moment, seat)) {
            PlayerState state = Objects.requireNonNull(frame.player(Integer.parseInt(figure.actor())));
            others.add(new Scene.Player(
                    state.seat(), figure, state.pitchRadians(), state.health(), state.spawnProtected()));
        }
        return others;
    }

    /** The shots fired since the last call. */
    List<Scene.Tracer> newTracers(View view) {
        long shown = view.from();
        List<Scene.Tracer> tracers = new ArrayList<>();
        for (Frame frame : history.frames()) {
            if (frame.number() > Math.max(tracedUpTo, shown - View.MAX_SPAN) && frame.number() <= shown) {
                frame.players().stream()
                        .filter(player -> player.fired() && player.seat() != seat)
                        .forEach(player -> tracers.add(
                                new Scene.Tracer(player.seat(), Weapon.ray(player.muzzle(), player.aim()))));
            }
        }
        tracedUpTo = shown;
        return tracers;
    }
}
