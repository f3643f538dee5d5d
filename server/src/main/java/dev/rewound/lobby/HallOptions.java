package dev.rewound.lobby;

import com.google.protobuf.ByteString;

/**
 * How a server admits people.
 *
 * @param ownerKey empty on a dedicated server; otherwise the server has one lobby, made by the login with this key
 */
public record HallOptions(ByteString ownerKey, LoginStep loginStep, HallListener listener) {
    public static HallOptions dedicated() {
        return hosted(ByteString.EMPTY);
    }

    public static HallOptions hosted(ByteString ownerKey) {
        return new HallOptions(ownerKey, (login, address) -> login, new HallListener() {});
    }

    public HallOptions withLoginStep(LoginStep step) {
        return new HallOptions(ownerKey, step, listener);
    }

    public HallOptions withListener(HallListener newListener) {
        return new HallOptions(ownerKey, loginStep, newListener);
    }

    boolean isHosted() {
        return !ownerKey.isEmpty();
    }
}
