package dev.rewound.ui.lobby;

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

    void invite();
}
