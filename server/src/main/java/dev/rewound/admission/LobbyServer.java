package dev.rewound.admission;

import dev.rewound.directory.Directory;
import dev.rewound.lobby.Lobby;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.Peer;
import dev.rewound.recording.Recorder;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbyList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A server without its network: it logs clients in and routes each to its lobby. Any thread may call it. Its own
 * work runs on the home scheduler, and each lobby's on the loop that it was given; all share one clock.
 */
public final class LobbyServer {
    /** Seats that are held for a dropped member count. */
    public record Census(int lobbies, int players, int spectators) {}

    private final Scheduler home;
    private final Directory directory;
    private final LobbyRegistry lobbies;
    private final LoginHandler logins;
    private final BrowseSubscribers browsers;

    /**
     * Starts with no lobbies.
     *
     * @param loopForNewLobby called on the home scheduler
     * @param random makes codes and tokens on every loop, so a real server passes a {@code SecureRandom}
     */
    public LobbyServer(
            LobbyServerOptions options,
            Scheduler home,
            Supplier<Scheduler> loopForNewLobby,
            Directory directory,
            Recorder recorder,
            RandomGenerator random) {
        this.home = home;
        this.directory = directory;
        LobbyServices services = new LobbyServices(options, directory, recorder, random, random.nextLong());
        lobbies = new LobbyRegistry(services, home, loopForNewLobby);
        logins = new LoginHandler(services, home, lobbies);
        browsers = new BrowseSubscribers(directory, home);
        directory.onTakenOver((code, invite) -> withLobby(code, lobby -> lobby.moveTo(invite)));
    }

    public ClientStream connect(Peer peer) {
        return logins.connect(peer);
    }

    /** Gives the watcher the public lobbies now and whenever they change, on the home scheduler. Returns the stop. */
    public Runnable browse(Consumer<LobbyList> watcher) {
        home.post(now -> browsers.add(watcher, now));
        return () -> home.post(now -> browsers.remove(watcher));
    }

    /** Sends one member alone to an invite, or to {@code /CODE} on this server. */
    public void sendAway(String code, int seat, String address) {
        withLobby(code, lobby -> lobby.sendAway(seat, address));
    }

    public Census census() {
        return lobbies.census();
    }

    /**
     * Takes no new lobbies, shows every member a countdown of this length, and then tells them why they are
     * disconnected. {@code done} runs on the home scheduler once no lobby is left, which is at once if nobody is
     * connected. A second call can shorten the wait.
     */
    public void drain(long graceMicros, Runnable done) {
        directory.drain();
        home.post(now -> lobbies.drain(now + graceMicros, done));
    }

    private void withLobby(String code, Consumer<Lobby> action) {
        home.post(now -> lobbies.find(code).ifPresent(action));
    }
}
