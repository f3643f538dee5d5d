package dev.rewound.admission;

import dev.rewound.directory.Location;
import dev.rewound.lobby.AdmissionPolicy;
import dev.rewound.lobby.Lobby;
import dev.rewound.lobby.LobbyRecords;
import dev.rewound.lobby.NoSeatHandler;
import dev.rewound.lobby.member.LobbyPassword;
import dev.rewound.lobby.options.LobbyServices;
import dev.rewound.peer.ClientAddress;
import dev.rewound.peer.PendingLogin;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sends each login to its lobby: here, on another server, or new. On the server's home thread. */
final class LobbyRouter {

    private static final Refusal NEEDS_CODE =
            Refusals.of(Reason.NO_SUCH_LOBBY, "This server has no public lobby; ask its host for an invite.");
    private static final Refusal TRY_AGAIN =
            Refusals.of(Reason.RECONNECT, "The server cannot find that lobby just now; try again in a moment.");

    private final LobbyServices services;
    private final Scheduler home;
    private final LobbyRegistry lobbies;
    private final NoSeatHandler noSeat;

    /** Quick joins that wait for the lobby whose code is being reserved, so that they do not each make one. */
    private final List<PendingLogin> waiting = new ArrayList<>();

    private boolean opening;

    LobbyRouter(LobbyServices services, Scheduler home, LobbyRegistry lobbies, NoSeatHandler noSeat) {
        this.services = services;
        this.home = home;
        this.lobbies = lobbies;
        this.noSeat = noSeat;
    }

    void route(PendingLogin pending, long nowMicros) {
        if (pending.creates()) {
            create(pending, nowMicros);
        } else if (!pending.wantsAnyLobby()) {
            find(pending, pending.login().getCode(), nowMicros);
        } else if (services.options().isHosted()) {
            lobbies.summaries()
                    .filter(lobby -> pending.owner() || !lobby.getSettings().getUnlisted())
                    .findFirst()
                    .ifPresentOrElse(
                            lobby -> find(pending, lobby.getCode(), nowMicros),
                            () -> noSeat.accept(pending, NEEDS_CODE, nowMicros));
        } else {
            busiestOpenTo(pending)
                    .ifPresentOrElse(
                            lobby -> find(pending, lobby.getCode(), nowMicros), () -> create(pending, nowMicros));
        }
    }

    private Optional<LobbySummary> busiestOpenTo(PendingLogin pending) {
        Stream<LobbySummary> here = lobbies.draining() ? Stream.empty() : lobbies.summaries();
        Stream<LobbySummary> elsewhere = pending.login().getRedirected()
                ? Stream.empty()
                : services.directory().listing().stream()
                        .filter(lobby -> lobbies.find(lobby.getCode()).isEmpty());
        return Stream.concat(here, elsewhere)
                .filter(lobby -> lobby.getGame().equals(pending.login().getGame()))
                .filter(lobby -> !pending.tried().contains(lobby.getCode()))
                .filter(lobby ->
                        AdmissionPolicy.openToAll(lobby, pending.login().getSpectate()))
                .max(Comparator.comparingInt(LobbySummary::getPlayers));
    }

    private void find(PendingLogin pending, String code, long nowMicros) {
        pending.tried().add(code);
        Optional<Lobby> lobby =
                lobbies.find(code).or(() -> pending.resumes() ? lobbies.findByFormerCode(code) : Optional.empty());
        if (lobby.isPresent()) {
            enter(pending, lobby.get());
        } else if (!LobbyCodes.wellFormed(code) || pending.outOfGuesses()) {
            refused(pending, Refusals.of(Reason.NO_SUCH_LOBBY), nowMicros);
        } else {
            services.directory().locate(code, location -> home.post(now -> located(pending, code, location, now)));
        }
    }

