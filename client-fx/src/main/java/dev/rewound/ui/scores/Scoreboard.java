package dev.rewound.ui.scores;

import dev.rewound.protocol.Scores;
import dev.rewound.protocol.Team;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The players by score, in as many columns as it takes to show them all without scrolling. For the JavaFX thread. */
public final class Scoreboard extends HBox {

    private final int rowsPerColumn;
    private List<Seat> shown = List.of();
    private int shownRows;
    private int shownOwnSeat;

    public Scoreboard(int rowsPerColumn) {
        this.rowsPerColumn = rowsPerColumn;
        Theme.addStylesheet(Widgets.styled(this, "scoreboard"), Scoreboard.class, "scores.css");
    }

    /** The players among these seats, best first. */
    public static List<Seat> ranked(List<Seat> seats) {
        return seats.stream()
                .filter(seat -> !seat.getSpectator())
                .sorted(Scores.BEST_FIRST)
                .toList();
    }

    /** From 1. Equal scores share a place. */
    public static int place(Seat seat, List<Seat> ranked) {
        return 1
                + (int) ranked.stream()
                        .filter(other -> Scores.BEST_FIRST.compare(other, seat) < 0)
                        .count();
    }

    /** Lists team by team, and marks the row of {@code ownSeat}, if there is one. */
    public void show(List<Seat> seats, int ownSeat) {
        List<Seat> ranked = ranked(seats);
        show(ranked.stream().sorted(Comparator.comparingInt(Seat::getTeam)).toList(), ranked, ownSeat);
    }

    /** One column of the best. If {@code ownSeat} is not among them it takes the last row, with its true place. */
    public void showBest(List<Seat> seats, int ownSeat) {
        List<Seat> ranked = ranked(seats);
        List<Seat> best = new ArrayList<>(ranked.subList(0, Math.min(rowsPerColumn, ranked.size())));
        ranked.stream()
                .skip(best.size())
                .filter(seat -> seat.getId() == ownSeat)
                .findAny()
                .ifPresent(own -> best.set(best.size() - 1, own));
        show(best, ranked, ownSeat);
    }

    private void show(List<Seat> listed, List<Seat> ranked, int ownSeat) {
        if (ranked.equals(shown) && ownSeat == shownOwnSeat) {
            return;
        }
        int columns = (listed.size() + rowsPerColumn - 1) / rowsPerColumn;
        if (listed.size() != shownRows) {
            shownRows = listed.size();
            getChildren().clear();
            boolean crowded = crowded();
            pseudoClassStateChanged(PseudoClass.getPseudoClass("crowded"), crowded);
            for (int i = 0; i < columns; i++) {
                Node header = line(
                        "header",
                        "#",
                        Widgets.label("Player", "name"),
                        crowded ? "K" : "Kills",
                        crowded ? "D" : "Deaths",
                        "Ping");
                getChildren().add(Widgets.growing(Widgets.vbox("scores", header)));
            }
        }
        for (int i = 0; i < listed.size(); i++) {
            Seat seat = listed.get(i);
            int rows = (listed.size() + columns - 1) / columns;
            List<Node> column = ((VBox) getChildren().get(i / rows)).getChildren();
            Standing standing = new Standing(place(seat, ranked), seat, seat.getId() == ownSeat);
            int index = i % rows + 1;
            if (index == column.size()) {
                column.add(row(standing));
            } else if (!standing.equals(column.get(index).getUserData())) {
                column.set(index, row(standing));
            }
        }
        shown = ranked;
        shownOwnSeat = ownSeat;
    }

    /** Whether it takes up all of the smallest window. */
    public boolean crowded() {
        return shownRows > 2 * rowsPerColumn;
    }

    private record Standing(int place, Seat seat, boolean own) {}

    private static Node row(Standing standing) {
        Seat seat = standing.seat();

        Node row = line(
                standing.own() ? "own" : "other",
                Integer.toString(standing.place()),
                ScoreTable.nameLabel(seat.getName(), seat.getSkin()),
                Integer.toString(seat.getKills()),
                Integer.toString(seat.getDeaths()),
                seat.getConnected() ? Integer.toString(seat.getPingMs()) : "away");
        row.setUserData(standing);
        Team.of(seat).ifPresent(team -> TeamColors.apply(team, Widgets.styled(row, "on-team")));
        return row;
    }

    private static Node line(String style, String place, Label name, String kills, String deaths, String ping) {
        return Widgets.styled(
                new HBox(
                        Widgets.label(place, "place"),
                        Widgets.growing(name),
                        Widgets.label(kills, "figure", "strong"),
                        Widgets.label(deaths, "figure"),
                        Widgets.label(ping, "figure", "muted")),
                "line",
                style);
    }
}
