package dev.rewound.ui.match;

import dev.rewound.link.LinkProfile;
import dev.rewound.ui.match.LinkViewModel.Sample;
import dev.rewound.ui.theme.Widgets;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;

/** Graphs of the connection, over the controls that add lag to it. For the JavaFX thread. */
final class LinkPanel extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final LinkViewModel model;
    private final FlowPane profiles = Widgets.styled(new FlowPane(), "profiles");

    /** Closed, it shows only the graphs. */
    LinkPanel(LinkViewModel model, ObservableValue<Boolean> open, Node hint) {
        this.model = model;
        Widgets.styled(this, "glass", "link-panel");
        Label link = Widgets.wrapped(Widgets.label(model.link.map(name -> "Added lag: " + name), "added"));
        Label path = Widgets.withId("link-path", Widgets.wrapped(Widgets.label(model.path, "added")));
        getChildren()
                .addAll(
                        Widgets.row(Widgets.label("Connection", "caption"), Widgets.spacer(), hint),
                        graph("Ping", "ping", Sample::pingMs),
                        graph("Jitter", "jitter", Sample::jitterMs),
                        graph("Clock bound", "bound", Sample::clockBoundMs),
                        graph("Interpolation", "delay", Sample::interpolationMs),
                        path,
                        link,
                        Widgets.shownWhen(open, controls()));
    }

    void focusControls() {
        profiles.getChildren().get(0).requestFocus();
    }

    private Node controls() {
        for (LinkProfile profile : LinkProfile.values()) {
            String name = profile.toString();
            Button button = Widgets.button(name, () -> model.choose(name), "small");
            model.link.subscribe(chosen -> button.pseudoClassStateChanged(CHOSEN, chosen.equals(name)));
            profiles.getChildren().add(Widgets.named(button, "link-" + name, "Add the lag of " + name));
        }
        TextField values = Widgets.named(Widgets.styled(new TextField(), "small"), "link-values", "Lag as values");
        values.setPromptText("rtt=200 loss=5 ⏎");
        values.setOnAction(event -> model.choose(values.getText()));
        return Widgets.column(
                profiles,
                Widgets.row(
                        Widgets.growing(values),
                        Widgets.iconButton("Open a link file", Feather.FOLDER, this::chooseFile)),
                Widgets.shownWhen(
                        model.problem.isNotEmpty(), Widgets.wrapped(Widgets.label(model.problem, "problem"))));
    }

    private void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a link file");
        File file = chooser.showOpenDialog(getScene().getWindow());
        if (file != null) {
            model.choose(file.getPath());
        }
    }

    /** Each has its own scale from zero, since jitter would be a flat line beside ping. */
    private Node graph(String title, String style, ToDoubleFunction<Sample> measure) {
        Polyline line = Widgets.styled(new Polyline(), "trace", style);
        line.setManaged(false);
        Pane plot = Widgets.growing(Widgets.styled(new Pane(line), "plot"));
        Label value = Widgets.withId("link-" + style, Widgets.label("", "value"));
        model.history.addListener((property, before, samples) -> {
            double most =
                    Math.max(5, samples.stream().mapToDouble(measure).max().orElse(0)) * 1.1;
            List<Double> points = new ArrayList<>();
            for (int i = 0; i < samples.size(); i++) {
                points.add(plot.getWidth() * (1 - (samples.size() - 1.0 - i) / LinkViewModel.SAMPLES));
                points.add(plot.getHeight() * (1 - measure.applyAsDouble(samples.get(i)) / most));
            }
            line.getPoints().setAll(points);
            double latest = measure.applyAsDouble(samples.get(samples.size() - 1));
            value.setText(String.format(Locale.ROOT, latest < 10 ? "%.1f ms" : "%.0f ms", latest));
        });
        return Widgets.styled(Widgets.row(Widgets.label(title, "measure"), plot, value), "graph");
    }
}
