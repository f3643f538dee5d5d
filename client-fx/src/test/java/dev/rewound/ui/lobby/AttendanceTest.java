package dev.rewound.ui.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import org.junit.jupiter.api.Test;

class AttendanceTest {
    @Test
    void onlyConnectedPeopleWhoPlayAreAskedToBeReady() {
        LobbyState lobby = LobbyState.newBuilder()
                .addSeats(Seat.newBuilder().setConnected(true))
                .addSeats(Seat.newBuilder().setConnected(true).setReady(true))
                .addSeats(Seat.newBuilder().setConnected(true).setReady(true).setBot(true))
                .addSeats(Seat.newBuilder().setConnected(true).setSpectator(true))
                .addSeats(Seat.newBuilder().setReady(true))
                .build();

        assertThat(Attendance.of(lobby)).isEqualTo(new Attendance(3, 2, 1));
    }
}
