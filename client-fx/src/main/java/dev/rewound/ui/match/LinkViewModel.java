package dev.rewound.ui.match;

import com.google.common.collect.EvictingQueue;
import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.datagram.PathStatus;
import dev.rewound.dial.LinkSource;
import dev.rewound.link.LaggyDialer;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.session.Session;
import dev.rewound.time.ClockEstimator;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The lag that this client adds to its own connection, and half a minute of its effects. For the session's thread. */
final class LinkViewModel {
    static final int SAMPLES = 120;
    private static final long SAMPLE_MICROS = 250_000;

    record Sample(double pingMs, double jitterMs, double clockBoundMs, double interpolationMs) {}

    /** Oldest first. */
    final ObjectProperty<List<Sample>> history = new SimpleObjectProperty<>(List.of());

    final StringProperty link = new SimpleStringProperty();

    /** Which path the game's messages take, and what is lost on it. */
    final StringProperty path = new SimpleStringProperty("");

    /** Why the last choice was not taken; empty if it was. */
    final StringProperty problem = new SimpleStringProperty("");

    private final Session session;
    private final LaggyDialer dialer;
    private final Queue<Sample> samples = EvictingQueue.create(SAMPLES);
    private long nextSampleMicros = Long.MIN_VALUE;

    LinkViewModel(Session session, LaggyDialer dialer) {
        this.session = session;
        this.dialer = dialer;
        link.set(name(dialer.link()));
    }

    /** Takes a profile's name, values, or the path of a file. */
    void choose(String text) {
        try {
            dialer.setLink(LinkSource.open(text));
            link.set(name(dialer.link()));
            problem.set("");
        } catch (IllegalArgumentException e) {
            problem.set(e.getMessage());
        }
    }

    void frame(long localMicros) {
        ClockEstimator clock = session.clock();
        if (localMicros >= nextSampleMicros && clock.hasSample()) {
            nextSampleMicros = localMicros + SAMPLE_MICROS;
            path.set(describe(session.path()));
            long interpolationMicros = ArenaClient.of(session)
                    .arena()
                    .map(Arena::interpolationMicros)
                    .orElse(0L);
            samples.add(new Sample(
                    clock.roundTripMicros() / 1000.0,
                    clock.jitterMicros() / 1000.0,
                    clock.errorBoundMicros(localMicros) / 1000.0,
                    interpolationMicros / 1000.0));
            history.set(List.copyOf(samples));
        }
    }

    private static String describe(PathStatus status) {
        return status.datagrams()
                ? "UDP · loss " + status.lossInPercent() + "% in, " + status.lossOutPercent() + "% out"
                : "TCP only · lost packets show as lag";
    }

    private static String name(Link link) {
        return Arrays.stream(LinkProfile.values())
                .filter(profile -> profile.link().equals(link))
                .map(LinkProfile::toString)
                .findFirst()
                .orElseGet(link::toString);
    }
}
