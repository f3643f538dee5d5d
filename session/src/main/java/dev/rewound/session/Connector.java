package dev.rewound.session;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.datagram.PathStatus;
import dev.rewound.game.Delivery;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.Login;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Redirect;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a seat in one lobby and keeps it: logs in, follows redirects, and reconnects here or on another server. */
final class Connector implements ServerConnection.Listener {
    interface Listener {
        void received(ServerMessage message, long arrivalLocalMicros, long localMicros);

        void dropped();

        void sentAway(Address destination);

        void ended(Failure failure, @Nullable Refusal refusal);
    }

    private static final ClientMessage LEAVE =
            ClientMessage.newBuilder().setLeave(true).build();
    private static final long RETRY_MICROS = 500_000;
    private static final int MOST_REDIRECTS = 4;

    /** For when no seat is being held: a first login that was told to retry, or a lone server that is gone. */
    private static final long SHORT_TIMEOUT_MICROS = 5_000_000;

    /** A server that has just died is redirected to until the others notice, which takes them up to 6 s. */
    private static final long REDIRECT_TIMEOUT_MICROS = 8_000_000;

    private final Dialer dialer;
    private final Scheduler scheduler;
    private final Listener listener;

    private JoinRequest request;
    private Address dialled;
    private @Nullable ServerConnection connection;
    private ByteString token = ByteString.EMPTY;
    private List<String> alternates = List.of();
    private int redirects;
    private int retries;
    private long failingSinceMicros;
    private boolean loggedIn;
    private boolean leaving;
    private boolean stopped;

    Connector(JoinRequest request, Dialer dialer, Scheduler scheduler, Listener listener) {
        this.request = request;
        this.dialled = request.address();
        this.dialer = dialer;
        this.scheduler = scheduler;
        this.listener = listener;
    }

    /** Once seated, its address is the lobby's own, with the code. */
    JoinRequest request() {
        return request;
    }

    /** The server last dialled, which is the one that a failure is about. */
    Address dialled() {
        return dialled;
    }

    ByteString token() {
        return token;
    }

    void start() {
        scheduler.post(now -> dial(request.address(), now));
    }

    /** Names this game in each login, unless the request names one. */
    void nameGame(String game) {
        request = request.login().getGame().isEmpty() ? request.playing(game) : request;
    }

    void send(ClientMessage message, Delivery delivery, long localMicros) {
        if (connection != null) {
            connection.send(message, delivery, localMicros);
        }
    }

    PathStatus pathStatus(long localMicros) {
        return connection == null ? PathStatus.STREAM : connection.pathStatus(localMicros);
    }

    void stop() {
        stopped = true;
        hangUp();
    }

    /**
     * Gives up the seat, and the listener hears nothing more. If the connection is down, or the server was just then
     * closing it for travel, this takes one more; otherwise the others would see a held seat for a minute.
     */
    void leave(long localMicros) {
        leaving = true;
        if (loggedIn) {
            send(LEAVE, Delivery.RELIABLE, localMicros);
        } else if (token.isEmpty()) {
            stop();
        }
    }

