package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.protocol.Limits;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.lobby.SkinPicker;
import dev.rewound.ui.stage.SkinPreview;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Skin;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;

/** Who the player is: a name and a skin, remembered as they change. */
final class PlayerCard extends VBox {
    private static final int PORTRAIT_SIDE = 48;

    PlayerCard(Settings settings) {
        TextField name = Widgets.named(new TextField(settings.get(Setting.NAME)), "name", "Your name");
        name.setPromptText("Type your name");
        name.setTextFormatter(new TextFormatter<>(change -> {
            String next = change.getControlNewText();
            return change.isAdded() && next.codePointCount(0, next.length()) > Limits.NAME_LENGTH ? null : change;
        }));
        name.textProperty().addListener((property, before, typed) -> settings.set(Setting.NAME, typed));

        ObjectProperty<Skin> chosen = new SimpleObjectProperty<>(settings.get(Setting.SKIN));
        SkinPicker skins = new SkinPicker(PORTRAIT_SIDE, skin -> {
            chosen.set(skin);
            settings.set(Setting.SKIN, skin);
        });
        skins.show(settings.get(Setting.SKIN));

        getStyleClass().add("player-card");
        getChildren()
                .addAll(
                        Widgets.label("YOUR NAME", "caption"),
                        styled(name, "player-name"),
                        Widgets.growing(new SkinPreview(chosen)),
                        Widgets.label(chosen.map(skin -> skin.label().toUpperCase(Locale.ROOT)), "heading"),
                        skins);
    }
}
