package dev.rewound.ui.spectator.model;

import dev.rewound.protocol.LobbyEvents;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.text.UserText;
import dev.rewound.ui.effects.Recent;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The latest chat. The server delays what players say; this holds it back as much further as the picture is. On the session's thread. */
public final class SpectatorChatModel implements SessionListener {
    private record Held(String text, long dueMicros) {}

    public final BooleanProperty typing = new SimpleBooleanProperty();

    private final Session session;
    private final DoubleSupplier holdMs;
    private final Predicate<Seat> muted;
    private final List<Held> held = new ArrayList<>();
    private final Recent<String> recent = new Recent<>(5, 12_000_000);

    public SpectatorChatModel(Session session, DoubleSupplier holdMs, Predicate<Seat> muted) {
        this.session = session;
        this.holdMs = holdMs;
        this.muted = muted;
    }

    @Override
    public void chat(ChatLine line) {
        Seat speaker = LobbyEvents.seat(session.lobby(), line.getSeat())
                .orElse(Seat.newBuilder().setName(line.getName()).build());
        if (line.getSeat() != 0 && !muted.test(speaker)) {
            long holdMicros = speaker.getSpectator() ? 0 : Math.round(holdMs.getAsDouble() * 1000);
            held.add(new Held(
                    UserText.isolated(speaker.getName()) + ": " + line.getText(), session.serverMicros() + holdMicros));
            release();
        }
    }

    /** The lines of the last seconds or, while typing, the last few of any age. */
    public List<String> lines() {
        release();
        return typing.get() ? recent.all() : recent.at(session.serverMicros());
    }

    private void release() {
        long nowMicros = session.serverMicros();
        held.stream()
                .filter(line -> line.dueMicros() <= nowMicros)
                .forEach(line -> recent.add(line.text(), line.dueMicros()));
        held.removeIf(line -> line.dueMicros() <= nowMicros);
    }
}
