package dev.rewound.ui.match;

/** What the match screen asks of the application around it. Everything is called on the JavaFX thread. */
public interface MatchActions {
    void openLastShot();

    void openMenu();
}
