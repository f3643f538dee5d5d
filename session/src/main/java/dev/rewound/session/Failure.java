package dev.rewound.session;

import org.jspecify.annotations.Nullable;

/**
 * Why a stream or a session ended.
 *
 * @param text one sentence that a player understands
 */
public record Failure(Kind kind, String text) {
    /** What can be done about it. */
    public enum Kind {
        /** No server answered: an unknown host, no route, or silence. */
        UNREACHABLE,
        /** The machine answered that nothing listens on the port, so the network is up and the server is not. */
        NOT_LISTENING,
        /** The stream was open and ended. */
        LOST,
        /** The certificate is not the one in the invite, or not the one seen before. The user decides. */
        CERTIFICATE_CHANGED,
        /** The server does not speak TLS. The user may choose to connect without it. */
        NOT_ENCRYPTED,
        /** The server answered and said no; trying again will not help. */
        REFUSED,
        /** This end closed it. */
        LEFT
    }

    public static final Failure LEFT = new Failure(Kind.LEFT, "You left.");

    static Failure unreadable(@Nullable String cause) {
        return new Failure(Kind.REFUSED, "The server sent something that this version cannot read: " + cause);
    }
}
