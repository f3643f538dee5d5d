package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** {@code -Drewound.seeds=N} runs more seeds, and {@code -Drewound.seed=N} starts from that one. */
class SimulationTest {
    private static final int SECONDS = 90;

    @Test
    void theInvariantsHoldWhateverTheMembersDo() {
        long first = Long.getLong("rewound.seed", 1);
        List<Simulation.Result> results = LongStream.range(first, first + Long.getLong("rewound.seeds", 12))
                .mapToObj(seed -> Simulation.run(seed, SECONDS))
                .toList();
        assertThat(results)
                .anyMatch(result -> result.wounds() > 20 && result.timerReadings() > 20 && result.generations() > 3)
                .anyMatch(result -> result.teamLines() > 3 && result.switches() > 3 && result.sparedTeammates() > 3);
    }

    @Test
    void aSeedReplaysByteForByte() {
        assertThat(Simulation.run(7, 30)).isEqualTo(Simulation.run(7, 30)).isNotEqualTo(Simulation.run(8, 30));
    }
}
