package dev.rewound.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.link.LinkProfile;
import dev.rewound.sim.Rig;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerState.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One named timer, seen by a near and a far member through the real server. */
class SharedTimerTest {
    private final Rig rig = new Rig(1);
    private final Rig.Client near = rig.host(LobbySettings.newBuilder().setPlayersNeeded(3), LinkProfile.LAN.link());
    private final Rig.Client far = rig.joinLobbyOf(near, LinkProfile.HALF_SECOND.link());
    private final SyncedTimer nearTimer = near.session().timer("round");
    private final SyncedTimer farTimer = far.session().timer("round");

    @Test
    void aRunningTimerSendsZeroBytes() {
        nearTimer.start(Duration.ofMinutes(2));
        rig.run(1);
        List<ClientMessage> up = new ArrayList<>();
        List<ServerMessage> down = new ArrayList<>();
        far.cable().tap(down::add);
        far.cable().tamper(message -> {
            up.add(message);
            return message;
        });
        rig.run(60);
        assertThat(farTimer.elapsedSeconds()).isCloseTo(61, within(0.3));
        assertThat(up).isNotEmpty().allMatch(ClientMessage::hasPing);
        assertThat(down)
                .isNotEmpty()
                .allMatch(message -> message.hasPong() || message.getEvent().hasPings());
    }

    @Test
    void bothHearItCompleteTogetherWhateverTheirPing() {
        List<Long> completions = new ArrayList<>();
        TimerListener listener = new TimerListener() {
            @Override
            public void completed(SyncedTimer timer) {
                completions.add(rig.time.nowMicros());
            }
        };
        nearTimer.addListener(listener);
        farTimer.addListener(listener);
        farTimer.start(Duration.ofSeconds(12));
        rig.run(1);
        long end = nearTimer.state().getStartMicros() + 12_000_000;
        rig.run(15);
        assertThat(completions).hasSize(2).allSatisfy(at -> assertThat(at).isCloseTo(end, within(1_000L)));
    }

    @Test
    void bothReadTheSameAfterAPauseAndAfterAStop() {
        nearTimer.start(Duration.ZERO);
        rig.run(3);
        farTimer.pause();
        rig.run(2);
        assertThat(farTimer.elapsedMillis())
                .isEqualTo(nearTimer.elapsedMillis())
                .isBetween(3_230L, 3_270L);
        nearTimer.resume();
        rig.run(1);
        nearTimer.stop();
        rig.run(2);
        assertThat(farTimer.status()).isEqualTo(Status.STOPPED);
        assertThat(farTimer.elapsedMillis())
                .isEqualTo(nearTimer.elapsedMillis())
                .isBetween(4_230L, 4_270L);
    }

    @Test
    void aRestartMissedWhileDisconnectedIsHeardAsANewStart() {
        List<Long> runs = new ArrayList<>();
        farTimer.addListener(new TimerListener() {
            @Override
            public void started(SyncedTimer timer) {
                runs.add(timer.state().getRun());
            }
        });
        nearTimer.start(Duration.ZERO);
        rig.run(1);
        far.cable().setUnplugged(true);
        nearTimer.stop();
        nearTimer.start(Duration.ZERO);
        rig.run(1);
        far.cable().setUnplugged(false);
        rig.run(8);
        assertThat(runs).containsExactly(1L, 2L);
    }

    @Test
    void aCommandGivenWithoutAConnectionIsRefusedRatherThanLostInSilence() {
        List<String> refusals = new ArrayList<>();
        far.session().addListener(new SessionListener() {
            @Override
            public void refused(Refusal refusal) {
                refusals.add(refusal.getText());
            }
        });
        far.cable().setUnplugged(true);
        rig.run(1);

        farTimer.start(Duration.ZERO);
        far.session().chat("Hello?");

        assertThat(refusals).hasSize(2).allMatch(text -> text.contains("not connected"));
    }
}
