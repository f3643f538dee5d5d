package dev.rewound.arena.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.sim.Rig;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.TravelOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
    private static final double RUN_METRES_A_SECOND = 5.4;

    private final Rig rig = new Rig(3);
    private Rig.Client runner;
    private Rig.Client watcher;

    private void enter(String map, String link) {
        runner = rig.host(LobbySettings.newBuilder().setMap(map), Link.parse(link));
        watcher = rig.joinLobbyOf(runner, Link.parse(link));
        rig.run(15);
    }

    private static Arena arena(Rig.Client client) {
        return client.arena().orElseThrow();
    }

    private static Scene frame(Rig.Client client) {
        return arena(client).frame(client.clock().nowMicros());
    }

    private void runThroughTheCentre() {
        Vec3 across = frame(runner).own().figure().position().times(-1);
        arena(runner).steer(new Controls(across, false, false, Vec3.ZERO));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rtt=0", "rtt=500", "rtt=900"})
    void movementIsSmoothOnBothScreensAndTheServerAgreesToTheMillimetre(String link) {
        enter("ClockLab", link);
        List<JudgedShot> judged = new ArrayList<>();
        rig.onJudged(judged::add);
        runThroughTheCentre();
        rig.run(1.3);
        Vec3 own = frame(runner).own().figure().position();
        Vec3 other = frame(watcher).others().get(0).figure().position();
        List<FiredShot> fired = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            arena(runner).fire(runner.clock().nowMicros()).ifPresent(fired::add);
            rig.run(0.007);
            Vec3 ownNow = frame(runner).own().figure().position();
            Vec3 otherNow = frame(watcher).others().get(0).figure().position();
            assertThat(ownNow.distanceTo(own) / 0.007).isCloseTo(RUN_METRES_A_SECOND, within(0.2));
            assertThat(otherNow.distanceTo(other) / 0.007).isCloseTo(RUN_METRES_A_SECOND, within(2.8));
            own = ownNow;
            other = otherNow;
        }
        rig.run(1);
        assertThat(judged)
                .hasSize(4)
                .map(shot -> shot.toBuilder().clearVerdict().build())
                .containsExactlyElementsOf(fired.stream().map(FiredShot::sent).toList());
    }

    @Test
    void aClientThatPausedCatchesUpOnceWithoutAFlood() {
        enter("ClockLab", "rtt=100");
        runThroughTheCentre();
        rig.run(0.5);
        Vec3 before = arena(runner).muzzle().orElseThrow();
        runner.clock().pause(5_000_000);
        rig.run(1);
        List<ClientMessage> sent = new ArrayList<>();
        runner.cable().tamper(message -> {
            sent.add(message);
            return message;
        });
        rig.run(4.1);
        assertThat(sent).hasSizeBetween(1, 5);
        assertThat(arena(runner).muzzle().orElseThrow().distanceTo(before)).isBetween(0.5, 2.0);
        rig.run(1);
        double shownSeconds = frame(runner).view().moment().timeMs() / 1000;
        assertThat((rig.time.nowMicros() - Ticks.originMicros(arena(runner).world())) / 1e6 - shownSeconds)
                .isBetween(0.05, 0.3);
        assertThat(runner.cable().dials()).isOne();
    }

    @Test
    void aStarvedClientHoldsTheNewestSnapshot() {
        enter("ClockLab", "rtt=50");
        runThroughTheCentre();
        rig.run(0.5);
        watcher.cable().cutSilently();
        rig.run(0.5);
        Scene held = frame(watcher);
        rig.run(0.5);
        assertThat(held.view().span()).isZero();
        assertThat(frame(watcher).others()).isEqualTo(held.others());
    }

    @Test
    void theInterpolationDelayFollowsTheLink() {
        enter("Arena", "rtt=50");
        List<Long> delays = new ArrayList<>();
        for (String link : List.of("rtt=50", "rtt=50 jitter=40 shape=exponential", "rtt=400")) {
            watcher.link().setLink(Link.parse(link));
            for (int i = 0; i < 100; i++) {
                rig.run(0.1);
                frame(watcher);
            }
            delays.add(arena(watcher).interpolationMicros() / 1000);
        }
        assertThat(delays.get(0)).isEqualTo(37).isEqualTo(delays.get(2));
        assertThat(delays.get(1)).isBetween(70L, 190L);
    }

    @Test
    void aShotThatCrossesTravelIsAnsweredMatchOver() {
        enter("Arena", "rtt=200");
        List<ShotResult> results = new ArrayList<>();
        runner.session().addListener(new ArenaListener() {
            @Override
            public void shotJudged(ShotResult result) {
                results.add(result);
            }
        });
        runner.session()
                .command(HostCommand.newBuilder()
                        .setTravel(TravelOrder.newBuilder().setUrl("Yard"))
                        .build());
        frame(runner);
        assertThat(arena(runner).fire(runner.clock().nowMicros())).isPresent();
        rig.run(1);
        assertThat(results).map(result -> result.answer().getReason()).containsExactly(ShotVerdict.Reason.MATCH_OVER);
        assertThat(results.get(0).verdictMicros()).isCloseTo(200_000, within(100L));
    }

    @Test
    void eightBotsEachSendThirtyInputsAndTwoShotsASecondAndGetSmallSnapshots() {
        Rig.Client first = rig.host(LobbySettings.newBuilder().setPlayersNeeded(8), Link.NONE);
        rig.drive(first);
        IntStream.range(1, 8).forEach(i -> rig.drive(rig.joinLobbyOf(first, Link.NONE)));
        rig.run(12);
        List<ClientMessage> up = new ArrayList<>();
        List<ServerMessage> down = new ArrayList<>();
        first.cable().tap(down::add);
        first.cable().tamper(message -> {
            up.add(message);
            return message;
        });
        rig.run(100);
        assertThat(up.stream().filter(ClientMessage::hasInput).count() / 100.0).isBetween(30.0, 31.5);
        assertThat(up.stream()
                                .filter(message -> message.getInput().hasTrigger())
                                .count()
                        / 100.0)
                .isCloseTo(2, within(0.1));
        assertThat(down.stream().filter(ServerMessage::hasData)).hasSize(3_000);
        assertThat(down.stream()
                        .filter(ServerMessage::hasData)
                        .mapToInt(ServerMessage::getSerializedSize)
                        .average()
                        .orElseThrow())
                .isLessThan(50);
    }
}
