package dev.rewound.ui.inspector.details;

import com.google.common.base.Ascii;
import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.theme.CopyButton;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The chosen shot's numbers or its record, and a button that copies whichever is shown. */
public final class DetailsPanel extends VBox {
    /** Longer text is slow to lay out. The copy is whole. */
    private static final int LONGEST_RECORD = 10_000;

    private final InspectorModel model;
    private final BooleanProperty recordShown = new SimpleBooleanProperty();
    private final ValueSheet numbers = Widgets.withId("numbers", new ValueSheet());
    private final TextArea record =
            Widgets.named(Widgets.styled(new TextArea(), "mono"), "record", "The shot's record");
    private String copied = "";

    public DetailsPanel(InspectorModel model) {
        this.model = model;
        Widgets.withId("details", Widgets.styled(this, "details"));
        setMinHeight(0);
        record.setEditable(false);
        record.setWrapText(true);
        BooleanBinding none = model.selection.shot().isNull();
        Button copy = CopyButton.of("copy-details", () -> copied);
        copy.disableProperty().bind(none);
        SegmentedButton pages = Widgets.segmented(
                List.of(false, true),
                recordShown,
                raw -> raw
                        ? Widgets.withId("details-record", new ToggleButton("Record"))
                        : Widgets.withId("details-numbers", new ToggleButton("Numbers")));
        getChildren()
                .addAll(
                        Widgets.row(pages, Widgets.spacer(), copy),
                        Widgets.shownWhen(none, Widgets.label("Choose a shot to see its numbers.", "muted", "hint")),
                        Widgets.shownWhen(none.not().and(recordShown.not()), Widgets.growing(numbers)),
                        Widgets.shownWhen(none.not().and(recordShown), Widgets.growing(record)));
        model.selection.shot().subscribe((before, now) -> refresh());
        recordShown.subscribe((before, now) -> refresh());
        model.detailsShown.subscribe(shown -> refresh());
    }

    private void refresh() {
        ChosenShot chosen = model.selection.shot().get();
        if (chosen == null || !model.detailsShown.get()) {
            return;
        }
        String before = copied;
        List<NamedValue> values = recordShown.get() ? List.of() : ShotDetails.of(chosen);
        copied = recordShown.get() ? ShotDetails.record(chosen.shot()) : NamedValue.text(values);
        // A growing trace studies the same shot again and again, and the selection and the scroll should stay.
        if (!copied.equals(before)) {
            numbers.show(values);
            record.setText(Ascii.truncate(copied.replace("\n", "\n\n"), LONGEST_RECORD, "… (Copy has the rest)"));
        }
    }
}