    private void hangUp() {
        loggedIn = false;
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    private void dial(Address address, long localMicros) {
        if (!stopped) {
            dialled = address;
            connection = new ServerConnection(dialer, address, scheduler, this, localMicros);
        }
    }

    @Override
    public void opened(DatagramSupport datagrams, long localMicros) {
        Login.Builder login = request.at(dialled).login().toBuilder()
                .setResumeToken(token)
                .setDatagrams(datagrams)
                .setRedirected(redirects > 0)
                .setPing(Ping.newBuilder().setClientMicros(localMicros));
        if (!token.isEmpty()) {
            login.clearCreate();
        }
        if (!dialled.hostAndPort().equals(request.address().hostAndPort())) {
            login.clearOwnerKey();
        }
        send(ClientMessage.newBuilder().setLogin(login).build(), Delivery.RELIABLE, localMicros);
        loggedIn = true;
        if (leaving) {
            send(LEAVE, Delivery.RELIABLE, localMicros);
            stop();
        }
    }

    @Override
    public void received(ServerMessage message, long arrivalLocalMicros, long localMicros) {
        if (leaving) {
            if (message.getGoodbye().getReason() == Refusal.Reason.RECONNECT && !token.isEmpty()) {
                hangUp();
                dial(dialled, localMicros);
            }
            return;
        }
        switch (message.getKindCase()) {
            case GOODBYE -> onGoodbye(message.getGoodbye(), localMicros);
            case REDIRECT -> onRedirect(message.getRedirect(), localMicros);
            case ALTERNATES -> alternates = message.getAlternates().getInvitesList();
            case WELCOME -> {
                token = message.getWelcome().getResumeToken();
                request = request.at(
                        dialled.withCode(message.getWelcome().getLobby().getCode()));
                redirects = 0;
                retries = 0;
                listener.received(message, arrivalLocalMicros, localMicros);
            }
            default -> {
                if (message.getEvent().hasCode()) {
                    dialled = dialled.withCode(message.getEvent().getCode());
                    request = request.at(dialled);
                }
                listener.received(message, arrivalLocalMicros, localMicros);
            }
        }
    }

    @Override
    public void closed(Failure failure, long localMicros) {
        hangUp();
        if (leaving) {
            return;
        }
        if (token.isEmpty() && redirects > 0 && failure.kind() != Failure.Kind.CERTIFICATE_CHANGED) {
            retry(REDIRECT_TIMEOUT_MICROS, failure, null, localMicros);
            return;
        }
        switch (token.isEmpty() ? Failure.Kind.REFUSED : failure.kind()) {
            case LOST, UNREACHABLE -> retry(Limits.SEAT_HELD_MICROS, failure, null, localMicros);
            case NOT_LISTENING ->
                retry(
                        alternates.isEmpty() ? SHORT_TIMEOUT_MICROS : Limits.SEAT_HELD_MICROS,
                        new Failure(
                                Failure.Kind.LOST,
                                "The server at " + request.address().hostAndPort() + " is gone."),
                        null,
                        localMicros);
            default -> listener.ended(failure, null);
        }
    }

    private void onGoodbye(Refusal goodbye, long localMicros) {
        hangUp();
        Failure failure = new Failure(Failure.Kind.REFUSED, goodbye.getText());
        boolean adoptable = goodbye.getReason() == Refusal.Reason.SERVER_STOPPING && !alternates.isEmpty();
        if (Refusals.resumable(goodbye.getReason()) || adoptable) {
            retry(token.isEmpty() ? SHORT_TIMEOUT_MICROS : Limits.SEAT_HELD_MICROS, failure, goodbye, localMicros);
        } else {
            listener.ended(failure, goodbye);
        }
    }

    private void onRedirect(Redirect redirect, long localMicros) {
        hangUp();
        Address target = resolve(redirect.getAddress());
        if (target == null || ++redirects > MOST_REDIRECTS) {
            listener.ended(
                    new Failure(Failure.Kind.REFUSED, "The server sent this client on, but not to a lobby."), null);
        } else if (redirect.getPlacing()) {
            listener.dropped();
            dial(sameLoginAt(target), localMicros);
        } else {
            listener.sentAway(target);
        }
    }

    /** At once the first time, then twice a second, round the lobby's server and those that could adopt it. */
    private void retry(long timeoutMicros, Failure failure, @Nullable Refusal refusal, long localMicros) {
        failingSinceMicros = retries == 0 ? localMicros : failingSinceMicros;
        if (localMicros - failingSinceMicros >= timeoutMicros) {
            listener.ended(failure, refusal);
            return;
        }
        List<Address> candidates = new ArrayList<>(List.of(request.address()));
        for (String invite : alternates) {
            Address other = resolve(invite);
            if (other != null) {
                candidates.add(sameLoginAt(other));
            }
        }
        // A server that timed out is tried last, since it may time out again and any other can find the lobby.
        int first = refusal == null ? 1 : 0;
        Address next = candidates.get((first + retries) % candidates.size());
        redirects = 0;
        scheduler.postAt(localMicros + (retries++ == 0 ? 0 : RETRY_MICROS), now -> dial(next, now));
        listener.dropped();
    }

    private Address sameLoginAt(Address server) {
        Address own = request.address();
        return new Address(
                server.host(),
                server.port(),
                server.code().isEmpty() ? own.code() : server.code(),
                own.options(),
                server.fingerprint());
    }

    private @Nullable Address resolve(String target) {
        try {
            return dialled.resolve(target);
        } catch (IllegalArgumentException notAnAddress) {
            return null;
        }
    }
}
