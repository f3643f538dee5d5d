package dev.rewound.protocol;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import java.util.TreeMap;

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

    /** Spectators take no player's place, but a lobby's size holds for them too. */
    public static final int SPECTATORS_PER_PLACE = 4;

    public static final int MIN_MATCH_SECONDS = 5;
    public static final int MAX_MATCH_SECONDS = 3600;
    public static final int MIN_COUNTDOWN_SECONDS = 1;
    public static final int MAX_COUNTDOWN_SECONDS = 600;
    public static final int MIN_REWIND_WINDOW_MS = 50;
    public static final int MAX_REWIND_WINDOW_MS = 5000;
    public static final int MAX_SPECTATOR_DELAY_SECONDS = 120;
    public static final int MAX_KILL_LIMIT = 999;

    /** The rows of a match's result, and of the tally. Past that, those of players who have left give way. */
    public static final int SCORE_ROWS = 128;

    /** The chat lines that a newcomer is sent. */
    public static final int CHAT_HISTORY = 30;

    /** Named timers in one lobby, and of those the running or paused ones that one seat owns. */
    public static final int TIMERS = 64;

    public static final int TIMERS_PER_SEAT = 16;
    public static final int BANS = 256;

    public static final int LOBBIES = 2_000;
    public static final int LISTED_LOBBIES = 500;
    public static final int STREAMS = 20_000;
    public static final int LOBBIES_PER_ADDRESS = 64;
    public static final int STREAMS_PER_ADDRESS = 1_024;

    /** For one connection. The burst holds all that an honest client sends in the longest silence. */
    public static final Rate MESSAGES = new Rate(2_000, 5_000);

    /** For one seat: every message but pings and the game's own. */
    public static final Rate REQUESTS = new Rate(200, 50_000);

    /** For one seat: the refused shots that a trace keeps. It is the weapon's rate, so only a flood loses any. */
    public static final Rate TRACED_REFUSALS = new Rate(100, 200_000);

    public static final Rate CHAT = new Rate(10, 1_000_000);
    /** For one seat: changes between playing and watching. */
    public static final Rate SWITCHES = new Rate(6, 5_000_000);

    public static final Rate TRACE_REQUESTS = new Rate(10, 2_000_000);

    /** For one lobby: travel that the host orders, since each begins a recording. */
    public static final Rate TRAVEL = new Rate(10, 2_000_000);

    /** For one address, like the next. */
    public static final Rate LOGINS = new Rate(1_024, 50_000);

    /** Wrong codes and passwords. */
    public static final Rate GUESSES = new Rate(200, 2_000_000);

    /** So many at once, and then one in each interval. */
    public record Rate(int burst, long intervalMicros) {}

    public static final long LOGIN_MICROS = 10_000_000;
    public static final long SILENCE_MICROS = 15_000_000;
    public static final long LOADING_MICROS = 30_000_000;
    public static final long SEAT_HELD_MICROS = 60_000_000;

    private Limits() {}

    /** The options of an address or a map, with keys that ignore case, unless they pass a limit. */
    public static ImmutableSortedMap<String, String> checkedOptions(Map<String, String> options) {
        if (options.size() > OPTIONS) {
            throw Refusals.limit("There can be at most " + OPTIONS + " options.");
        }
        TreeMap<String, String> checked = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.forEach((key, value) -> {
            checkLength("An option's name", key, OPTION_KEY_LENGTH);
            checkLength("An option's value", value, OPTION_VALUE_LENGTH);
            checked.put(key, value);
        });
        return ImmutableSortedMap.copyOfSorted(checked);
    }

    /** Refuses text longer than the limit, calling it {@code what}, as in "A name". */
    public static void checkLength(String what, String text, int limit) {
        if (text.codePointCount(0, text.length()) > limit) {
            throw Refusals.limit(what + " can have at most " + limit + " characters.");
        }
    }
}
