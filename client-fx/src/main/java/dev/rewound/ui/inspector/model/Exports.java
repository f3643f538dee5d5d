package dev.rewound.ui.inspector.model;

import com.google.common.base.Ascii;
import dev.rewound.disk.AtomicFile;
import dev.rewound.open.Bookmarks;
import dev.rewound.open.TraceExport;
import dev.rewound.replay.MatchTrace;
import dev.rewound.trace.Excerpt;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.theme.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;

/** Saves a picture, a shot or a match where the user says, on a worker, and tells how it went. JavaFX thread. */
public final class Exports {
    private interface Writing {
        void to(Path path) throws IOException;
    }

    private final Function<String, Optional<Path>> chooser;
    private final Workers workers;
    private final Consumer<String> notices;

    /** The {@code chooser} asks where to save, given a name to offer. */
    public Exports(Function<String, Optional<Path>> chooser, Workers workers, Consumer<String> notices) {
        this.chooser = chooser;
        this.workers = workers;
        this.notices = notices;
    }

    public void savePicture(Image picture) {
        BufferedImage image = Pictures.opaque(picture);
        save("rewound.png", path -> AtomicFile.of(path).replace(out -> ImageIO.write(image, "png", out)));
    }

    /** The id is another game's text, so only its plainest characters go into the name. */
    public void saveShot(ChosenShot chosen, ShotBookmarks bookmarks) {
        Shot shot = bookmarks.marked(chosen.shot());
        String id = Ascii.truncate(chosen.shot().id().replaceAll("[^A-Za-z0-9-]", "_"), 40, "");
        save(
                "shot-" + id + ".jsonl",
                path -> TraceExport.save(
                        Playtest.of(Excerpt.around(chosen.study().trace(), shot)), Bookmarks.NONE, path));
    }

    public void savePlaytest(List<Trace> matches, ShotBookmarks bookmarks) {
        Bookmarks all = bookmarks.all().get();
        save("playtest.jsonl", path -> TraceExport.save(new Playtest(matches, 0), all, path));
    }

    public void saveMatch(MatchTrace match, ShotBookmarks bookmarks) {
        Bookmarks ofMatch = bookmarks.ofMatch();
        save(match.fileName(), path -> {
            match.save(path);
            ofMatch.storeBeside(path);
        });
    }

    private void save(String name, Writing writing) {
        chooser.apply(name)
                .ifPresent(path -> workers.worker().execute(() -> {
                    String outcome = write(writing, path);
                    workers.home(() -> notices.accept(outcome));
                }));
    }

    private static String write(Writing writing, Path path) {
        try {
            writing.to(path);
            return "Saved " + path;
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
