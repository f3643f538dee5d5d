package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.link.Direction;
import dev.rewound.link.Link;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.ShotVerdict.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real match, 100 ms from its server, while the path of one player's datagrams fails and recovers. */
class DatagramPlayTest {
    private static final long LONGEST_HITCH_MICROS = 500_000;

    private final Rig rig = new Rig(1);
    private final Rig.Client other = rig.host(LobbySettings.newBuilder(), Link.NONE);
    private final Rig.Client player = rig.connect(rig.request(other.session().address()), Link.parse("rtt=100"));
    private final List<ShotResult> results = new ArrayList<>();
    private final List<JudgedShot> judged = new ArrayList<>();
    private final Gaps snapshots = new Gaps();
    private final Gaps inputs = new Gaps();

    private final class Gaps {
        long lastMicros;
        long longestMicros;

        void note() {
            longestMicros = lastMicros == 0 ? 0 : Math.max(longestMicros, rig.time.nowMicros() - lastMicros);
            lastMicros = rig.time.nowMicros();
        }

        long longest() {
            return Math.max(longestMicros, rig.time.nowMicros() - lastMicros);
        }
    }

    DatagramPlayTest() {
        player.cable().setDatagramSupport(DatagramSupport.SEALED);
        player.cable().tamper(message -> {
            if (message.hasInput()) {
                inputs.note();
            }
            return message;
        });
        player.session().addListener(new ArenaListener() {
            @Override
            public void frame(Frame frame) {
                snapshots.note();
            }
        });
        var unused = new Gunner(player, rig.random.split(), (result, drawn) -> {
            Invariants.judgedAsDrawn(result, drawn);
            results.add(result);
        });
        unused = new Gunner(other, rig.random.split(), Invariants::judgedAsDrawn);
        rig.onJudged(shot -> {
            if (shot.getShooter() == player.session().seat().getId()) {
                judged.add(shot);
            }
        });
    }

    /** The two muzzles agree only if the server simulated every command exactly once. */
    @AfterEach
    void everyShotWasJudgedOnceFromTheMuzzleThatThePlayerHad() {
        assertThat(player.session().status()).isEqualTo(Session.Status.JOINED);
        assertThat(judged.stream().map(shot -> shot.getTrigger().getId())).doesNotHaveDuplicates();
        assertThat(results.stream()
                        .filter(result -> result.answer().getReason() == Reason.NONE)
                        .map(ShotResult::judged))
                .hasSizeGreaterThan(5)
                .isSubsetOf(judged);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UP", "DOWN", "UP DOWN"})
    void playGoesOnWhenUdpIsBlockedMidMatchAndWhenItComesBack(String directions) {
        rig.run(13);
        for (int round = 0; round < 5; round++) {
            assertThat(player.session().path().datagrams()).isTrue();
            block(directions);
            rig.run(rig.random.nextDouble(1, 4));
            assertThat(player.session().path().datagrams()).isFalse();
            block("");
            rig.run(rig.random.nextDouble(1.2, 2));
        }
        assertThat(snapshots.longest())
                .isBetween(200_000L * (directions.contains("DOWN") ? 1 : 0), LONGEST_HITCH_MICROS);
        assertThat(inputs.longest()).isBetween(200_000L * (directions.contains("UP") ? 1 : 0), LONGEST_HITCH_MICROS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UP", "DOWN", "UP DOWN"})
    void thereIsNoHitchWhenUdpIsBlockedFromTheStart(String directions) {
        block(directions);
        rig.run(25);
        assertThat(player.session().path().datagrams()).isFalse();
        assertThat(snapshots.longest()).isLessThan(40_000);
    }

    @Test
    void aClientThatNeverAsksForDatagramsPlaysOnTheStream() {
        player.cable().setDatagramSupport(DatagramSupport.NO_DATAGRAMS);
        player.cable().filterDatagrams((direction, datagram) -> {
            throw new AssertionError("a datagram was sent " + direction);
        });
        rig.run(25);
        assertThat(snapshots.longest()).isLessThan(40_000);
    }

    @Test
    void datagramsFollowAClientWhosePortChanges() {
        rig.run(13);
        for (int round = 0; round < 10; round++) {
            player.cable().changePort();
            rig.run(rig.random.nextDouble(0.5, 1));
            assertThat(player.session().path().datagrams()).isTrue();
        }
        assertThat(snapshots.longest()).isLessThan(LONGEST_HITCH_MICROS);
    }

    @Test
    void everyConnectionHasKeysOfItsOwn() {
        List<DatagramKeys> keys = new ArrayList<>();
        player.cable().onKeys(keys::add);
        rig.run(15);
        for (int round = 0; round < 3; round++) {
            player.cable().cut();
            rig.run(3);
            assertThat(player.session().path().datagrams()).isTrue();
        }
        assertThat(keys.stream().flatMap(pair -> Set.of(pair.getClientKey(), pair.getServerKey()).stream()))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void fivePercentLossCostsOneSnapshotOfDelayAndNoRoundTrip() {
        player.link().setLink(Link.parse("rtt=100 loss=5"));
        rig.run(20);
        results.clear();
        rig.run(200);
        assertThat(Quantiles.percentiles()
                        .index(99)
                        .compute(results.stream().map(ShotResult::verdictMicros).toList()))
                .isLessThan(175_000);
        List<Long> ages = results.stream()
                .map(result -> result.viewAgeMicros().orElseThrow())
                .toList();
        // This player's clicks fall between frames, so the view is older than a bot's by half a frame.
        assertThat(Quantiles.median().compute(ages)).isLessThan(190_000);
        assertThat(player.session().path().lossInPercent()).isBetween(1, 10);
    }

    private void block(String directions) {
        player.cable()
                .filterDatagrams((Direction direction, byte[] datagram) -> !directions.contains(direction.name()));
    }
}
