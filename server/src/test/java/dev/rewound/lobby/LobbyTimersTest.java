package dev.rewound.lobby;

import static dev.rewound.lobby.Server.SECOND;
import static dev.rewound.protocol.TimerNames.MATCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.TimerNames;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TimerState.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTimersTest extends OnServer {
    private final Client host = server.host();
    private final Client owner = server.join(host, "Owner");

    @Test
    void completesAtItsDurationAndSendsNothingWhileItRuns() {
        host.received.clear();
        owner.startTimer("egg", 100 * SECOND);
        server.pass(99.999);
        assertThat(host.received).filteredOn(sent -> !sent.hasPong()).hasSize(1);
        server.pass(0.001);
        assertThat(host.timer("egg").getStatus()).isEqualTo(Status.COMPLETED);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE})
    void runsOnWithoutAnEnd(long durationMicros) {
        server.pass(1);
        owner.startTimer("watch", durationMicros);
        server.pass(500);
        host.timer("watch", Action.STOP);
        assertThat(TimerAnchors.elapsedMicros(host.timer("watch"), server.now() + SECOND))
                .isEqualTo(500 * SECOND);
    }

    @Test
    void startingARunningTimerDoesNothing() {
        owner.startTimer("egg", 9 * SECOND);
        TimerState started = host.timer("egg");
        server.pass(1);
        host.startTimer("egg", SECOND);
        assertThat(host.timer("egg")).isEqualTo(started);
    }

    @Test
    void namesItsOwnerAndOutlivesThem() {
        owner.startTimer("egg", 9 * SECOND);
        owner.leave();
        assertThat(host.timer("egg").getOwnerName()).isEqualTo("Owner");
        host.timer("egg", Action.COMPLETE);
        host.startTimer("egg", SECOND);
        assertThat(host.timer("egg"))
                .extracting(TimerState::getOwner, TimerState::getRun)
                .containsExactly(host.id(), 2L);
    }

    @Test
    void aPauseExtendsTheRunAndALateJoinerSeesIt() {
        owner.startTimer("egg", 10 * SECOND);
        server.pass(4);
        host.timer("egg", Action.PAUSE);
        server.pass(20);
        Client late = server.join(host, "Late");
        assertThat(late.timer("egg").getStatus()).isEqualTo(Status.PAUSED);
        late.timer("egg", Action.RESUME);
        assertThat(TimerAnchors.endMicros(owner.timer("egg"))).isEqualTo(30 * SECOND);
    }

    @Test
    void allButTheOwnerGetTwoPausesAndTwoResumesInAnySecond() {
        owner.startTimer("egg", 0);
        for (int i = 0; i < 5; i++) {
            owner.timer("egg", Action.PAUSE);
            owner.timer("egg", Action.RESUME);
        }
        assertThat(owner.refusals()).isEmpty();
        for (int i = 0; i < 3; i++) {
            host.timer("egg", Action.PAUSE);
            host.timer("egg", Action.RESUME);
            server.pass(0.3);
        }
        owner.timer("egg", Action.PAUSE);
        host.timer("egg", Action.RESUME);
        assertThat(host.refusals()).containsExactly(Reason.LIMIT, Reason.LIMIT);
        server.pass(0.1);
        host.timer("egg", Action.RESUME);
        assertThat(host.timer("egg").getStatus()).isEqualTo(Status.RUNNING);
    }

    @Test
    void runsOnAcrossTravel() {
        owner.startTimer("egg", 10 * SECOND);
        host.travel("Yard");
        assertThat(TimerAnchors.endMicros(host.timer("egg"))).isEqualTo(10 * SECOND);
    }

    @Test
    void theLobbysOwnCannotBeStartedAndAnUnknownOneCannotBeMadeByAPause() {
        host.startTimer(MATCH, SECOND);
        host.startTimer(TimerNames.SHUTDOWN, SECOND);
        host.startTimer("match\n", SECOND);
        host.timer("nothing", Action.PAUSE);
        assertThat(host.refusals()).containsExactly(Reason.NOT_ALLOWED, Reason.NOT_ALLOWED, Reason.BAD_REQUEST);
        assertThat(host.lobby.getTimersList()).isEmpty();
    }

    @Test
    void aSeatAndALobbyHaveOnlySoManyAndAnEndedOneMakesRoom() {
        for (int seat = 0; seat < Limits.TIMERS / Limits.TIMERS_PER_SEAT; seat++) {
            Client client = server.join(host, "P" + seat);
            for (int i = 0; i <= Limits.TIMERS_PER_SEAT; i++) {
                client.startTimer(seat + "." + i, 0);
            }
            assertThat(client.refusals()).containsExactly(Reason.LIMIT);
        }
        owner.startTimer("egg", 0);
        assertThat(owner.refusals()).containsExactly(Reason.LIMIT);
        owner.timer("1.1", Action.STOP);
        owner.startTimer("egg", 0);
        assertThat(host.lobby.getTimersList())
                .extracting(TimerState::getName)
                .hasSize(Limits.TIMERS)
                .contains("egg")
                .doesNotContain("1.1");
    }
}