    private void located(PendingLogin pending, String code, Location location, long nowMicros) {
        Optional<Lobby> lobby = lobbies.find(code);
        if (lobby.isPresent()) {
            enter(pending, lobby.get());
        } else if (location instanceof Location.Adopted adopted) {
            try {
                enter(pending, lobbies.restore(adopted.record(), nowMicros));
            } catch (RefusedException lacksItsGame) {
                services.directory().withdraw(code);
                noSeat.accept(pending, lacksItsGame.refusal(), nowMicros);
            }
        } else if (location instanceof Location.Elsewhere elsewhere) {
            pending.stream().end(ServerMessages.redirect(elsewhere.invite(), true));
        } else if (location instanceof Location.Nowhere) {
            refused(
                    pending,
                    Refusals.of(lobbies.draining() ? Reason.SERVER_STOPPING : Reason.NO_SUCH_LOBBY),
                    nowMicros);
        } else {
            refused(pending, TRY_AGAIN, nowMicros);
        }
    }

    private void enter(PendingLogin pending, Lobby lobby) {
        lobby.admit(pending, (rejected, why, refusedMicros) -> {
            rejected.stream().handTo(home);
            home.post(now -> {
                if (why.getReason() == Reason.NO_SUCH_LOBBY) {
                    // It closed while they were on their way in, and may have moved. The registry knows that by now.
                    route(rejected, now);
                } else {
                    refused(rejected, why, now);
                }
            });
        });
    }

    /** A quick join that one lobby refuses tries the next. */
    private void refused(PendingLogin pending, Refusal why, long nowMicros) {
        if (pending.wantsAnyLobby() && !services.options().isHosted()) {
            route(pending, nowMicros);
        } else {
            noSeat.accept(pending, why, nowMicros);
        }
    }

    private void create(PendingLogin pending, long nowMicros) {
        boolean hosted = services.options().isHosted();
        if (hosted && !pending.owner()) {
            noSeat.accept(
                    pending, Refusals.of(Reason.NOT_ALLOWED, "This server has only its host's lobby."), nowMicros);
            return;
        }
        Optional<LobbySummary> existing = hosted ? lobbies.summaries().findFirst() : Optional.empty();
        boolean shared = hosted || !pending.creates();
        if (existing.isPresent()) {
            find(pending, existing.get().getCode(), nowMicros);
        } else if (shared && opening) {
            waiting.add(pending);
        } else {
            Optional<String> better = pending.login().getRedirected()
                    ? Optional.empty()
                    : shared
                            ? services.directory().leastLoaded()
                            : services.directory().placeNewLobby();
            if (better.isPresent()) {
                pending.stream().end(ServerMessages.redirect(better.get(), true));
            } else {
                opening |= shared;
                // The application that hosts may keep its code from one run to the next.
                String wanted = pending.login().getCode();
                lobbies.reserve(
                        hosted && LobbyCodes.wellFormed(wanted) ? wanted : LobbyCodes.random(services.random()),
                        (code, now) -> {
                            open(pending, code, now);
                            if (shared) {
                                routeWaiting(now);
                            }
                        });
            }
        }
    }

    private void routeWaiting(long nowMicros) {
        opening = false;
        List<PendingLogin> waited = List.copyOf(waiting);
        waiting.clear();
        waited.forEach(next -> route(next, nowMicros));
    }

    private void open(PendingLogin pending, String code, long nowMicros) {
        ClientAddress creator = pending.stream().origin();
        Optional<Refusal> refusal = lobbies.refusalOfNewLobby(creator);
        if (refusal.isPresent()) {
            services.directory().withdraw(code);
            noSeat.accept(pending, refusal.get(), nowMicros);
            return;
        }
        boolean creates = pending.creates();
        LobbyPassword password = LobbyPassword.of(creates ? pending.login().getPassword() : "", services.random());
        String game = pending.login().getGame();
        // An open lobby is as large as can be, so that everyone who joins without a code plays together.
        LobbySettings settings = creates
                ? pending.login().getCreate()
                : services.options().rulesOf(game).defaults().toBuilder()
                        .setSize(Limits.MAX_LOBBY_SIZE)
                        .build();
        pending.tried().add(code);
        enter(pending, lobbies.open(LobbyRecords.fresh(code, game, settings, password, nowMicros), creator));
    }
}
