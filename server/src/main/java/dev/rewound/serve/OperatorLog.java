package dev.rewound.serve;

import com.google.common.util.concurrent.RateLimiter;
import dev.rewound.address.Address;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.transport.RewoundServer;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Turns what happens in the lobbies into log lines, event lines and metrics. Any thread may call it. */
final class OperatorLog implements LobbyServerListener {
    private final Console console;
    private final boolean json;
    private final @Nullable Metrics metrics;
    /** Anyone can be refused as often as they like, and must not fill the disk by it. */
    private final RateLimiter refusalLines = RateLimiter.create(10);

    OperatorLog(Console console, boolean json, @Nullable Metrics metrics) {
        this.console = console;
        this.json = json;
        this.metrics = metrics;
    }

    void listening(RewoundServer server, Address address) {
        String invite = address.invite();
        if (json) {
            console.print(new EventLine("listening")
                    .with("port", server.port())
                    .with("invite", invite)
                    .toString());
        } else {
            console.print("Listening on port " + server.port()
                    + (address.fingerprint().isEmpty() ? ", without TLS" : "") + ". Invite: " + invite);
        }
        server.udpWarning().ifPresent(warning -> console.log("WARN", warning));
        if (metrics != null) {
            info("Metrics are at " + metrics.url());
        }
    }

    @Override
    public void countdownZero(String code) {
        if (json) {
            console.print(EventLine.countdownZero(code).toString());
        }
    }

    @Override
    public void lobbyOpened(String code) {
        info(code + " opened");
    }

    @Override
    public void lobbyClosed(String code) {
        info(code + " closed");
    }

    @Override
    public void codeChanged(String code, String newCode) {
        info(code + " is now " + newCode);
    }

    @Override
    public void joined(String code, Seat seat) {
        info(code + " joined by " + describe(seat));
    }

    @Override
    public void left(String code, Seat seat) {
        info(code + " left by " + describe(seat));
    }

    /** The map alone: its options are the host's own text. */
    @Override
    public void travelled(String code, World world) {
        info(code + " travels to " + TravelUrl.parse(world.getUrl()).map());
    }

    @Override
    public void refused(String address, Refusal refusal) {
        if (refusalLines.tryAcquire()) {
            info(address + " refused, " + refusal.getReason() + ": " + refusal.getText());
        }
        if (metrics != null) {
            metrics.refused(refusal.getReason());
        }
    }

    @Override
    public void failed(String code, RuntimeException fault) {
        console.log("ERROR", code.isEmpty() ? "A fault ended a login" : code + " ended by a fault", fault);
        if (metrics != null) {
            metrics.failed();
        }
    }

    @Override
    public void judged(JudgedShot shot) {
        if (metrics != null) {
            metrics.judged(shot);
        }
    }

    @Override
    public void tick(LongConsumer tick, long nowMicros) {
        if (metrics == null) {
            tick.accept(nowMicros);
        } else {
            metrics.time(() -> tick.accept(nowMicros));
        }
    }

    private void info(String text) {
        console.log("INFO", text);
    }

    private static String describe(Seat seat) {
        return (seat.getSpectator() ? "spectator " : seat.getBot() ? "bot " : "player ") + seat.getId() + ": "
                + seat.getName();
    }
}
