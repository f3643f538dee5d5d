package dev.rewound.ui.rules;

import static dev.rewound.ui.theme.Widgets.field;
import static dev.rewound.ui.theme.Widgets.growing;

import dev.rewound.protocol.Team;
import dev.rewound.rewind.Rule;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.GameMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Every setting of a lobby, for making one and for changing one. */
public final class LobbyForm extends VBox {
    private static final int COLUMNS = 4;

    private final GridPane grid = Widgets.styled(new GridPane(), "form-grid");
    private final GridPane switches = Widgets.styled(new GridPane(), "form-grid", "switches");
    private final TextField title;

    public LobbyForm(LobbyFormModel model) {
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
            switches.getColumnConstraints().add(column);
        }
        title = Widgets.input("title", new TextField(), model.title);
        grid.add(field("Lobby name", title), 0, 0, 2, 1);
        grid.add(field("Password", password(model)), 2, 0, 2, 1);
        grid.add(field("Map", mapChoice("map", model.map, false)), 0, 1, 2, 1);
        grid.add(number("Match (s)", "match-seconds", model.matchSeconds), 2, 1);
        TextField killLimit = Widgets.input("kill-limit", new TextField(), model.killLimit);
        killLimit.setPromptText("None");
        grid.add(field("Kill limit", killLimit), 3, 1);
        grid.addRow(
                2,
                field("Teams", teams(model)),
                number("Players needed", "players-needed", model.playersNeeded),
                number("Size", "size", model.size),
                number("Countdown (s)", "countdown-seconds", model.countdownSeconds));
        grid.addRow(
                3,
                field("Rewind rule", rule(model)),
                number("Rewind window (ms)", "rewind-window", model.rewindWindowMs),
                number("Spectator delay (s)", "spectator-delay", model.spectatorDelaySeconds));
        CheckBox friendlyFire = Widgets.check("friendly-fire", "Friendly fire", model.friendlyFire);
        friendlyFire.disableProperty().bind(model.teams.isEqualTo(0));
        addSwitch(friendlyFire);
        addSwitch(Widgets.check("wait-for-ready", "Wait until everyone is ready", model.waitForReady));
        addSwitch(Widgets.check("private", "Private: only by its code", model.unlisted));
        if (model.hadPassword()) {
            addSwitch(Widgets.check("remove-password", "Remove the password", model.removePassword));
        }
        getStyleClass().add("stack");
        getChildren().addAll(grid, switches, Widgets.problem(model.problem()));
    }

    /** Fills the spare cell of the last row. */
    public void addField(Node field) {
        grid.add(field, COLUMNS - 1, 3);
    }

    public void addSwitch(Node control) {
        int index = switches.getChildren().size();
        switches.add(control, index % 2 * 2, index / 2, 2, 1);
    }

    public Node firstField() {
        return title;
    }

    /** A map to pick, or to type with its options. */
    static ComboBox<String> mapChoice(String id, StringProperty url, boolean withLobby) {
        ComboBox<String> maps = growing(new ComboBox<>());
        Arrays.stream(GameMap.values())
                .filter(map -> withLobby || map != GameMap.LOBBY)
                .forEach(map -> maps.getItems().add(map.label()));
        maps.setId(id);
        maps.setEditable(true);
        maps.setValue(url.get());
        maps.getEditor().textProperty().bindBidirectional(url);
        return maps;
    }

    private static Node password(LobbyFormModel model) {
        PasswordField password = Widgets.input("password", new PasswordField(), model.password);
        password.setPromptText(model.hadPassword() ? "Unchanged" : "None");
        password.disableProperty().bind(model.removePassword);
        return password;
    }

    private static Node teams(LobbyFormModel model) {
        List<Integer> counts = IntStream.rangeClosed(0, Team.values().length)
                .filter(count -> count != 1)
                .boxed()
                .toList();
        return Widgets.styled(
                Widgets.segmented(counts, model.teams, count -> {
                    ToggleButton toggle = new ToggleButton(count == 0 ? "None" : count.toString());
                    return Widgets.named(toggle, "teams-" + count, count == 0 ? "No teams" : count + " teams");
                }),
                "boxed");
    }

    private static Node rule(LobbyFormModel model) {
        ComboBox<String> rules = new ComboBox<>();
        Arrays.stream(Rule.values()).forEach(rule -> rules.getItems().add(rule.label()));
        rules.setId("rule");
        rules.valueProperty().bindBidirectional(model.rule);
        return rules;
    }

    private static Node number(String caption, String id, StringProperty text) {
        return field(caption, Widgets.input(id, new TextField(), text));
    }
}
