package dev.rewound.lobby;

import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TimerNames;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TimerState;

/** Picks out the lobby events that an operator hears of. */
final class EventReporter {
    private EventReporter() {}

    static void tell(LobbyServerListener listener, LobbyState before, LobbyEvent event) {
        String code = before.getCode();
        switch (event.getKindCase()) {
            case JOINED -> listener.joined(code, event.getJoined());
            case LEFT -> LobbyEvents.seat(before, event.getLeft()).ifPresent(seat -> listener.left(code, seat));
            case CODE -> listener.codeChanged(code, event.getCode());
            case TRAVEL -> listener.travelled(code, event.getTravel());
            case TIMER -> {
                TimerState timer = event.getTimer();
                if (timer.getName().equals(TimerNames.COUNTDOWN) && timer.getStatus() == TimerState.Status.COMPLETED) {
                    listener.countdownZero(code);
                }
            }
            default -> {}
        }
    }
}
