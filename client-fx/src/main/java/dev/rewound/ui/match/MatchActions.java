package dev.rewound.ui.match;

/** What the match screen asks of the application around it. Everything is called on the JavaFX thread. */
public interface MatchActions {
    void openLastShot();

    void openMenu();

    /** Shows one sentence for a few seconds. */
    void showNotice(String text);

    /** Whether the match waits for this player while they read the controls, as practice does. */
    boolean waitsForPlayer();
}
