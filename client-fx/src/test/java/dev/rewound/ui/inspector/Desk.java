package dev.rewound.ui.inspector;

import dev.rewound.trace.Trace;
import dev.rewound.ui.stage.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An inspector's view model with no window and no threads: work is done at once, and delays end when a test says. */
final class Desk {
    private final List<Runnable> delayed = new ArrayList<>();
    final Workers workers = new Workers(Runnable::run, nanos -> nanos == 0 ? Runnable::run : delayed::add);
    InspectorModel model = new InspectorModel(Source.Opening.TELLING_SHOT, workers);

    static Desk showing(Trace trace) {
        Desk desk = new Desk();
        desk.model.state.deliver(new Source.Delivery(trace, 0, false, null, -1));
        return desk;
    }

    void open(Source source) {
        model = new InspectorModel(source.opening(), workers);
        source.start(model.state);
    }

    void passTime() {
        List<Runnable> due = List.copyOf(delayed);
        delayed.clear();
        due.forEach(Runnable::run);
    }

    ChosenShot chosen() {
        return Objects.requireNonNull(model.choice.shot().get());
    }

    List<ShotRow> listed() {
        return model.shots.listing().get().rows;
    }

    Staging staging() {
        return Staging.of(model, 400);
    }

    <T extends Prop> List<T> props(Class<T> kind) {
        return staging().props().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    List<String> labels() {
        return props(Prop.Label.class).stream().map(Prop.Label::text).toList();
    }
}
