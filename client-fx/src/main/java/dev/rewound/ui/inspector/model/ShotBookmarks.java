package dev.rewound.ui.inspector.model;

import com.google.common.util.concurrent.MoreExecutors;
import dev.rewound.open.Bookmarks;
import dev.rewound.trace.record.Shot;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.table.ShotTableModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The bookmarks of the match on screen. Each change is stored at once beside the trace. JavaFX thread. */
public final class ShotBookmarks {
    private final TraceState state;
    private final Workers workers;

    /** One at a time and in order, since each reads the file and writes it again. */
    private final Executor writer;

    private final ObjectProperty<Bookmarks.Origin> origin = new SimpleObjectProperty<>(new Bookmarks.Origin(null, 0));

    /** Why the last change could not be stored; empty if it was. */
    final StringProperty fault = new SimpleStringProperty("");

    ShotBookmarks(TraceState state, ShotTableModel table, Workers workers) {
        this.state = state;
        this.workers = workers;
        writer = MoreExecutors.newSequentialExecutor(workers.worker());
        Runnable mark = () -> {
            Bookmarks all = state.bookmarks.get();
            Bookmarks.Origin from = origin.get();
            table.notes.set(row -> all.note(key(from, row), row.bookmark()));
        };
        state.bookmarks.subscribe((before, now) -> mark.run());
        origin.subscribe((before, now) -> mark.run());
    }

    /** Another match is on screen. */
    void enterMatch() {
        origin.set(Bookmarks.Origin.of(state.matches.get(), state.matchIndex.get()));
    }

    private static Bookmarks.ShotKey key(Bookmarks.Origin origin, ShotRow row) {
        return new Bookmarks.ShotKey(
                origin, row.shooterId(), row.id(), Double.isNaN(row.timeMs()) ? null : row.timeMs());
    }

    /** Whether there is a file to keep them beside. If not, only what is saved keeps them. */
    public boolean stored() {
        return origin.get().file() != null;
    }

    public ReadOnlyObjectProperty<Bookmarks> all() {
        return state.bookmarks;
    }

    /** The shot with the bookmark that it has now, if any. */
    public Shot marked(Shot shot) {
        return state.bookmarks.get().marking(origin.get()).apply(shot);
    }

    /** Those of the match on screen. */
    Bookmarks ofMatch() {
        Bookmarks some = Bookmarks.NONE;
        for (ShotRow row : state.judged.get().rows()) {
            String note = state.bookmarks.get().note(key(origin.get(), row), null);
            some = note == null ? some : some.with(key(origin.get(), row), note);
        }
        return some;
    }

    /** A null note removes the bookmark. */
    public void set(Shot shot, @Nullable String note) {
        Bookmarks change = Bookmarks.NONE.with(Bookmarks.ShotKey.of(origin.get(), shot), note);
        state.bookmarks.set(state.bookmarks.get().plus(change));
        Path trace = origin.get().file();
        if (trace != null) {
            writer.execute(() -> store(change, trace));
        }
    }

    private void store(Bookmarks change, Path trace) {
        try {
            change.storeBeside(trace);
            workers.home(() -> fault.set(""));
        } catch (IOException e) {
            workers.home(
                    () -> fault.set("The bookmark is not stored, but what you save will have it. " + e.getMessage()));
        }
    }
}
