package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySummary;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * One server's view of all the lobbies. Any thread may call it and only {@link #close} blocks. Every question is
 * answered exactly once, on any thread and perhaps inside the call, so a caller posts the answer to its own thread.
 */
public interface Directory extends AutoCloseable {
    /** Makes this server known to the others, by an invite without a code. */
    void open(String invite);

    /**
     * Sets who is told the code and the new server's invite when a lobby of this server was taken over while it was
     * out of touch. The lobby is no longer this server's: it must send its members there and end.
     */
    void onTakenOver(BiConsumer<String, String> listener);

    /** Whether it outlasts this server, so that another one, or the next run of this one, can adopt its lobbies. */
    boolean shared();

    /** Takes a code for a new lobby of this server; false if it is in use anywhere. */
    void reserve(String code, Consumer<Boolean> answer);

    /** Replaces what is known of a lobby that this server reserved or adopted. It is cheap; the latest wins. */
    void publish(LobbyRecord record, LobbySummary summary);

    /** Frees the code of a lobby of this server that has ended for good. */
    void withdraw(String code);

    /** Finds a lobby, and adopts it if its server has died. */
    void locate(String code, Consumer<Location> answer);

    /** The public lobbies of every live server, by code. Those of other servers may be a second old. */
    List<LobbySummary> listing();

    /** The other live servers that take new lobbies, by invite. */
    List<ServerLoad> others();

    /** The invite of the least loaded server, or empty if that is this one. A crowd that asks gets one answer. */
    Optional<String> leastLoaded();

    /** The same, and counts a new lobby against that server, so that a burst of them is spread. */
    default Optional<String> placeNewLobby() {
        return leastLoaded();
    }

    /** From now on no lobby is placed on this server or adopted by it. */
    void drain();

    /** Leaves at once. Lobbies that were not withdrawn can be adopted by the other servers. */
    @Override
    void close();
}
