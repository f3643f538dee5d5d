package dev.rewound.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.admission.LobbyServer;
import dev.rewound.directory.Directory;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.lobby.options.LobbyServerListener;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.protocol.Protocol;
import dev.rewound.recording.Recorder;
import dev.rewound.time.Scheduler;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Login;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;

/** A real lobby server on virtual time, with a loop for each lobby. Closing it fails the test if any lobby failed. */
public final class Server implements LobbyServerListener, AutoCloseable {
    public static final long SECOND = 1_000_000;

    public final VirtualTime time;
    public final LobbyServer lobbyServer;
    final List<RuntimeException> faults = new ArrayList<>();
    final List<Long> zeros = new ArrayList<>();
    public long tasksRun;

    Server() {
        this(LobbyServerOptions.dedicated());
    }

    public Server(LobbyServerOptions options) {
        this(options, new VirtualTime(0), new MemoryDirectory(), Recorder.withoutFiles(() -> 0), 1);
    }

    public Server(VirtualTime time, Directory directory, long seed) {
        this(LobbyServerOptions.dedicated(), time, directory, Recorder.withoutFiles(() -> 0), seed);
    }

    Server(LobbyServerOptions options, VirtualTime time, Directory directory, Recorder recorder, long seed) {
        this.time = time;
        directory.open("rewound://127.0.0.1:" + seed);
        lobbyServer = new LobbyServer(
                options.withListener(this), new Loop(), Loop::new, directory, recorder, new Random(seed));
    }

    public static Login.Builder login(String name) {
        return Login.newBuilder()
                .setProtocol(Protocol.VERSION)
                .setName(name)
                .setSkin("fox")
                .setPlayerKey(ByteString.copyFromUtf8("key of " + name));
    }

    public static LobbySettings.Builder settings() {
        return LobbySettings.newBuilder();
    }

    /** Makes a lobby whose countdown does not start by itself. */
    public Client host() {
        return host(settings().setPlayersNeeded(16));
    }

    public Client host(LobbySettings.Builder settings) {
        return join(login("Host").setCreate(settings));
    }

    public Client join(Client inside, String name) {
        return join(inside.loginFor(name));
    }

    public Client join(Login.Builder login) {
        return join(login, "127.0.0.1");
    }

    Client join(Login.Builder login, String address) {
        Client client = arrive(login, address);
        time.advance(0);
        return client;
    }

    /** Sends a login that the server has yet to see. */
    public Client arrive(Login.Builder login, String address) {
        Client client = connect(address);
        client.stream.received(ClientMessage.newBuilder().setLogin(login).build());
        return client;
    }

    /** The address is only a label: nothing is dialled. */
    Client connect(String address) {
        return new Client(time, lobbyServer, address);
    }

    public void pass(double seconds) {
        time.advance(Math.round(seconds * SECOND));
    }

    public long now() {
        return time.nowMicros();
    }

    @Override
    public void failed(String code, RuntimeException fault) {
        faults.add(fault);
    }

    @Override
    public void countdownZero(String code) {
        zeros.add(now());
    }

    @Override
    public void close() {
        assertThat(faults).isEmpty();
    }

    private final class Loop implements Scheduler {
        @Override
        public void post(LongConsumer task) {
            postAt(now(), task);
        }

        @Override
        public void postAt(long micros, LongConsumer task) {
            time.postAt(micros, now -> {
                tasksRun++;
                task.accept(now);
            });
        }
    }
}
