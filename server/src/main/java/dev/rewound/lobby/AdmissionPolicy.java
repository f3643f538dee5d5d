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
import dev.rewound.v1.BannedPlayer;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal.Reason;
import java.util.Optional;

/** Decides whether a login may join, and whether it gets its earlier seat or a new one. On the lobby's thread. */
public final class AdmissionPolicy {
    /** Clients ping twice a second, so a connection this silent is dead, and not a second window on the same machine. */
    private static final long STALE_MICROS = 3_000_000;

    private final SharedLobbyState shared;
    private final Members members;
    private final Bans bans;
    private LobbyPassword password;

    AdmissionPolicy(LobbyRecord record, SharedLobbyState shared, Members members) {
        this.shared = shared;
        this.members = members;
        this.bans = new Bans(record);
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
    Optional<Member> check(PendingLogin pending, long nowMicros) {
        Login login = pending.login();
        if (pending.resumes()) {
            return Optional.of(
                    holderOf(login.getResumeToken()).orElseThrow(() -> Refusals.refuse(Reason.SEAT_EXPIRED)));
        }
        String game = shared.state().getGame();
        if (!login.getGame().equals(game)) {
            throw Refusals.refuse(Reason.WRONG_GAME, "This lobby plays " + game + ", not " + login.getGame() + ".");
        }
        MemberIdentity identity = MemberIdentity.of(pending);
        boolean trusted = pending.owner() || pending.creates() || sponsored(login);
        if (!trusted) {
            checkBanAndPassword(identity, login.getPassword());
        }
        Optional<Member> staleSeat = members.all().stream()
                .filter(member -> member.identity().samePerson(identity)
                        && member.hasHadRole(login.getSpectate())
                        && member.absentFor(STALE_MICROS, nowMicros))
                .findFirst();
        if (staleSeat.isEmpty()) {
            if (shared.settings().getLocked() && !trusted) {
                throw Refusals.refuse(Reason.LOBBY_LOCKED);
            }
            checkRoom(shared.state(), login.getSpectate());
        }
        return staleSeat;
    }

    /** Refuses one more spectator, or one more player, if there is no room. */
    static void checkRoom(LobbyState lobby, boolean spectator) {
        if (!hasRoom(LobbyRecords.summary(lobby), spectator)) {
            throw spectator
                    ? Refusals.refuse(Reason.LOBBY_FULL, "This lobby is full of spectators.")
                    : Refusals.refuse(Reason.LOBBY_FULL);
        }
    }

    void ban(Member banned) {
        bans.add(
                banned.id(),
                banned.identity(),
                members.all().stream()
                        .filter(member -> member.id() != banned.id())
                        .map(Member::identity)
                        .toList());
        shared.publish(LobbyEvent.newBuilder()
                .setBanned(BannedPlayer.newBuilder()
                        .setSeat(banned.id())
                        .setName(shared.seat(banned.id()).getName())));
    }

    void unban(int seat) {
        bans.remove(seat);
        shared.publish(LobbyEvent.newBuilder().setUnbanned(seat));
    }

    void setPassword(LobbyPassword next) {
        password = next;
        shared.setSettings(
                shared.settings().toBuilder().setHasPassword(next.isSet()).build());
    }

    LobbyRecord.Builder savedIn(LobbyRecord.Builder record) {
        return bans.savedIn(password.savedIn(record));
    }

    private void checkBanAndPassword(MemberIdentity identity, String typedPassword) {
        if (bans.applyTo(identity)) {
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
                && holderOf(login.getSponsorToken()).filter(shared::isHost).isPresent();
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
