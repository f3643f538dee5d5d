package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.link.Jitter;
import dev.rewound.link.Link;
import dev.rewound.link.PacketFaults;
import dev.rewound.link.SyntheticLink;
import dev.rewound.replay.MatchTrace;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.session.SessionListener;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TraceChunk;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Teams and switching with real sessions over poor links. */
class TeamPlayTest {
    private static final Link POOR =
            SyntheticLink.of(200_000, 20_000, Jitter.UNIFORM).withFaults(new PacketFaults(3, 0, 30, 10));

    private final Rig rig = new Rig(3);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyShotIsExactAndTheTraceHasTheTeams(boolean friendlyFire) {
        Rig.Client host = rig.host(
                LobbySettings.newBuilder()
                        .setTeams(2)
                        .setFriendlyFire(friendlyFire)
                        .setMatchSeconds(20)
                        .setCountdownSeconds(4),
                POOR);
        List<Rig.Client> players = List.of(
                host, rig.joinLobbyOf(host, POOR), rig.joinLobbyOf(host, Link.NONE), rig.joinLobbyOf(host, POOR));
        for (Rig.Client player : players) {
            var unused = new Gunner(player, rig.random.split(), Invariants::judgedAsDrawn);
        }
        Set<Boolean> teammateHurt = new HashSet<>();
        rig.onJudged(shot -> {
            if (shot.getVerdict().getSeat() != 0 && shot.getVerdict().getSeat() % 2 == shot.getShooter() % 2) {
                teammateHurt.add(shot.getVerdict().getDamage() > 0);
            }
        });
        MatchTrace match = new MatchTrace();
        rig.spectate(host, Link.NONE).session().addListener(new SessionListener() {
            @Override
            public void trace(TraceChunk chunk) {
                match.accept(chunk);
            }
        });
        rig.runUntil(match::finished, 40);

        assertThat(teammateHurt).contains(friendlyFire).matches(hurt -> friendlyFire || hurt.size() == 1);
        Trace trace = match.trace();
        assertThat(trace.teammates("1")).contains("3").doesNotContain("2", "4");
        assertThat(trace.track("2").actor().team()).isEqualTo("Blue");
        assertThat(trace.shots())
                .filteredOn(shot -> shot.recorded().outcome() != Outcome.REJECTED)
                .hasSizeGreaterThan(50)
                .map(shot -> new Reviewer(trace, shot).review(Rule.EXACT))
                .noneMatch(review -> review.disputed() || review.unconfirmed());
        assertThat(trace.shots())
                .filteredOn(shot -> shot.recorded().actor() != null)
                .allMatch(shot ->
                        new ShotStudy(trace, shot).sentence().contains("is a teammate, and friendly fire was off.")
                                == (!friendlyFire
                                        && trace.teammates(shot.shooter())
                                                .contains(shot.recorded().actor())));
    }

    @Test
    void switchingThereAndStraightBackSurvivesMessagesFromTheLastStay() {
        Rig.Client host =
                rig.host(LobbySettings.newBuilder().setPlayersNeeded(1).setCountdownSeconds(1), Link.NONE);
        List<Rig.Client> players = Stream.generate(() -> rig.joinLobbyOf(
                        host,
                        SyntheticLink.of(20_000, 60_000, Jitter.UNIFORM).withFaults(new PacketFaults(10, 0, 30, 10))))
                .limit(6)
                .toList();
        for (int round = 0; round < 12; round++) {
            rig.run(10);
            assertThat(players).allSatisfy(player -> {
                assertThat(player.session().failure()).isEmpty();
                assertThat(player.arena().orElseThrow().health()).isPositive();
            });
            players.forEach(player -> List.of(true, false).forEach(player.session()::setSpectating));
        }
    }
}
