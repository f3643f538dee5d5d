package dev.rewound.transport;

import dev.rewound.address.Address;
import dev.rewound.loop.Loops;
import dev.rewound.loop.RealTime;
import dev.rewound.serve.EventLine;
import dev.rewound.time.Ticks;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * The floor under the server's CPU: a match's traffic on the server's own event loop, with no game behind it. Every message
 * is a constant of the usual size. It takes the arguments of {@code serve} and {@code bots}, and prints the event lines that
 * the benchmarks read.
 */
final class EmptyGame {
    /** What each end sends. The server answers a shot with a verdict, and a ping with a pong. */
    enum Message {
        INPUT,
        SHOT,
        PING,
        STATE,
        VERDICT,
        PONG
    }

    /** A way to carry messages. An end is given how to send, and says how it receives; all of it on the loop. */
    interface Wire {
        /** Returns the port. */
        int listen(InetSocketAddress bind, Loops loops, Function<Consumer<Message>, Consumer<Message>> end)
                throws IOException;

        void dial(InetSocketAddress server, Loops loops, Function<Consumer<Message>, Consumer<Message>> end);
    }

    private static final int ROOM_SIZE = 8;
    private static final int INPUTS_PER_SHOT = 15;

    private final Wire wire;
    private final SplittableRandom phases = new SplittableRandom(1);
    private List<Consumer<Message>> filling = List.of();

    private EmptyGame(Wire wire) {
        this.wire = wire;
    }

    static void run(Wire wire, String... arguments) throws IOException, InterruptedException {
        List<String> words = List.of(arguments);
        if (words.get(0).equals("serve")) {
            new EmptyGame(wire).serve();
        } else {
            int rooms = Integer.parseInt(words.get(words.indexOf("--lobbies") + 1));
            new EmptyGame(wire).play(Address.parse(words.get(1)), rooms * ROOM_SIZE);
        }
        new CountDownLatch(1).await();
    }

    private void serve() throws IOException {
        Loops loops = Loops.forServer(0);
        var bind = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        int port = wire.listen(bind, loops, client -> {
            seat(client, loops.home());
            return message -> {
                if (message != Message.INPUT) {
                    client.accept(message == Message.SHOT ? Message.VERDICT : Message.PONG);
                }
            };
        });
        System.out.println(new EventLine("listening")
                .with("invite", Address.of(bind.getHostString(), port).invite()));
    }

    private void seat(Consumer<Message> client, RealTime time) {
        if (filling.size() % ROOM_SIZE == 0) {
            List<Consumer<Message>> room = new ArrayList<>();
            filling = room;
            everyFrame(time, frame -> room.forEach(member -> member.accept(Message.STATE)));
        }
        filling.add(client);
    }

    private void play(Address address, int players) {
        Loops loops = Loops.forClient();
        RealTime time = loops.home();
        var states = new AtomicLong();
        var inputs = new AtomicLong();
        for (int i = 0; i < players; i++) {
            wire.dial(new InetSocketAddress(address.host(), address.port()), loops, server -> {
                Queue<Long> firedMicros = new ArrayDeque<>();
                int shotPhase = phases.nextInt(INPUTS_PER_SHOT);
                everyFrame(time, frame -> {
                    inputs.incrementAndGet();
                    boolean shoots = frame % INPUTS_PER_SHOT == shotPhase;
                    if (shoots) {
                        firedMicros.add(time.nowMicros());
                    }
                    server.accept(shoots ? Message.SHOT : Message.INPUT);
                    if ((frame + 7) % INPUTS_PER_SHOT == shotPhase) {
                        server.accept(Message.PING);
                    }
                });
                System.out.println(new EventLine("match-started"));
                return message -> {
                    if (message == Message.STATE) {
                        states.incrementAndGet();
                    } else if (message == Message.VERDICT) {
                        System.out.println(
                                new EventLine("shot").withMillis("verdictMs", time.nowMicros() - firedMicros.remove()));
                    }
                };
            });
        }
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> System.out.println(new EventLine("summary")
                        .with("statesPerSecond", (double) Ticks.PER_SECOND * states.get() / inputs.get())
                        .with("disconnects", 0))));
    }

    private void everyFrame(RealTime time, LongConsumer action) {
        repeat(time, time.nowMicros() + phases.nextLong(Ticks.dueMicros(1)), 0, action);
    }

    private static void repeat(RealTime time, long originMicros, long frame, LongConsumer action) {
        time.postAt(originMicros + Ticks.dueMicros(frame), now -> {
            action.accept(frame);
            repeat(time, originMicros, frame + 1, action);
        });
    }
}
