package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.lobby.member.Bans;
import dev.rewound.lobby.member.LobbyPassword;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberIdentity;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Secrets;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.peer.PendingLogin;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal.Reason;
import java.util.Optional;

/** Decides who comes in, and whether to a seat of their own or a new one. On the lobby's thread. */
public final class AdmissionPolicy {
    /** Clients ping every second, so one this silent is a ghost, and not a second window on the same machine. */
    private static final long GHOST_MICROS = 3_000_000;

    private final SharedLobbyState ledger;
    private final Members members;
    private final Bans bans;
    private LobbyPassword password;

    AdmissionPolicy(LobbyRecord record, SharedLobbyState ledger, Members members) {
        this.ledger = ledger;
        this.members = members;
        this.bans = new Bans(record.getBansList());
        this.password = new LobbyPassword(record.getPasswordSalt(), record.getPasswordDigest());
    }

    public static boolean openToAll(LobbySummary lobby, boolean spectator) {
        LobbySettings settings = lobby.getSettings();
        return !settings.getUnlisted()
                && !settings.getHasPassword()
                && !settings.getLocked()
                && hasRoom(lobby, spectator);
    }

    /** Returns the member who is coming back, or nothing for a newcomer, or throws the refusal. */
    Optional<Member> check(PendingLogin arrival, long nowMicros) {
        Login login = arrival.login();
        if (arrival.resumes()) {
            return Optional.of(
                    holderOf(login.getResumeToken()).orElseThrow(() -> Refusals.refuse(Reason.SEAT_EXPIRED)));
        }
        String game = ledger.state().getGame();
        if (!login.getGame().equals(game)) {
            throw Refusals.refuse(Reason.WRONG_GAME, "This lobby plays " + game + ", not " + login.getGame() + ".");
        }
        MemberIdentity identity = MemberIdentity.of(arrival);
        boolean vouchedFor = arrival.owner() || arrival.creates() || sponsored(login);
        if (!vouchedFor) {
            checkStranger(identity, login.getPassword());
        }
        Optional<Member> ghost = members.all().stream()
                .filter(member -> member.identity().samePerson(identity)
                        && member.spectator() == login.getSpectate()
                        && member.absentFor(GHOST_MICROS, nowMicros))
                .findFirst();
        if (ghost.isEmpty()) {
            if (ledger.settings().getLocked() && !vouchedFor) {
                throw Refusals.refuse(Reason.LOBBY_LOCKED);
            }
            if (!hasRoom(LobbyRecords.summary(ledger.state()), login.getSpectate())) {
                throw login.getSpectate()
                        ? Refusals.refuse(Reason.LOBBY_FULL, "This lobby is full of spectators.")
                        : Refusals.refuse(Reason.LOBBY_FULL);
            }
        }
        return ghost;
    }

    void ban(Member banned) {
        bans.add(
                banned.identity(),
                members.all().stream()
                        .filter(member -> member.id() != banned.id())
                        .map(Member::identity)
                        .toList());
    }

    void setPassword(LobbyPassword next) {
        password = next;
        ledger.setSettings(
                ledger.settings().toBuilder().setHasPassword(next.isSet()).build());
    }

    LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        return password.savedIn(record).addAllBans(bans.marks());
    }

    private void checkStranger(MemberIdentity identity, String typedPassword) {
        if (bans.holdFor(identity)) {
            throw Refusals.refuse(Reason.BANNED);
        }
        if (!password.accepts(typedPassword)) {
            throw typedPassword.isEmpty()
                    ? Refusals.refuse(Reason.WRONG_PASSWORD, "This lobby needs a password.")
                    : Refusals.refuse(Reason.WRONG_PASSWORD);
        }
    }

    private boolean sponsored(Login login) {
        return login.getBot()
                && holderOf(login.getSponsorToken()).filter(ledger::isHost).isPresent();
    }

    private Optional<Member> holderOf(ByteString token) {
        ByteString digest = Secrets.digest(token);
        return members.all().stream()
                .filter(member -> Secrets.same(digest, member.tokenDigest()))
                .findFirst();
    }

    private static boolean hasRoom(LobbySummary lobby, boolean spectator) {
        int size = lobby.getSettings().getSize();
        return spectator ? lobby.getSpectators() < size * Limits.SPECTATORS_PER_PLACE : lobby.getPlayers() < size;
    }
}
