package dev.rewound.ui.lobby;

import dev.rewound.transport.HostAddress;
import java.util.List;

/** What the lobby screen asks of the application around it. */
public interface LobbyActions {
    void leave();

    void openSettings();

    /** Asks where to, and takes this player alone there. */
    void goElsewhere();

    void addBot();

    /** Back to the match under way, to play or to watch. */
    void returnToMatch();

    void inspectLastMatch();

    /** Where the server in this window can be reached; empty for a guest. */
    List<HostAddress> hostedOn();
}
