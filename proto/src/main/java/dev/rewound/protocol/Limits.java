package dev.rewound.protocol;

/** A bound on everything that a client can grow. Text is measured in code points. See docs/limits.md. */
public final class Limits {
    /** One message from a client. */
    public static final int MESSAGE_BYTES = 16 * 1024;

    public static final int NAME_LENGTH = 32;
    public static final int TITLE_LENGTH = 48;
    public static final int PASSWORD_LENGTH = 128;
    public static final int CHAT_LENGTH = 300;
    public static final int TIMER_NAME_LENGTH = 48;
    public static final int OPTIONS = 32;
    public static final int OPTION_KEY_LENGTH = 48;
    public static final int OPTION_VALUE_LENGTH = 256;
    public static final int TRAVEL_URL_LENGTH = 1024;

    public static final int MIN_LOBBY_SIZE = 2;
    public static final int MAX_LOBBY_SIZE = 64;
    public static final int MIN_MATCH_SECONDS = 5;
    public static final int MAX_MATCH_SECONDS = 3600;
    public static final int MIN_COUNTDOWN_SECONDS = 1;
    public static final int MAX_COUNTDOWN_SECONDS = 600;
    public static final int MIN_REWIND_WINDOW_MS = 50;
    public static final int MAX_REWIND_WINDOW_MS = 5000;
    public static final int MAX_SPECTATOR_DELAY_SECONDS = 120;

    /** Named timers in one lobby, and of those the running or paused ones that one seat owns. */
    public static final int TIMERS = 64;

    public static final int TIMERS_PER_SEAT = 16;
    public static final int BANS = 256;

    public static final long LOGIN_MICROS = 10_000_000;
    public static final long SILENCE_MICROS = 15_000_000;
    public static final long LOADING_MICROS = 30_000_000;
    public static final long SEAT_HELD_MICROS = 60_000_000;

    private Limits() {}

    /** Refuses text longer than the limit, calling it {@code what}, as in "A name". */
    public static void checkLength(String what, String text, int limit) {
        if (text.codePointCount(0, text.length()) > limit) {
            throw Refusals.limit(what + " can have at most " + limit + " characters.");
        }
    }
}
