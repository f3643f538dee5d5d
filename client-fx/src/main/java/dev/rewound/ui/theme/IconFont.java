package dev.rewound.ui.theme;

import java.net.URL;
import java.util.Objects;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.feather.FeatherIkonHandler;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;

/**
 * Feather's icons, from a copy of its font in which strokes do not overlap. On a scaled screen, JavaFX's software
 * renderer leaves a hole wherever two strokes of a glyph cross.
 */
final class IconFont extends FeatherIkonHandler {
    private static final String FAMILY = "feather-merged";

    static {
        IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance()).registerHandler(new IconFont());
    }

    /** Ikonli chooses an icon's font by its description. */
    private record Merged(Ikon original) implements Ikon {
        @Override
        public String getDescription() {
            return FAMILY + ":" + original.getDescription();
        }

        @Override
        public int getCode() {
            return original.getCode();
        }
    }

    private IconFont() {}

    static Node icon(Ikon icon) {
        return new FontIcon(new Merged(icon));
    }

    @Override
    public boolean supports(String description) {
        return description.startsWith(FAMILY);
    }

    @Override
    public URL getFontResource() {
        return Objects.requireNonNull(IconFont.class.getResource(FAMILY + ".ttf"));
    }

    @Override
    public String getFontFamily() {
        return FAMILY;
    }
}
