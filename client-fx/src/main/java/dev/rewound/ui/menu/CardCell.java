package dev.rewound.ui.menu;

import static dev.rewound.ui.theme.Widgets.label;

import dev.rewound.ui.theme.Widgets;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row of a list: a title, a line of detail, and something at its end. */
final class CardCell<T> extends ListCell<T> {
    record Card(String title, String detail, Node end) {}

    private final Function<T, Card> cards;

    CardCell(Function<T, Card> cards) {
        this.cards = cards;
        // As wide as the list, so that long text is shortened and the end stays in view.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(null);
        setAccessibleText(null);
        if (!empty && item != null) {
            Card card = cards.apply(item);
            VBox words = new VBox(label(card.title(), "strong"), label(card.detail(), "muted"));
            setGraphic(Widgets.row(Widgets.growing(words), card.end()));
            setAccessibleText(card.title() + ", " + card.detail());
        }
    }
}
