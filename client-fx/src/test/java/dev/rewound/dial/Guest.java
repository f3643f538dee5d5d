package dev.rewound.dial;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.address.Address;
import dev.rewound.protocol.Protocol;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Login;
import dev.rewound.v1.ServerMessage;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** One bare stream that logs in, for a test to wait on. */
public final class Guest implements StreamListener {
    public final Connection connection;

    private final BlockingQueue<ServerMessage> messages = new LinkedBlockingQueue<>();
    private final CompletableFuture<Failure> failure = new CompletableFuture<>();

    public Guest(Dialer dialer, Address address) {
        this(dialer, address, Login.newBuilder());
    }

    public Guest(Dialer dialer, Address address, Login.Builder login) {
        connection = dialer.dial(address, this);
        connection.send(ClientMessage.newBuilder()
                .setLogin(login.setProtocol(Protocol.VERSION).setName("Guest").setCode(address.code()))
                .build());
    }

    /** Skips to the next message that matches. */
    public ServerMessage await(Predicate<ServerMessage> wanted) throws InterruptedException {
        while (true) {
            ServerMessage message = Objects.requireNonNull(
                    messages.poll(60, SECONDS), () -> "No such message; " + failure.getNow(null));
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    public String lobby() throws InterruptedException {
        return await(ServerMessage::hasWelcome).getWelcome().getLobby().getCode();
    }

    public Failure failure() {
        return failure.orTimeout(60, SECONDS).join();
    }

    @Override
    public void received(ServerMessage message, long localMicros) {
        messages.add(message);
    }

    @Override
    public void closed(Failure why) {
        failure.complete(why);
    }
}
