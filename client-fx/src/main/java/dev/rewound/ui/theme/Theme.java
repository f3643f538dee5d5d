package dev.rewound.ui.theme;

import java.net.URL;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;

/** AtlantaFX's controls in Rewound's colours. The scene's root carries the style class {@code dark} or {@code light}. */
public enum Theme {
    DARK("dark"),
    LIGHT("light");

    private final String label;

    Theme(String label) {
        this.label = label;
    }

    /** Gives a screen the stylesheet of this name from the package of {@code owner}. */
    public static void addStylesheet(Parent screen, Class<?> owner, String name) {
        screen.getStylesheets().add(url(owner, name));
    }

    public void applyTo(Scene scene) {
        Application.setUserAgentStylesheet(url(Theme.class, "/atlantafx/base/theme/primer-" + label + ".css"));
        scene.getStylesheets()
                .setAll(
                        url(Theme.class, label + ".css"),
                        url(Theme.class, "theme.css"),
                        url(Theme.class, "controlsfx.css"));
        scene.getRoot().getStyleClass().removeAll(DARK.label, LIGHT.label);
        scene.getRoot().getStyleClass().add(label);
    }

    private static String url(Class<?> owner, String name) {
        URL resource = owner.getResource(name);
        return Objects.requireNonNull(resource, name).toExternalForm();
    }
}
