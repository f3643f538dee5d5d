package dev.rewound.admission;

import dev.rewound.lobby.LoginValidator;
import dev.rewound.lobby.member.Secrets;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.Peer;
import dev.rewound.peer.PendingLogin;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import java.util.HashSet;
import java.util.Set;

/** Waits for each client's login, checks it, and routes or refuses it. On the server's home thread. */
final class LoginHandler {
    private static final Refusal OUT_OF_GUESSES =
            Refusals.of(Reason.LIMIT, "Too many wrong codes or passwords came from your address; try again later.");

    private final LobbyServices services;
    private final Scheduler home;
    private final LobbyRouter router;
    private final AddressQuotas quotas = new AddressQuotas();
    private final Set<ClientStream> awaitingLogin = new HashSet<>();

    LoginHandler(LobbyServices services, Scheduler home, LobbyRegistry lobbies) {
        this.services = services;
        this.home = home;
        this.router = new LobbyRouter(services, home, lobbies, this::noSeat);
    }

    /** For any thread. */
    ClientStream connect(Peer peer) {
        ClientStream stream = new ClientStream(peer, home, ended -> home.post(now -> quotas.ended(ended.origin())));
        home.post(now -> awaitLogin(stream, now));
        return stream;
    }

    private void awaitLogin(ClientStream stream, long nowMicros) {
        try {
            quotas.opened(stream.origin(), nowMicros);
        } catch (RefusedException e) {
            refuse(stream, e.refusal());
            return;
        }
        awaitingLogin.add(stream);
        home.postAt(nowMicros + Limits.LOGIN_MICROS, now -> {
            if (awaitingLogin.remove(stream)) {
                refuse(stream, Refusals.of(Reason.TIMED_OUT));
            }
        });
        stream.listen(
                new ClientStream.Listener() {
                    @Override
                    public void received(ClientMessage message, long now) {
                        awaitingLogin.remove(stream);
                        logIn(stream, message, now);
                    }

                    @Override
                    public void closed(long now) {
                        awaitingLogin.remove(stream);
                    }
                },
                nowMicros);
    }

    private void logIn(ClientStream stream, ClientMessage first, long nowMicros) {
        stream.handTo(home);
        Login login;
        try {
            if (!first.hasLogin()) {
                throw Refusals.notAllowed("The first message must be a login.");
            }
            login = LoginValidator.accepted(
                    first.getLogin(), services.options(), stream.peer().address());
        } catch (RefusedException e) {
            refuse(stream, e.refusal());
            return;
        } catch (RuntimeException fault) {
            services.listener().failed("", fault);
            refuse(stream, Refusals.of(Reason.LOGIN_REFUSED, "The server failed while checking your login."));
            return;
        }
        boolean guesses = !login.getCode().isEmpty() || !login.getPassword().isEmpty();
        PendingLogin pending = new PendingLogin(
                stream,
                login,
                Secrets.same(login.getOwnerKey(), services.options().ownerKey()),
                guesses && !quotas.mayGuess(stream.origin(), nowMicros));
        if (pending.outOfGuesses() && !pending.resumes()) {
            refuse(stream, OUT_OF_GUESSES);
        } else {
            router.route(pending, nowMicros);
        }
    }

    private void noSeat(PendingLogin pending, Refusal why, long nowMicros) {
        if (pending.outOfGuesses()) {
            refuse(pending.stream(), OUT_OF_GUESSES);
            return;
        }
        Login login = pending.login();
        if ((why.getReason() == Reason.NO_SUCH_LOBBY && !login.getCode().isEmpty())
                || (why.getReason() == Reason.WRONG_PASSWORD
                        && !login.getPassword().isEmpty())) {
            quotas.guessedWrong(pending.stream().origin(), nowMicros);
        }
        refuse(pending.stream(), why);
    }

    private void refuse(ClientStream stream, Refusal why) {
        services.listener().refused(stream.peer().address(), why);
        stream.end(why);
    }
}
