package dev.rewound.ui.lobby;

import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Skin;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** A row of portraits, one of which is always chosen. The arrow keys move through them. */
public final class SkinPicker extends HBox {
    private final ToggleGroup group = new ToggleGroup();
    private final Map<Skin, ToggleButton> tiles = new EnumMap<>(Skin.class);
    private boolean showing;

    public SkinPicker(int portraitSide, Consumer<Skin> picked) {
        getStyleClass().add("skin-picker");
        Theme.addStylesheet(this, SkinPicker.class, "skin-picker.css");
        for (Skin skin : Skin.values()) {
            ToggleButton tile = new ToggleButton("", Portraits.of(skin, portraitSide)) {
                @Override
                public void fire() {
                    setSelected(true);
                }
            };
            tile.setToggleGroup(group);
            tiles.put(skin, tile);
            tile.selectedProperty().addListener((property, before, selected) -> {
                if (selected && !showing) {
                    picked.accept(skin);
                }
            });
            getChildren().add(Widgets.named(tile, "skin-" + skin.label(), "Skin: " + skin.label()));
        }
    }

    /** Marks a skin without reporting it as picked. */
    public void show(Skin skin) {
        showing = true;
        group.selectToggle(tiles.get(skin));
        showing = false;
    }
}
