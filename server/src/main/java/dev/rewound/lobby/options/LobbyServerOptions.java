package dev.rewound.lobby.options;

import com.google.protobuf.ByteString;

/**
 * How a server admits people.
 *
 * @param ownerKey empty on a dedicated server; otherwise the server has one lobby, made by the login with this key
 */
public record LobbyServerOptions(ByteString ownerKey, LoginStep loginStep, LobbyServerListener listener) {
    public static LobbyServerOptions dedicated() {
        return hosted(ByteString.EMPTY);
    }

    public static LobbyServerOptions hosted(ByteString ownerKey) {
        return new LobbyServerOptions(ownerKey, (login, address) -> login, new LobbyServerListener() {});
    }

    public LobbyServerOptions withLoginStep(LoginStep step) {
        return new LobbyServerOptions(ownerKey, step, listener);
    }

    public LobbyServerOptions withListener(LobbyServerListener newListener) {
        return new LobbyServerOptions(ownerKey, loginStep, newListener);
    }

    public boolean isHosted() {
        return !ownerKey.isEmpty();
    }
}
