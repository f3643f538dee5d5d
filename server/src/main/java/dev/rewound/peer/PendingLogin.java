package dev.rewound.peer;

import dev.rewound.v1.Login;
import java.util.HashSet;
import java.util.Set;

/**
 * A checked login on its way to a seat. It travels with its visitor, from loop to loop.
 *
 * @param owner whether it has the key of the application that runs this server
 * @param outOfGuesses whether its address has guessed wrong too often, so that only a right resume token may tell
 * @param tried the lobbies that have turned a quick join away
 */
public record PendingLogin(ClientStream visitor, Login login, boolean owner, boolean outOfGuesses, Set<String> tried) {
    public PendingLogin(ClientStream visitor, Login login, boolean owner, boolean outOfGuesses) {
        this(visitor, login, owner, outOfGuesses, new HashSet<>());
    }

    public boolean resumes() {
        return !login.getResumeToken().isEmpty();
    }

    public boolean creates() {
        return login.hasCreate() && !resumes();
    }

    public boolean wantsAnyLobby() {
        return login.getCode().isEmpty() && !creates() && !resumes();
    }
}
