package dev.rewound.lobby;

import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.login;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterators;
import dev.rewound.admission.LobbyServer;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.game.Delivery;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.Peer;
import dev.rewound.recording.Recorder;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Ping;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The hand-over of client streams between real threads, which virtual time cannot show. */
class ThreadsTest {
    private static final int PINGS = 100;

    private final List<Loop> loops = Stream.generate(Loop::new).limit(3).toList();
    private final LobbyServer lobbyServer = new LobbyServer(
            LobbyServerOptions.dedicated(),
            loops.get(0),
            Iterators.cycle(loops)::next,
            new MemoryDirectory(),
            Recorder.withoutFiles(() -> 0),
            new Random(1));

    @AfterEach
    void stopLoops() {
        loops.forEach(loop -> loop.thread.shutdownNow());
    }

    @Test
    void noMessageIsLostOrOvertakenWhileAQuickJoinMovesFromLoopToLoop() throws Exception {
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            calls.add(new Call(loops.get(i % loops.size())));
        }
        calls.forEach(call -> call.write(message().setLogin(login("P").clearPlayerKey())));
        for (int ping = 0; ping < PINGS; ping++) {
            for (Call call : calls) {
                call.write(message().setPing(Ping.newBuilder().setClientMicros(ping)));
            }
        }
        calls.forEach(call -> call.write(message().setLeave(true)));
        for (Call call : calls) {
            assertThat(call.ended.get(2, TimeUnit.MINUTES))
                    .isEqualTo(LongStream.range(0, PINGS).boxed().toList());
        }
    }

    /** Its clock stands still, so what is posted for later never runs. */
    private static final class Loop implements Scheduler {
        final ExecutorService thread = new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.DiscardPolicy());

        @Override
        public void post(LongConsumer task) {
            thread.execute(() -> task.accept(0));
        }

        @Override
        public void postAt(long micros, LongConsumer task) {
            if (micros <= 0) {
                post(task);
            }
        }
    }

    /** Reads on its own loop, as the transport does, and keeps the pongs. */
    private final class Call implements Peer {
        final CompletableFuture<List<Long>> ended = new CompletableFuture<>();
        private final List<Long> pongs = new ArrayList<>();
        private final Loop reader;
        private final ClientStream stream;

        Call(Loop reader) {
            this.reader = reader;
            stream = lobbyServer.connect(this);
        }

        void write(ClientMessage.Builder message) {
            reader.post(now -> stream.received(message.build(), reader, now));
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            if (message.hasPong()) {
                pongs.add(message.getPong().getClientMicros());
            }
        }

        @Override
        public boolean ready() {
            return true;
        }

        @Override
        public void close() {
            ended.complete(pongs);
        }

        @Override
        public String address() {
            return "127.0.0.1";
        }
    }
}
