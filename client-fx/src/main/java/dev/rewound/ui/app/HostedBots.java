package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.bot.BotLevel;
import dev.rewound.bot.CombatBot;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The bots that this window brought to a lobby. It is called on the host's thread, and they play on another. */
final class HostedBots {
    private static final List<String> NAMES = List.of(
            "Jitter", "Lerp", "Packet", "Ticks", "Nagle", "Drift", "Delta", "Echo", "Ping", "Socket", "Buffer", "Frame",
            "Skew", "Hop", "Parity");

    /** Of all these bots, from the moment that it changes. */
    final ObjectProperty<BotLevel> level = new SimpleObjectProperty<>(BotLevel.NORMAL);

    private final Dialer dialer;
    private final Scheduler thread;
    private final Consumer<String> refusals;
    private final List<Session> bots = new ArrayList<>();
    /** Kept here, because a bot that was only just added has no seat yet. */
    private final List<Skin> skins = new ArrayList<>();

    private volatile BotLevel playedLevel = level.get();

    /** @param refusals hears, on the bots' thread, why one could not join */
    HostedBots(Dialer dialer, Scheduler thread, Consumer<String> refusals) {
        this.dialer = dialer;
        this.thread = thread;
        this.refusals = refusals;
        level.subscribe(chosen -> playedLevel = chosen);
    }

    void add(Session host) {
        Address lobby = host.address();
        // Without the host's options, which would give a bot the host's name, or make it a spectator.
        Address bare = lobby.server().withCode(lobby.code());
        int number = bots.size();
        Skin skin = leastWorn(host.lobby().getSeatsList(), skins);
        skins.add(skin);
        Session bot = new Session(
                JoinRequest.to(bare, NAMES.get(number % NAMES.size()), skin)
                        .asBot()
                        .sponsoredBy(host.resumeToken()),
                dialer,
                thread);
        CombatBot.drive(bot, thread, new SplittableRandom(), () -> playedLevel);
        bot.addListener(new SessionListener() {
            @Override
            public void ended(Failure failure) {
                if (bot.lobby().getCode().isEmpty() && failure.kind() != Failure.Kind.LEFT) {
                    refusals.accept("A bot could not join. " + failure.text());
                }
            }
        });
        bots.add(bot);
        bot.start();
    }

    void dismiss() {
        bots.forEach(bot -> thread.post(now -> bot.leave()));
        bots.clear();
        skins.clear();
    }

    /** So that a bot looks like nobody else while there are skins enough. */
    static Skin leastWorn(List<Seat> seats, List<Skin> ofBots) {
        List<Skin> worn = new ArrayList<>(ofBots);
        seats.stream()
                .filter(seat -> !seat.getBot())
                .forEach(seat -> Skin.named(seat.getSkin()).ifPresent(worn::add));
        return Collections.min(
                List.of(Skin.values()), Comparator.comparingInt(skin -> Collections.frequency(worn, skin)));
    }
}
