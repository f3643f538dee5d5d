package dev.rewound.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.game.GameSkin;
import dev.rewound.protocol.Protocol;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Login;
import dev.rewound.v1.Seat;

/** Where to join, and as whom. The address's options win over the name and skin given here. */
public final class JoinRequest {
    private final Address address;
    private final Login base;
    private final String installationKey;

    private JoinRequest(Address address, Login base, String installationKey) {
        this.address = address;
        this.base = base;
        this.installationKey = installationKey;
    }

    public static JoinRequest to(Address address, String name, GameSkin skin) {
        return new JoinRequest(
                address,
                Login.newBuilder()
                        .setProtocol(Protocol.VERSION)
                        .setName(name)
                        .setSkin(skin.label())
                        .build(),
                "");
    }

    public Address address() {
        return address;
    }

    /** The same request at another address, such as one with a password or {@code ?Spectate} added. */
    public JoinRequest at(Address other) {
        return new JoinRequest(other, base, installationKey);
    }

    /** Makes a new lobby, whose password is the address's. Zero and empty settings take their defaults. */
    public JoinRequest creating(LobbySettings settings) {
        return with(base.toBuilder().setCreate(settings));
    }

    /** Asks for a game by name. Without this, the session names its client half's game, or gets the server's default. */
    public JoinRequest playing(String game) {
        return with(base.toBuilder().setGame(game));
    }

    public JoinRequest asBot() {
        return with(base.toBuilder().setBot(true));
    }

    /** For a host's bot: the host's {@link Session#resumeToken()}. */
    public JoinRequest sponsoredBy(ByteString hostToken) {
        return with(base.toBuilder().setSponsorToken(hostToken));
    }

    /** For the application that runs the server. */
    public JoinRequest asOwner(ByteString ownerKey) {
        return with(base.toBuilder().setOwnerKey(ownerKey));
    }

    /** A secret of this installation. Each server gets a key derived from it, and so cannot pose as this player elsewhere. */
    public JoinRequest identifiedBy(String key) {
        return new JoinRequest(address, base, key);
    }

    /** The same player somewhere else, with nothing that was meant for this lobby alone. */
    JoinRequest travelling(Address destination, String skin, Seat seat) {
        Login login = login();
        Login.Builder kept = Login.newBuilder()
                .setProtocol(Protocol.VERSION)
                .setName(login.getName())
                .setSkin(skin)
                .setGame(login.getGame())
                .setBot(login.getBot())
                .setSpectate(seat.getId() == 0 ? login.getSpectate() : seat.getSpectator());
        return new JoinRequest(destination, kept.build(), installationKey);
    }

    Login login() {
        Login.Builder login = base.toBuilder().setCode(address.code()).putAllOptions(address.customOptions());
        address.option(Address.NAME).ifPresent(login::setName);
        address.option(Address.SKIN).ifPresent(login::setSkin);
        address.option(Address.PASSWORD).ifPresent(login::setPassword);
        address.option(Address.SPECTATE).ifPresent(given -> login.setSpectate(address.spectate()));
        if (!installationKey.isEmpty()) {
            login.setPlayerKey(ByteString.copyFrom(Hashing.hmacSha256(installationKey.getBytes(UTF_8))
                    .hashString(address.host(), UTF_8)
                    .asBytes()));
        }
        return login.build();
    }

    private JoinRequest with(Login.Builder login) {
        return new JoinRequest(address, login.build(), installationKey);
    }
}
