package dev.rewound.ui.spectator.hud;

import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Skin;
import javafx.scene.layout.StackPane;

/** A skin's head and shoulders, on the team's colour. */
final class PortraitFrame extends StackPane {
    private final int side;
    private String shown = "";

    PortraitFrame(int side) {
        this.side = side;
        Widgets.styled(this, "portrait").setMinSize(side, side);
    }

    void show(String skin) {
        if (!skin.equals(shown)) {
            shown = skin;
            getChildren()
                    .setAll(Skin.named(skin).map(known -> Portraits.of(known, side)).stream()
                            .toList());
        }
    }
}
