package dev.rewound.ui.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.TimerNames;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.World;
import org.junit.jupiter.api.Test;

class LobbyFactsTest {
    @Test
    void aPausedMatchSaysSoAndKeepsItsLengthWhenTheRulesChange() {
        LobbyState lobby = LobbyState.newBuilder()
                .setCode("ABCDEF")
                .setPhase(LobbyState.Phase.PLAYING)
                .setWorld(World.newBuilder().setUrl("Yard"))
                .setSettings(ArenaGame.DEFAULTS.toBuilder().setMatchSeconds(30))
                .addTimers(TimerState.newBuilder()
                        .setName(TimerNames.MATCH)
                        .setStatus(TimerState.Status.PAUSED)
                        .setDurationMicros(300_000_000))
                .build();
        LobbyFacts facts = new LobbyFacts(lobby, Seat.getDefaultInstance(), false);

        assertThat(facts.headline()).isEqualTo("The match is paused");
        assertThat(facts.summary()).startsWith("Yard  ·  5:00");
    }
}
