package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;

/** Where a player chooses to travel alone, to another lobby of this server or to another server. */
final class ElsewhereSheet extends Sheet {
    ElsewhereSheet(Address here, Consumer<Address> go) {
        super("Go to another lobby");
        TextField where = Widgets.withId("destination", new TextField());
        StringProperty problem = new SimpleStringProperty("");
        getStyleClass().add("narrow");
        add(Widgets.field("A code on this server, an address or an invite", where), Widgets.problem(problem));
        addActions(Widgets.button("Cancel", this::close), confirmButton("Go", () -> {
            try {
                Address destination = destination(here, where.getText());
                close();
                go.accept(destination);
            } catch (IllegalArgumentException e) {
                problem.set(e.getMessage());
            }
        }));
        focusFirst(where);
    }

    private static Address destination(Address here, String typed) {
        String code = LobbyCodes.normal(typed);
        return here.resolve(LobbyCodes.wellFormed(code) ? "/" + code : typed.strip());
    }
}
