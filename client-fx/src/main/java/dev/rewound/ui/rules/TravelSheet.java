package dev.rewound.ui.rules;

import static dev.rewound.ui.theme.Widgets.check;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.wrapped;

import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbyState;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Where the host sends everyone to another map. */
public final class TravelSheet extends Sheet {
    public TravelSheet(LobbyState lobby, Consumer<HostCommand> host) {
        super("Travel", "narrow");
        TravelModel model = new TravelModel(lobby);
        Consumer<String> order = url -> {
            host.accept(model.command(url));
            close();
        };
        Node map = LobbyForm.mapChoice("travel-url", model.url, true);
        Button go = confirmButton("Travel", () -> order.accept(model.url.get()));
        go.disableProperty().bind(model.outcome.map(outcome -> !outcome.possible()));
        add(
                Widgets.field("Map and options, such as Yard?Rule=half-ping", map),
                check("absolute", "Absolute: drop this map's options", model.absolute),
                check("reconnect", "Non-seamless: everyone reconnects", model.reconnect),
                wrapped(label(model.outcome.map(TravelModel.Outcome::text), "muted")));
        addActions(
                Widgets.withId(
                        "restart",
                        Widgets.button("Restart this map", Feather.ROTATE_CCW, () -> order.accept("?restart"))),
                Widgets.spacer(),
                go);
        focusFirst(map);
    }
}
