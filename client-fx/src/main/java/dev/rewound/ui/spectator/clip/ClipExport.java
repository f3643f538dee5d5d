package dev.rewound.ui.spectator.clip;

import com.google.common.base.Throwables;
import dev.rewound.clip.GifClip;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.spectator.hud.BroadcastView;
import dev.rewound.ui.spectator.model.BroadcastModel;
import dev.rewound.ui.theme.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Transform;

/** One clip being saved. A broadcast of its own is drawn off screen a frame at a time, and encoded on a worker. JavaFX thread. */
final class ClipExport {
    /** The size at which the panels are laid out, and by how much the clip is smaller. */
    private static final int WIDTH = 1024;

    private static final int HEIGHT = 576;
    private static final double SCALE = 0.625;

    final DoubleProperty progress = new SimpleDoubleProperty();

    private final BroadcastView view;
    private final int frames;
    private final Workers workers;
    private volatile boolean cancelled;

    /** It takes its theme from the window's scene. */
    ClipExport(BroadcastModel model, double lengthMs, Scene window, Workers workers) {
        this.workers = workers;
        frames = Math.max(1, (int) (lengthMs / GifClip.FRAME_MS));
        view = new BroadcastView(model);
        new Scene(new StackPane(view), WIDTH, HEIGHT).getStylesheets().setAll(window.getStylesheets());
    }

    /** Ends with a sentence that says how it went, unless it is cancelled. */
    void start(Path path, Consumer<String> ended) {
        workers.worker().execute(() -> {
            String outcome = write(path);
            workers.home(() -> {
                if (!cancelled) {
                    ended.accept(outcome);
                }
            });
        });
    }

    void cancel() {
        cancelled = true;
    }

    private String write(Path path) {
        try {
            GifClip.write(path, frames, index -> {
                if (cancelled) {
                    throw new InterruptedIOException("it was cancelled");
                }
                return CompletableFuture.supplyAsync(() -> draw(index), workers::home)
                        .join();
            });
            return "Saved " + path;
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        } catch (RuntimeException e) {
            return "The clip could not be saved: " + Throwables.getRootCause(e);
        }
    }

    private BufferedImage draw(int index) {
        progress.set((double) index / frames);
        view.advance(index == 0 ? 0 : GifClip.FRAME_MS, Optional::empty);
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(Transform.scale(SCALE, SCALE));
        parameters.setViewport(new Rectangle2D(0, 0, WIDTH * SCALE, HEIGHT * SCALE));
        return Pictures.opaque(view.snapshot(parameters, null));
    }
}
