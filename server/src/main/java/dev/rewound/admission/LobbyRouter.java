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

/** Leads each arrival to its lobby: here, on another server, or new. On the hall's thread. */
final class LobbyRouter {

    private static final Refusal NEEDS_CODE =
            Refusals.of(Reason.NO_SUCH_LOBBY, "This server has no public lobby; ask its host for an invite.");
    private static final Refusal TRY_AGAIN =
            Refusals.of(Reason.RECONNECT, "The server cannot find that lobby just now; try again in a moment.");

    private final LobbyServices services;
    private final Scheduler home;
    private final LobbyRegistry lobbies;
    private final NoSeatHandler turnAway;

    /** While the directory is asked for the code of a shared lobby, those who would make another wait for it. */
    private final List<PendingLogin> waiting = new ArrayList<>();

    private boolean opening;

    LobbyRouter(LobbyServices services, Scheduler home, LobbyRegistry lobbies, NoSeatHandler turnAway) {
        this.services = services;
        this.home = home;
        this.lobbies = lobbies;
        this.turnAway = turnAway;
    }

    void route(PendingLogin arrival, long nowMicros) {
        if (arrival.creates()) {
            create(arrival, nowMicros);
        } else if (!arrival.wantsAnyLobby()) {
            find(arrival, arrival.login().getCode(), nowMicros);
        } else if (services.options().isHosted()) {
            lobbies.summaries()
                    .filter(lobby -> arrival.owner() || !lobby.getSettings().getUnlisted())
                    .findFirst()
                    .ifPresentOrElse(
                            lobby -> find(arrival, lobby.getCode(), nowMicros),
                            () -> turnAway.accept(arrival, NEEDS_CODE, nowMicros));
        } else {
            busiestOpenTo(arrival)
                    .ifPresentOrElse(
                            lobby -> find(arrival, lobby.getCode(), nowMicros), () -> create(arrival, nowMicros));
        }
    }

    private Optional<LobbySummary> busiestOpenTo(PendingLogin arrival) {
        Stream<LobbySummary> here = lobbies.draining() ? Stream.empty() : lobbies.summaries();
        Stream<LobbySummary> elsewhere = arrival.login().getRedirected()
                ? Stream.empty()
                : services.directory().listing().stream()
                        .filter(lobby -> lobbies.find(lobby.getCode()).isEmpty());
        return Stream.concat(here, elsewhere)
                .filter(lobby -> lobby.getGame().equals(arrival.login().getGame()))
                .filter(lobby -> !arrival.tried().contains(lobby.getCode()))
                .filter(lobby ->
                        AdmissionPolicy.openToAll(lobby, arrival.login().getSpectate()))
                .max(Comparator.comparingInt(LobbySummary::getPlayers));
    }

    private void find(PendingLogin arrival, String code, long nowMicros) {
        arrival.tried().add(code);
        Optional<Lobby> lobby = lobbies.find(code);
        if (lobby.isPresent()) {
            enter(arrival, lobby.get());
        } else if (!LobbyCodes.wellFormed(code) || arrival.outOfGuesses()) {
            refused(arrival, Refusals.of(Reason.NO_SUCH_LOBBY), nowMicros);
        } else {
            services.directory().locate(code, location -> home.post(now -> located(arrival, code, location, now)));
        }
    }

    private void located(PendingLogin arrival, String code, Location location, long nowMicros) {
        Optional<Lobby> lobby = lobbies.find(code);
        if (lobby.isPresent()) {
            enter(arrival, lobby.get());
        } else if (location instanceof Location.Adopted adopted) {
            try {
                enter(arrival, lobbies.restore(adopted.record(), nowMicros));
            } catch (RefusedException lacksItsGame) {
                services.directory().withdraw(code);
                turnAway.accept(arrival, lacksItsGame.refusal(), nowMicros);
            }
        } else if (location instanceof Location.Elsewhere elsewhere) {
            arrival.visitor().end(ServerMessages.redirect(elsewhere.invite(), true));
        } else if (location instanceof Location.Nowhere) {
            refused(
                    arrival,
                    Refusals.of(lobbies.draining() ? Reason.SERVER_STOPPING : Reason.NO_SUCH_LOBBY),
                    nowMicros);
        } else {
            refused(arrival, TRY_AGAIN, nowMicros);
        }
    }

    private void enter(PendingLogin arrival, Lobby lobby) {
        lobby.admit(arrival, (turnedAway, why, refusedMicros) -> {
            turnedAway.visitor().handTo(home);
            home.post(now -> {
                if (why.getReason() == Reason.NO_SUCH_LOBBY) {
                    // It closed while they were on their way in, and may have moved. The hall has heard by now.
                    route(turnedAway, now);
                } else {
                    refused(turnedAway, why, now);
                }
            });
        });
    }

    /** A quick join that finds one door shut tries the next. */
    private void refused(PendingLogin arrival, Refusal why, long nowMicros) {
        if (arrival.wantsAnyLobby() && !services.options().isHosted()) {
            route(arrival, nowMicros);
        } else {
            turnAway.accept(arrival, why, nowMicros);
        }
    }

    private void create(PendingLogin arrival, long nowMicros) {
        boolean hosted = services.options().isHosted();
        if (hosted && !arrival.owner()) {
            turnAway.accept(
                    arrival, Refusals.of(Reason.NOT_ALLOWED, "This server has only its host's lobby."), nowMicros);
            return;
        }
        Optional<LobbySummary> existing = hosted ? lobbies.summaries().findFirst() : Optional.empty();
        boolean shared = hosted || !arrival.creates();
        if (existing.isPresent()) {
            find(arrival, existing.get().getCode(), nowMicros);
        } else if (shared && opening) {
            waiting.add(arrival);
        } else {
            Optional<String> better = arrival.login().getRedirected()
                    ? Optional.empty()
                    : shared
                            ? services.directory().leastLoaded()
                            : services.directory().placeNewLobby();
            if (better.isPresent()) {
                arrival.visitor().end(ServerMessages.redirect(better.get(), true));
            } else {
                opening |= shared;
                reserve(arrival, shared);
            }
        }
    }

    private void reserve(PendingLogin arrival, boolean shared) {
        String code = LobbyCodes.random(services.random());
        services.directory()
                .reserve(
                        code,
                        free -> home.post(now -> {
                            if (!free) {
                                reserve(arrival, shared);
                                return;
                            }
                            open(arrival, code, now);
                            if (shared) {
                                opening = false;
                                List<PendingLogin> waited = List.copyOf(waiting);
                                waiting.clear();
                                waited.forEach(next -> route(next, now));
                            }
                        }));
    }

    private void open(PendingLogin arrival, String code, long nowMicros) {
        ClientAddress founder = arrival.visitor().origin();
        Optional<Refusal> objection = lobbies.objectionToAnother(founder);
        if (objection.isPresent()) {
            services.directory().withdraw(code);
            turnAway.accept(arrival, objection.get(), nowMicros);
            return;
        }
        boolean creates = arrival.creates();
        LobbyPassword password = LobbyPassword.of(creates ? arrival.login().getPassword() : "", services.random());
        String game = arrival.login().getGame();
        // An open lobby is as large as can be, so that everyone who joins without a code plays together.
        LobbySettings settings = creates
                ? arrival.login().getCreate()
                : services.options().rulesOf(game).defaults().toBuilder()
                        .setSize(Limits.MAX_LOBBY_SIZE)
                        .build();
        arrival.tried().add(code);
        enter(arrival, lobbies.open(LobbyRecords.fresh(code, game, settings, password, nowMicros), founder));
    }
}
