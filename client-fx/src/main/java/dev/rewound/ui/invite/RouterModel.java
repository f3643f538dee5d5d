package dev.rewound.ui.invite;

import dev.rewound.address.Address;
import dev.rewound.lan.PortForwarding.Forwarded;
import dev.rewound.lan.PortForwarding.NotForwarded;
import dev.rewound.lan.PortForwarding.Outcome;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Whether the host wants the router's port open, and what came of it. It outlasts the dialog, and belongs to the JavaFX thread. */
public final class RouterModel {
    /** @param outer where the internet reaches the lobby, while it does */
    record Status(String text, boolean failed, Optional<Address> outer) {}

    private static final Status CLOSED = new Status(
            "For friends elsewhere. Rewound asks your router, by UPnP, to let them in until you leave.",
            false,
            Optional.empty());
    private static final Status ASKING = new Status("Asking the router…", false, Optional.empty());

    final BooleanProperty wanted = new SimpleBooleanProperty();
    final ObjectProperty<Status> status = new SimpleObjectProperty<>(CLOSED);

    private final Consumer<String> notices;
    private @Nullable Runnable close;
    private boolean wasOpen;

    /**
     * @param forward asks the router, reports on the JavaFX thread, and returns what closes the port again
     * @param notices hears of changes to an open port, since the dialog is then likely to be closed
     */
    public RouterModel(Function<Consumer<Outcome>, Runnable> forward, Consumer<String> notices) {
        this.notices = notices;
        wanted.subscribe((before, now) -> {
            if (close != null) {
                close.run();
            }
            wasOpen = false;
            status.set(now ? ASKING : CLOSED);
            close = now ? forward.apply(this::heard) : null;
        });
    }

    private void heard(Outcome outcome) {
        if (outcome instanceof Forwarded forwarded) {
            if (wasOpen) {
                notices.accept("The router forwards " + forwarded.outer().hostAndPort()
                        + " now. Invite has the current invite.");
            }
            wasOpen = true;
            String text = forwarded.udp()
                    ? "Open for TCP and UDP until you leave. Make the lobby private to keep strangers out."
                    : "Open for TCP until you leave. The router refused UDP, so lost packets will slow play more.";
            status.set(new Status(text, false, Optional.of(forwarded.outer())));
        } else if (outcome instanceof NotForwarded failure) {
            if (wasOpen) {
                notices.accept("Friends on the internet may not get in. " + failure.reason());
            } else {
                wanted.set(false);
            }
            status.set(new Status(failure.reason(), true, Optional.empty()));
        }
    }
}
