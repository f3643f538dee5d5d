package dev.rewound.ui.lobby;

import dev.rewound.bot.BotLevel;
import javafx.beans.property.Property;

/** What the lobby screen asks of the application around it. */
public interface LobbyActions {
    void leave();

    void openSettings();

    /** Asks where to, and takes this player alone there. */
    void goElsewhere();

    /** Whether the server runs in this window, and so has no other lobby. */
    boolean runsServer();

    void addBot();

    /** How well the bots that this window adds play. */
    Property<BotLevel> botLevel();

    /** Back to the match under way, to play or to watch. */
    void returnToMatch();

    void inspectLastMatch();

    void invite();
}
