package dev.rewound.ui.inspector.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.replay.MatchTrace;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.v1.Kill;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ScoresAtPlayheadTest {
    @Test
    void killsInAPartThatIsMissingStillCount() {
        MatchTrace match = new MatchTrace();
        match.header(MatchHeader.newBuilder()
                .setWorld(World.newBuilder().setUrl("Yard"))
                .setRule("exact")
                .build());
        match.actor(Seat.newBuilder().setId(1).setName("Ada").setKills(7).build());
        match.actor(Seat.newBuilder().setId(2).setName("Bo").setDeaths(7).build());
        match.frame(new Frame(
                900,
                Stream.of(1, 2)
                        .map(seat -> PlayerState.of(seat, 1, 100, Body.standingAt(0, 0), new Aim(0, 0), false))
                        .toList()));
        match.kill(Kill.newBuilder().setKiller(1).setVictim(2).build());
        Trace trace = match.trace();
        List<Lane> lanes = Lane.of(trace, List.of());

        assertThat(ScoresAtPlayhead.at(trace, lanes, 31_000, null).seats())
                .extracting(Seat::getName, Seat::getKills, Seat::getDeaths)
                .containsExactlyInAnyOrder(tuple("Ada", 8, 0), tuple("Bo", 0, 8));
    }
}
