package dev.rewound.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HostedBotsTest {
    @Test
    void botsWearNobodyElsesSkinWhileThereAreEnough() {
        List<Seat> people = Stream.of(Skin.SCOUT, Skin.FOX)
                .map(skin -> Seat.newBuilder().setSkin(skin.label()).build())
                .toList();
        List<Skin> ofBots = new ArrayList<>();
        while (ofBots.size() < Skin.values().length - people.size()) {
            ofBots.add(HostedBots.leastWorn(people, ofBots));
        }

        assertThat(ofBots).doesNotHaveDuplicates().doesNotContain(Skin.SCOUT, Skin.FOX);
    }
}
