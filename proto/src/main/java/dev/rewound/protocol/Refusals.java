package dev.rewound.protocol;

import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;

/** The sentence for each way to be refused. */
public final class Refusals {
    private Refusals() {}

    public static Refusal of(Reason reason) {
        return of(reason, sentence(reason));
    }

    public static Refusal of(Reason reason, String text) {
        return Refusal.newBuilder().setReason(reason).setText(text).build();
    }

    public static RefusedException refuse(Reason reason) {
        return new RefusedException(of(reason));
    }

    public static RefusedException refuse(Reason reason, String text) {
        return new RefusedException(of(reason, text));
    }

    public static RefusedException badRequest(String text) {
        return refuse(Reason.BAD_REQUEST, text);
    }

    public static RefusedException notAllowed(String text) {
        return refuse(Reason.NOT_ALLOWED, text);
    }

    public static RefusedException limit(String text) {
        return refuse(Reason.LIMIT, text);
    }

    /** Whether the seat is still held after a goodbye for this reason. */
    public static boolean resumable(Reason reason) {
        return reason == Reason.TOO_FAR_BEHIND || reason == Reason.TIMED_OUT || reason == Reason.RECONNECT;
    }

    private static String sentence(Reason reason) {
        return switch (reason) {
            case PROTOCOL_MISMATCH -> "The server runs a different version of Rewound.";
            case NO_SUCH_LOBBY -> "There is no lobby with that code on this server.";
            case WRONG_PASSWORD -> "The password for this lobby is wrong.";
            case LOBBY_FULL -> "This lobby is full.";
            case LOBBY_LOCKED -> "The host has locked this lobby.";
            case BANNED -> "The host has banned you from this lobby.";
            case KICKED -> "The host removed you from the lobby.";
            case BAD_NAME -> "That name cannot be used.";
            case NOT_ALLOWED -> "Only the host can do that.";
            case BAD_REQUEST -> "The server did not understand the request.";
            case LIMIT -> "That is more than the server allows.";
            case TOO_FAR_BEHIND -> "Your connection fell too far behind the server.";
            case TIMED_OUT -> "The server heard nothing from you for too long.";
            case RECONNECT -> "The lobby is changing map, and everyone reconnects.";
            case NEVER_LOADED -> "You were dropped because the map took too long to load.";
            case REPLACED -> "Your seat was taken up again on another connection.";
            case SEAT_EXPIRED -> "You were away too long, and your seat was given up.";
            case HOST_CLOSED -> "The host closed the lobby.";
            case SERVER_STOPPING -> "The server is shutting down.";
            case LOBBY_FAILED -> "The lobby ended because of a fault in the server.";
            case LOGIN_REFUSED -> "The server refused your login.";
            case WRONG_GAME -> "The server does not have that game.";
            case UNKNOWN, UNRECOGNIZED -> "The server refused the request.";
        };
    }
}
