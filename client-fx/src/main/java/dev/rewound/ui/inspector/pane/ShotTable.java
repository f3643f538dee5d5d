package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.TeamRings;
import dev.rewound.ui.inspector.table.ShotColumn;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.table.ShotTableModel;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.theme.Widgets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The listed shots. It only shows the listing: sorting and filtering happen in {@link ShotTableModel}. */
public final class ShotTable extends TableView<ShotRow> {
    private static final PseudoClass DISPUTED = PseudoClass.getPseudoClass("disputed");

    private static final PseudoClass BOOKMARKED = PseudoClass.getPseudoClass("bookmarked");

    private final InspectorModel model;

    /** Set while the selection is being made to match the model, so that it is not taken for the user's choice. */
    private boolean mirroring;

    private int revealing = -1;
    private Map<String, ColorRole> teamColors = Map.of();

    public ShotTable(InspectorModel model) {
        this.model = model;
        Widgets.named(Widgets.styled(this, "shots", "dense", "edge-to-edge"), "shots", "Shots");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Arrays.stream(ShotColumn.values()).map(this::column).forEach(getColumns()::add);
        setPlaceholder(Widgets.label(model.whyNoRows(), "muted"));
        setSortPolicy(table -> {
            model.shots.order.set(getSortOrder().stream()
                    .map(ShotTable::order)
                    .reduce(Comparator::thenComparing)
                    .orElse(ShotColumn.TIME.order));
            return true;
        });
        getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (!mirroring && row != null) {
                model.choose(row.index());
            }
        });
        model.shots.listing().subscribe(this::list);
        model.shots.notes.subscribe((before, now) -> refresh());
        model.summaryShown.subscribe((before, now) -> mirror(true));
        heightProperty().subscribe((before, now) -> mirror(true));
        model.selection
                .shot()
                .subscribe((before, now) -> mirror(before == null || now == null || before.index() != now.index()));
    }

    private static Comparator<ShotRow> order(TableColumn<ShotRow, ?> column) {
        Comparator<ShotRow> order = ((ShotColumn) column.getUserData()).order;
        return column.getSortType() == TableColumn.SortType.ASCENDING ? order : order.reversed();
    }

    private void list(ShotTableModel.Listing listing) {
        List<ShotRow> shown = getItems();
        int kept = shown.size();
        boolean grew = kept > 0
                && kept <= listing.rows.size()
                && listing.rows.subList(0, kept).equals(shown);
        teamColors = TeamRings.of(model.state.trace.get());
        mirroring = true;
        if (grew) {
            shown.addAll(listing.rows.subList(kept, listing.rows.size()));
        } else {
            // With a selection or a focused row, the table would search all the new rows for it.
            getSelectionModel().clearSelection();
            getFocusModel().focus(-1);
            if (listing.rows.size() < kept && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                // The flow keeps its offset in pixels, which may lie past the end of the shorter list.
                flow.setPosition(0);
            }
            getItems().setAll(listing.rows);
        }
        boolean rearranged = !grew && !model.playhead.growing().get();
        if (rearranged) {
            reveal(0);
        }
        mirror(rearranged);
        if (model.playhead.live().get() && getSortOrder().isEmpty()) {
            reveal(shown.size() - 1);
        }
    }

    private void mirror(boolean reveal) {
        ChosenShot chosen = model.selection.shot().get();
        // No row is selected under the summary, so that a click on any of them opens its shot.
        int position = chosen == null || model.summaryShown.get()
                ? -1
                : model.shots.listing().get().positionOf(chosen.index());
        mirroring = true;
        if (position < 0) {
            getSelectionModel().clearSelection();
        } else if (position != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().clearAndSelect(position);
        }
        mirroring = false;
        if (reveal) {
            reveal(position);
        }
    }

    private void reveal(int position) {
        if (position >= 0) {
            revealing = position;
            requestLayout();
        }
    }

    /** The rows can be scrolled only once they have been counted and given their room. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (revealing >= 0 && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            scroll(flow, revealing);
            revealing = -1;
        }
    }

    /** By position, since the flow's own ways of finding a row lay out every row in view several times over. */
    private void scroll(VirtualFlow<?> flow, int row) {
        double inView = flow.getHeight() / getFixedCellSize();
        double hidden = getItems().size() - inView;
        double top = flow.getPosition() * hidden;
        double nearest = Math.max(row + 1 - inView, Math.min(row, top));
        if (hidden > 0 && nearest != top) {
            double wanted = Math.abs(nearest - top) > 2 ? Math.rint(row - inView / 2) : nearest;
            flow.setPosition(Math.max(0, Math.min(1, wanted / hidden)));
        }
    }

    private TableColumn<ShotRow, ShotRow> column(ShotColumn kind) {
        TableColumn<ShotRow, ShotRow> column = new TableColumn<>(kind.title);
        column.setUserData(kind);
        column.setReorderable(false);
        column.setPrefWidth(
                switch (kind) {
                    case TIME -> 60;
                    case SHOOTER, TARGET -> 60;
                    case HITBOX -> 62;
                    case OUTCOME -> 92;
                    case PING -> 40;
                    case REWIND -> 54;
                });
        column.getStyleClass().add(kind.name().toLowerCase(Locale.ROOT));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(ignored -> new Cell(kind));
        return column;
    }

    private final class Cell extends TableCell<ShotRow, ShotRow> {
        private final ShotColumn kind;
        private final Rectangle teamMark = new Rectangle(3, 12);

        Cell(ShotColumn kind) {
            this.kind = kind;
        }

        @Override
        protected void updateItem(@Nullable ShotRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : kind.text(row, model.playhead.startMs()));
            if (kind == ShotColumn.TIME) {
                boolean marked = row != null && model.shots.notes.get().apply(row) != null;
                setAccessibleText(marked ? getText() + ", bookmarked" : null);
                pseudoClassStateChanged(BOOKMARKED, marked);
            } else if (kind == ShotColumn.OUTCOME) {
                boolean disputed = row != null && row.disputed();
                if (disputed != (getGraphic() != null)) {
                    setGraphic(disputed ? LanePainter.glyph(Lane.Kind.DISPUTED) : null);
                }
                setAccessibleText(disputed ? getText() + ", disputed" : null);
                pseudoClassStateChanged(DISPUTED, disputed);
            } else if (kind == ShotColumn.SHOOTER || kind == ShotColumn.TARGET) {
                String actor = row == null ? null : kind == ShotColumn.SHOOTER ? row.shooterId() : row.targetId();
                showTeam(Readouts.team(model.state.trace.get(), actor));
            }
        }

        private void showTeam(@Nullable String team) {
            ColorRole color = team == null ? null : teamColors.get(team);
            setGraphic(color == null ? null : teamMark);
            teamMark.setStyle(color == null ? "" : "-fx-fill: " + color.cssProperty());
            setAccessibleText(team == null ? null : getText() + ", team " + team);
        }
    }
}
