package dev.rewound.ui.replay;

import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** The bars over and under a replay: its title, who shot whom, why it counted, and a key to the outlines. JavaFX thread. */
public final class ReplayBanner extends BorderPane {
    private static final PseudoClass COVER = PseudoClass.getPseudoClass("cover");

    private final Label title = Widgets.label("", "replay-title");
    private final Label headline = Widgets.withId("replay-headline", Widgets.label("", "replay-headline"));
    private final Label sentence =
            Widgets.withId("replay-sentence", Widgets.wrapped(Widgets.label("", "replay-sentence")));
    private final Scale progress = new Scale();

    /** The legend calls the shot's target by {@code pronoun}. The hints say which keys work during the replay. */
    public ReplayBanner(String pronoun, Node... hints) {
        Theme.addStylesheet(Widgets.styled(this, "replay-banner", "stage-colors"), StageView.class, "stage.css");
        Theme.addStylesheet(this, ReplayBanner.class, "replay.css");
        setMouseTransparent(true);
        setVisible(false);
        Region line = Widgets.styled(new Region(), "replay-progress");
        line.getTransforms().add(progress);
        HBox top = Widgets.styled(Widgets.row(Widgets.literal(title), headline, Widgets.spacer()), "replay-top");
        top.getChildren().addAll(hints);
        HBox legend = Widgets.hbox(
                "replay-legend",
                key("Hitboxes as the server rewound them", "rewound"),
                key("Where " + pronoun + " really stood", "really"));
        setTop(new VBox(top, line));
        setBottom(Widgets.vbox("replay-bottom", sentence, legend));
    }

    /** Null hides it. */
    public void show(@Nullable ReplayPlayer replay) {
        setVisible(replay != null);
        if (replay != null) {
            title.setText(replay.title().toUpperCase(Locale.ROOT));
            headline.setText(replay.caption().headline());
            sentence.setText(replay.caption().sentence());
            pseudoClassStateChanged(COVER, replay.caption().behindCover());
            progress.setX(replay.progress());
        }
    }

    private static Label key(String text, String style) {
        Label label = Widgets.label(text, "muted");
        label.setGraphic(Widgets.styled(new Region(), "replay-swatch", style));
        return label;
    }
}
