package dev.rewound.ui.inspector;

import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.StageContents;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An inspector's view model with no window and no threads: work is done at once, and delays end when a test says. */
public final class InspectorFixture {
    private final List<Runnable> delayed = new ArrayList<>();
    public final Workers workers = new Workers(Runnable::run, nanos -> nanos == 0 ? Runnable::run : delayed::add);
    public InspectorModel model = new InspectorModel(TraceSource.Opening.CLEAREST_SHOT, workers);

    public static InspectorFixture showing(Trace trace) {
        InspectorFixture fixture = new InspectorFixture();
        fixture.model.state.deliver(new TraceSource.Delivery(trace, 0, false, false, null, -1));
        return fixture;
    }

    public void open(TraceSource source) {
        model = new InspectorModel(source.opening(), workers);
        source.start(model.state);
    }

    public void passTime() {
        List<Runnable> due = List.copyOf(delayed);
        delayed.clear();
        due.forEach(Runnable::run);
    }

    public ChosenShot chosen() {
        return Objects.requireNonNull(model.selection.shot().get());
    }

    public List<ShotRow> listed() {
        return model.shots.listing().get().rows;
    }

    public StageContents contents() {
        return StageContents.of(model, 400);
    }

    public <T extends Prop> List<T> props(Class<T> kind) {
        return contents().props().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public List<String> labels() {
        return props(Prop.Label.class).stream().map(Prop.Label::text).toList();
    }
}
