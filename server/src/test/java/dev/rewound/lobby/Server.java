package dev.rewound.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.directory.Directory;
import dev.rewound.directory.MemoryDirectory;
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

/** A real hall on virtual time, with a loop for each lobby. Closing it fails the test if any lobby failed. */
final class Server implements HallListener, AutoCloseable {
    static final long SECOND = 1_000_000;

    final VirtualTime time;
    final Hall hall;
    final List<RuntimeException> faults = new ArrayList<>();
    final List<Long> zeros = new ArrayList<>();
    long tasksRun;

    Server() {
        this(HallOptions.dedicated());
    }

    Server(HallOptions options) {
        this(options, new VirtualTime(0), new MemoryDirectory(), Recorder.withoutFiles(() -> 0), 1);
    }

    Server(VirtualTime time, Directory directory, long seed) {
        this(HallOptions.dedicated(), time, directory, Recorder.withoutFiles(() -> 0), seed);
    }

    Server(HallOptions options, VirtualTime time, Directory directory, Recorder recorder, long seed) {
        this.time = time;
        directory.open("rewound://127.0.0.1:" + seed);
        hall = new Hall(options.withListener(this), new Loop(), Loop::new, directory, recorder, new Random(seed));
    }

    static Login.Builder login(String name) {
        return Login.newBuilder()
                .setProtocol(Protocol.VERSION)
                .setName(name)
                .setSkin("fox")
                .setPlayerKey(ByteString.copyFromUtf8("key of " + name));
    }

    static LobbySettings.Builder settings() {
        return LobbySettings.newBuilder();
    }

    /** Makes a lobby whose countdown does not start by itself. */
    Client host() {
        return host(settings().setPlayersNeeded(16));
    }

    Client host(LobbySettings.Builder settings) {
        return join(login("Host").setCreate(settings));
    }

    Client join(Client inside, String name) {
        return join(inside.loginFor(name));
    }

    Client join(Login.Builder login) {
        return join(login, "127.0.0.1");
    }

    Client join(Login.Builder login, String address) {
        Client client = arrive(login, address);
        time.advance(0);
        return client;
    }

    /** Sends a login that the hall has yet to see. */
    Client arrive(Login.Builder login, String address) {
        Client client = connect(address);
        client.visitor.received(ClientMessage.newBuilder().setLogin(login).build());
        return client;
    }

    /** The address is only a label: nothing is dialled. */
    Client connect(String address) {
        return new Client(time, hall, address);
    }

    void pass(double seconds) {
        time.advance(Math.round(seconds * SECOND));
    }

    long now() {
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
