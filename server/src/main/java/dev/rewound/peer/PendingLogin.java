package dev.rewound.peer;

import dev.rewound.v1.Login;
import java.util.HashSet;
import java.util.Set;

/**
 * A checked login on its way to a seat. It is handed from loop to loop with its stream.
 *
 * @param owner whether it has the key of the application that runs this server
 * @param outOfGuesses whether its address has guessed wrong too often, in which case only a valid resume token is accepted
 * @param tried the lobbies that have refused this quick join
 */
public record PendingLogin(ClientStream stream, Login login, boolean owner, boolean outOfGuesses, Set<String> tried) {
    public PendingLogin(ClientStream stream, Login login, boolean owner, boolean outOfGuesses) {
        this(stream, login, owner, outOfGuesses, new HashSet<>());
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
