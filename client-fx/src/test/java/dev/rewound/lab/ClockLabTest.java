package dev.rewound.lab;

import static dev.rewound.lab.LabStation.ANCHOR;
import static dev.rewound.lab.LabStation.BROADCAST;
import static dev.rewound.lab.LabStation.EVERY_TICK;
import static dev.rewound.lab.LabStation.RESYNC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.session.SessionListener;
import dev.rewound.sim.Rig;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.TravelOrder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClockLabTest {
    private final Rig rig = new Rig(1);
    private final Rig.Client host = rig.host(LobbySettings.newBuilder(), LinkProfile.LAN.link());
    private final Rig.Client far = rig.joinLobbyOf(host, LinkProfile.HALF_SECOND.link());
    private final List<Refusal> refusals = new ArrayList<>();

    @BeforeEach
    void enter() {
        host.session().addListener(new SessionListener() {
            @Override
            public void refused(Refusal refusal) {
                refusals.add(refusal);
            }
        });
        travel("ClockLab");
    }

    @Test
    void theAnchorIsRightForNothingWhileTheOthersPayToBeWrong() {
        rig.run(10);
        assertThat(read(far, EVERY_TICK).errorMillis()).isBetween(235.0, 300.0);
        assertThat(read(far, BROADCAST).errorMillis()).isBetween(235.0, 365.0);
        assertThat(Math.abs(read(far, RESYNC).errorMillis())).isBetween(0.001, 11.0);
        long start = far.session().lobby().getWorld().getStartMicros();
        assertThat(read(far, ANCHOR).remainingMicros())
                .isCloseTo(start + 100_000_000 - rig.time.nowMicros(), within(2_000L));

        assertThat(read(far, EVERY_TICK).bytesPerSecond()).isCloseTo(30 * 23, within(25.0));
        assertThat(read(far, BROADCAST).bytesPerSecond()).isCloseTo(10 * 25, within(15.0));
        assertThat(read(far, RESYNC).bytesPerSecond()).isBetween(15.0, 60.0);
        assertThat(read(far, ANCHOR).bytesPerSecond()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aPlayerAtAClockPausesResumesAndResetsItForEveryone(LabStation station) {
        walkTo(station);
        lab(host).togglePause(station);
        rig.run(3);
        long held = read(host, station).remainingMicros();
        rig.run(5);
        assertThat(lab(far).clocks())
                .filteredOn(LabClock::paused)
                .map(LabClock::station)
                .containsExactly(station);
        assertThat(read(far, station).remainingMicros()).isEqualTo(held).isLessThan(100_000_000);

        lab(host).togglePause(station);
        rig.run(3);
        assertThat(read(far, station).remainingMicros()).isCloseTo(held - 3_000_000, within(370_000L));

        lab(host).reset(station);
        rig.run(2);
        assertThat(read(far, station).remainingMicros()).isCloseTo(98_000_000, within(370_000L));
        assertThat(refusals).isEmpty();
    }

    @Test
    void theServerRefusesAPlayerWhoIsTooFarAway() {
        walkTo(EVERY_TICK);
        lab(host).togglePause(BROADCAST);
        rig.run(1);
        assertThat(refusals).map(Refusal::getText).containsExactly("Stand closer to the clock to work it.");
        assertThat(lab(host).clocks()).noneMatch(LabClock::paused);
    }

    @Test
    void aPlayerWorksTheClocksTwiceASecondAtMost() {
        walkTo(ANCHOR);
        for (int i = 0; i < 3; i++) {
            lab(host).reset(ANCHOR);
        }
        rig.run(1);
        assertThat(refusals).map(Refusal::getReason).containsExactly(Refusal.Reason.LIMIT);
    }

    @Test
    void aLateJoinerAndAReconnectedPlayerSeeThePausedClock() {
        walkTo(RESYNC);
        lab(host).togglePause(RESYNC);
        far.cable().cut();
        Rig.Client late = rig.joinLobbyOf(host, Link.NONE);
        rig.run(5);
        assertThat(List.of(read(late, RESYNC), read(far, RESYNC))).allSatisfy(clock -> {
            assertThat(clock.paused()).isTrue();
            assertThat(clock.remainingMicros()).isEqualTo(read(host, RESYNC).remainingMicros());
        });
    }

    @Test
    void mapOptionsSetEveryClockOrOneAndEachStopsAtZero() {
        travel("ClockLab?Duration=3?Prefix=Left:?anchorprefix=Exact");
        rig.run(5);
        assertThat(lab(far).clocks())
                .map(LabClock::text)
                .containsExactly("Left: 0.00", "Left: 0.00", "Left: 0.00", "Exact 0.00");
        travel("?ResyncDuration=60");
        assertThat(read(far, RESYNC).remainingMicros()).isGreaterThan(58_000_000);
        assertThat(read(far, ANCHOR).remainingMicros()).isLessThan(3_000_000);
    }

    @ParameterizedTest
    @CsvSource({
        "Duration=soon, whole number",
        "TickDuration=0, from 1 to",
        "Prefix=abcdefghijklmnopqrstuvwxyz, at most 24"
    })
    void aBadOptionIsRefusedAndNobodyTravels(String option, String sentence) {
        ClockLab before = lab(far);
        travel("ClockLab?" + option);
        assertThat(refusals)
                .singleElement()
                .satisfies(refusal -> assertThat(refusal.getText()).contains(sentence));
        assertThat(lab(far)).isSameAs(before);
    }

    @Test
    void nothingOfTheLabFollowsToTheNextMap() {
        travel("Arena");
        far.cable().tap(message -> assertThat(message.hasLab()).isFalse());
        rig.run(3);
        assertThat(far.clockLab()).isEmpty();
    }

    private void travel(String url) {
        host.session()
                .command(HostCommand.newBuilder()
                        .setTravel(TravelOrder.newBuilder().setUrl(url))
                        .build());
        rig.run(2);
    }

    private void walkTo(LabStation station) {
        Arena arena = host.arena().orElseThrow();
        rig.runUntil(
                () -> {
                    Vec3 at =
                            arena.frame(host.clock().nowMicros()).own().figure().position();
                    arena.steer(new Controls(station.position().minus(at), false, false, Vec3.ZERO));
                    return at.distanceTo(station.position()) < 1;
                },
                20);
        arena.steer(Controls.IDLE);
        rig.run(0.5);
        Vec3 stood = arena.frame(host.clock().nowMicros()).own().figure().position();
        assertThat(lab(host).nearest(stood)).map(LabClock::station).contains(station);
    }

    private static LabClock read(Rig.Client client, LabStation station) {
        client.session().advance(client.clock().nowMicros());
        return lab(client).clocks().get(station.index());
    }

    private static ClockLab lab(Rig.Client client) {
        return client.clockLab().orElseThrow();
    }
}
