package dev.rewound.ui.inspector.pane;

import dev.rewound.text.UserText;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.Exports;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.rules.RuleText;
import dev.rewound.ui.theme.Widgets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The way back, what is open, the switches for the panes, and saving. */
public final class TitleBar extends HBox {
    public TitleBar(
            InspectorModel model,
            TraceSource source,
            Exports exports,
            Supplier<Image> view,
            Runnable back,
            Runnable showKeys) {
        getStyleClass().add("top-bar");
        Button leave = Widgets.iconButton("Back (Esc)", Feather.ARROW_LEFT, back);
        leave.setId("back");
        Label title = Widgets.label(model.state.trace.map(trace -> source.title()), "heading");
        Label about = Widgets.label(
                Bindings.createStringBinding(() -> about(model), model.state.trace, model.state.progress),
                "muted",
                "about");
        about.setId("about");
        about.setMaxWidth(Double.MAX_VALUE);

        MenuItem picture = item("View as PNG…", Feather.IMAGE, "P", () -> exports.savePicture(view.get()));
        MenuItem shot = item(
                "This shot as a small trace…",
                Feather.SCISSORS,
                "E",
                () -> Optional.ofNullable(model.selection.shot().get())
                        .ifPresent(chosen -> exports.saveShot(chosen, model.bookmarks)));
        shot.disableProperty().bind(model.selection.shot().isNull());
        Runnable saveMatch = () -> Optional.ofNullable(model.state.savable.get())
                .ifPresent(whole -> exports.saveMatch(whole, model.bookmarks));
        MenuItem match = item("The match, once it is over…", Feather.FILM, "S", saveMatch);
        match.disableProperty().bind(model.state.savable.isNull());
        match.setVisible(source.opening() != TraceSource.Opening.CLEAREST_SHOT);
        MenuItem all = item(
                "Everything as one trace…",
                Feather.FILE_TEXT,
                "Shift+E",
                () -> exports.savePlaytest(model.state.matches.get(), model.bookmarks));
        all.disableProperty().bind(model.state.partial);
        MenuButton save = Widgets.styled(
                Widgets.literal(new MenuButton("Save", Widgets.icon(Feather.DOWNLOAD), picture, shot, all, match)),
                "flat");
        save.setId("save");
        Button saveNow = Widgets.button("Save match", saveMatch, "accent", "small");
        saveNow.setId("save-match");

        Button watch =
                Widgets.withId("watch", Widgets.button("Watch", Feather.TV, () -> model.watching.set(true), "flat"));
        getChildren()
                .addAll(
                        leave,
                        title,
                        new MatchChooser(model),
                        Widgets.growing(about),
                        Widgets.shownWhen(model.state.savable.isNotNull(), saveNow),
                        Widgets.shownWhen(
                                Bindings.createBooleanBinding(model::canWatch, model.state.trace, model.state.savable),
                                watch),
                        toggle("Shots", Feather.LIST, model.sidebarShown),
                        toggle("Details", Feather.INFO, model.detailsShown),
                        toggle("Summary", Feather.BAR_CHART_2, model.summaryShown),
                        save,
                        Widgets.iconButton("Keys (F1)", Feather.HELP_CIRCLE, showKeys));
    }

    private static String about(InspectorModel model) {
        Trace trace = model.state.trace.get();
        TraceHeader header = trace.header();
        return Stream.of(
                        trace.ownMatch() ? header.map() : header.game(),
                        header.rule() == null ? null : RuleText.of(header.rule().label()),
                        model.state.partial.get()
                                ? "reading, " + (int) (100 * model.state.progress.get()) + "%"
                                : Words.count(trace.shots().size(), "shot"))
                .filter(Objects::nonNull)
                .map(UserText::isolated)
                .collect(Collectors.joining(" · "));
    }

    private static MenuItem item(String text, Ikon icon, String key, Runnable action) {
        MenuItem item = Widgets.menuItem(text, icon, action);
        item.setAccelerator(KeyCombination.valueOf("Shortcut+" + key));
        return item;
    }

    private static ToggleButton toggle(String text, Ikon icon, BooleanProperty on) {
        ToggleButton toggle =
                Widgets.styled(Widgets.literal(new ToggleButton(text, Widgets.icon(icon))), "pane-switch");
        toggle.setId("show-" + text.toLowerCase(Locale.ROOT));
        toggle.selectedProperty().bindBidirectional(on);
        return toggle;
    }
}
