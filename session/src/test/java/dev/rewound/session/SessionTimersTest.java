package dev.rewound.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.LobbyState;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTimersTest {
    private static final LobbyState NONE = LobbyState.getDefaultInstance();
    private static final LobbyState WITH_TEA = LobbyState.newBuilder()
            .addTimers(TimerAnchors.start(TimerAnchors.neverStarted("tea"), 0, 1, "Ada", 0))
            .build();

    private final SessionTimers timers = new SessionTimers(() -> 0, command -> {});

    @Test
    void aTimerThatTheLobbyDroppedIsForgottenUnlessSomeoneHoldsItOrListens() {
        List<String> started = new ArrayList<>();
        timers.named("tea", NONE).addListener(new TimerListener() {
            @Override
            public void started(SyncedTimer timer) {
                started.add(timer.name());
            }
        });
        SyncedTimer held = timers.named("held", NONE);
        LobbyState withEgg = LobbyState.newBuilder()
                .addTimers(WITH_TEA.getTimers(0).toBuilder().setName("egg"))
                .build();
        WeakReference<SyncedTimer> egg = new WeakReference<>(timers.named("egg", withEgg));
        timers.refresh("egg", NONE);

        await().atMost(Duration.ofMinutes(1)).until(() -> {
            System.gc();
            return egg.get() == null;
        });

        timers.refreshAll(WITH_TEA);
        assertThat(started).containsExactly("tea");
        assertThat(timers.named("held", WITH_TEA)).isSameAs(held);
    }

    @Test
    void aTimerAskedForBeforeJoiningRunsOnceTheLobbyHasIt() {
        SyncedTimer tea = timers.named("tea", NONE);
        timers.refreshAll(WITH_TEA);

        assertThat(tea.state()).isEqualTo(WITH_TEA.getTimers(0));
        assertThat(timers.nextWakeMicros()).isEqualTo(250_000);
    }

    @Test
    void whenTheSessionWakesDoesNotDependOnWhoHoldsATimer() {
        timers.refresh("tea", WITH_TEA);

        assertThat(timers.nextWakeMicros()).isEqualTo(250_000);
    }
}
