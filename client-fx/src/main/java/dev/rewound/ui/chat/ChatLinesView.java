package dev.rewound.ui.chat;

import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.protocol.Team;
import dev.rewound.text.UserText;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.ChatLine;
import java.util.IdentityHashMap;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/**
 * The chat's lines, scrolled to the newest. It is no list view, because that only estimates the height of wrapped lines,
 * and so stops short of the end. For the JavaFX thread.
 */
final class ChatLinesView extends ScrollPane {
    private final VBox rows = Widgets.vbox("lines");
    private final IdentityHashMap<ChatLine, Node> rowsByLine = new IdentityHashMap<>();

    ChatLinesView(ObservableList<ChatLine> lines) {
        Widgets.named(styled(this, "chat"), "chat", "Chat");
        setContent(rows);
        setFitToWidth(true);
        setFocusTraversable(true);
        rows.heightProperty().subscribe(height -> setVvalue(getVmax()));
        lines.subscribe(() -> show(lines));
        show(lines);
    }

    private void show(List<ChatLine> lines) {
        rows.getChildren()
                .setAll(lines.stream()
                        .map(line -> rowsByLine.computeIfAbsent(line, ChatLinesView::row))
                        .toList());
        rowsByLine.values().removeIf(row -> row.getParent() == null);
    }

    private static Node row(ChatLine line) {
        TextFlow row = new TextFlow();
        Team.numbered(line.getTeam()).ifPresent(team -> {
            TeamColors.apply(team, styled(row, "to-team"));
            row.getChildren().add(styled(new Text("Team  "), "channel"));
        });
        if (!line.getName().isEmpty()) {
            row.getChildren().add(styled(new Text(UserText.isolated(line.getName()) + "  "), "speaker"));
        }
        row.getChildren().add(styled(new Text(line.getText()), line.getName().isEmpty() ? "server" : "words"));
        return row;
    }
}
