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

/** Waits for each visitor's login, and turns away those who may not come in. On the hall's thread. */
final class LoginHandler {
    private static final Refusal OUT_OF_GUESSES =
            Refusals.of(Reason.LIMIT, "Too many wrong codes or passwords came from your address; try again later.");

    private final LobbyServices services;
    private final Scheduler home;
    private final LobbyRouter router;
    private final AddressQuotas quotas = new AddressQuotas();
    private final Set<ClientStream> strangers = new HashSet<>();

    LoginHandler(LobbyServices services, Scheduler home, LobbyRegistry lobbies) {
        this.services = services;
        this.home = home;
        this.router = new LobbyRouter(services, home, lobbies, this::turnAway);
    }

    /** For any thread. */
    ClientStream connect(Peer peer) {
        ClientStream visitor = new ClientStream(peer, home, ended -> home.post(now -> quotas.ended(ended.origin())));
        home.post(now -> greet(visitor, now));
        return visitor;
    }

    private void greet(ClientStream visitor, long nowMicros) {
        try {
            quotas.opened(visitor.origin(), nowMicros);
        } catch (RefusedException e) {
            refuse(visitor, e.refusal());
            return;
        }
        strangers.add(visitor);
        home.postAt(nowMicros + Limits.LOGIN_MICROS, now -> {
            if (strangers.remove(visitor)) {
                refuse(visitor, Refusals.of(Reason.TIMED_OUT));
            }
        });
        visitor.listen(
                new ClientStream.Listener() {
                    @Override
                    public void received(ClientMessage message, long now) {
                        strangers.remove(visitor);
                        logIn(visitor, message, now);
                    }

                    @Override
                    public void closed(long now) {
                        strangers.remove(visitor);
                    }
                },
                nowMicros);
    }

    private void logIn(ClientStream visitor, ClientMessage first, long nowMicros) {
        visitor.handTo(home);
        Login login;
        try {
            if (!first.hasLogin()) {
                throw Refusals.notAllowed("The first message must be a login.");
            }
            login = LoginValidator.accepted(
                    first.getLogin(), services.options(), visitor.peer().address());
        } catch (RefusedException e) {
            refuse(visitor, e.refusal());
            return;
        } catch (RuntimeException fault) {
            services.listener().failed("", fault);
            refuse(visitor, Refusals.of(Reason.LOGIN_REFUSED, "The server failed while checking your login."));
            return;
        }
        boolean guesses = !login.getCode().isEmpty() || !login.getPassword().isEmpty();
        PendingLogin arrival = new PendingLogin(
                visitor,
                login,
                Secrets.same(login.getOwnerKey(), services.options().ownerKey()),
                guesses && !quotas.mayGuess(visitor.origin(), nowMicros));
        if (arrival.outOfGuesses() && !arrival.resumes()) {
            refuse(visitor, OUT_OF_GUESSES);
        } else {
            router.route(arrival, nowMicros);
        }
    }

    private void turnAway(PendingLogin arrival, Refusal why, long nowMicros) {
        if (arrival.outOfGuesses()) {
            refuse(arrival.visitor(), OUT_OF_GUESSES);
            return;
        }
        Login login = arrival.login();
        if ((why.getReason() == Reason.NO_SUCH_LOBBY && !login.getCode().isEmpty())
                || (why.getReason() == Reason.WRONG_PASSWORD
                        && !login.getPassword().isEmpty())) {
            quotas.guessedWrong(arrival.visitor().origin(), nowMicros);
        }
        refuse(arrival.visitor(), why);
    }

    private void refuse(ClientStream visitor, Refusal why) {
        services.listener().refused(visitor.peer().address(), why);
        visitor.end(why);
    }
}
