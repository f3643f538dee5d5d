package dev.rewound.ui.spectator.model;

import com.google.common.collect.Lists;
import dev.rewound.broadcast.Highlights;
import dev.rewound.broadcast.MatchIndex;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.broadcast.ReplayCaption;
import dev.rewound.broadcast.ReplayPace;
import dev.rewound.broadcast.ScoreSheet;
import dev.rewound.broadcast.ShotReplay;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.source.Workers;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.replay.ReplayPlayer;
import dev.rewound.ui.spectator.camera.BroadcastCameras;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.stage.scene.StagePicture;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** The broadcast's view model: it joins the playback, the cameras and the replays, a frame at a time. JavaFX thread. */
public final class BroadcastModel {
    public final BroadcastCameras cameras = new BroadcastCameras();
    public final MatchPlayback playback;
    public final BooleanProperty mapShown = new SimpleBooleanProperty(true);
    public final BooleanProperty outlinesShown = new SimpleBooleanProperty(true);
    public final BooleanProperty chatShown = new SimpleBooleanProperty(true);
    public final BooleanProperty scoresShown = new SimpleBooleanProperty();

    /** Whether all that is only for the operator is hidden, for capture. */
    public final BooleanProperty clean = new SimpleBooleanProperty();

    private final Workers workers;
    private @Nullable MatchFrame frame;
    private @Nullable ReplayPlayer replay;
    private @Nullable ReplayPlayer lastReplay;
    private @Nullable MatchIndex lastReplayIn;
    private @Nullable MatchIndex highlighted;
    private List<Highlights.Highlight> highlights = List.of();

    /** A growing match is held back by {@code lookAheadMs}. */
    public BroadcastModel(DoubleSupplier lookAheadMs, Workers workers) {
        this.workers = workers;
        playback = new MatchPlayback(lookAheadMs, () -> {
            replay = null;
            cameras.cut();
        });
    }

    /** A broadcast of a match that is all there, playing from a time. */
    public static BroadcastModel of(Trace trace, double fromMs, Workers workers) {
        BroadcastModel model = new BroadcastModel(() -> 0, workers);
        model.playback.deliver(new TraceSource.Delivery(trace, 0, false, false, null, -1));
        model.playback.goLive();
        model.playback.play(fromMs);
        return model;
    }

    /** A clean broadcast with this one's cameras and switches, of the match so far, for a clip. */
    public BroadcastModel copyFrom(double fromMs) {
        BroadcastModel copy = of(playback.match().orElseThrow().trace(), fromMs, workers);
        copy.cameras.copy(cameras);
        copy.mapShown.set(mapShown.get());
        copy.outlinesShown.set(outlinesShown.get());
        copy.clean.set(true);
        return copy;
    }

    /** Moves on, and returns what the stage shows; empty until there is a match. */
    public Optional<StagePicture> advance(double elapsedMs) {
        if (replay != null) {
            replay.advance(elapsedMs);
            if (!replay.over()) {
                return Optional.of(replay.picture());
            }
            endReplay();
        }
        playback.advance(elapsedMs);
        return playback.match().map(match -> picture(match, elapsedMs));
    }

    private StagePicture picture(MatchIndex match, double elapsedMs) {
        double timeMs = playback.timeMs();
        List<PosedPlayer> living = PosedPlayer.everyone(match.trace(), timeMs);
        ScoreSheet sheet = ScoreSheet.at(match, timeMs);
        if (playback.ended()) {
            findHighlights(match);
            frame = new MatchFrame(match, timeMs, sheet, living, null);
            List<Prop> props = MatchProps.scenery(match.trace());
            living.forEach(player -> props.add(MatchProps.actor(match.trace(), player, 0)));
            return new StagePicture(BroadcastCameras.overview(match.trace()), props);
        }
        Camera camera = cameras.frame(match, timeMs, playback.aheadMs(), elapsedMs);
        frame = new MatchFrame(match, timeMs, sheet, living, cameras.followed());
        return new StagePicture(camera, LiveProps.of(match, living, timeMs, camera, cameras, outlinesShown.get()));
    }

    private void findHighlights(MatchIndex match) {
        if (!match.equals(highlighted)) {
            highlighted = match;
            highlights = List.of();
            Supplier<List<Highlights.Highlight>> search = Highlights.of(match);
            workers.worker().execute(() -> {
                List<Highlights.Highlight> found = search.get();
                workers.home(() -> highlights = match.equals(highlighted) ? found : highlights);
            });
        }
    }

    /** The match as it was last drawn. */
    public Optional<MatchFrame> frame() {
        return Optional.ofNullable(frame);
    }

    /** The best moments of a match that has ended, once they are found. */
    public List<Highlights.Highlight> highlights() {
        return playback.ended() ? highlights : List.of();
    }

    public Optional<ReplayPlayer> replay() {
        return Optional.ofNullable(replay);
    }

    /** The replay that is playing, or else the one last played in this match, or else that of the last kill. */
    public Optional<ReplayPlayer> latestReplay() {
        return Optional.ofNullable(lastReplay)
                .filter(last -> playback.match().equals(Optional.ofNullable(lastReplayIn)))
                .or(this::lastKill)
                .map(ReplayPlayer::again);
    }

    /** The last kill that has been on screen. */
    public Optional<ReplayPlayer> lastKill() {
        return playback.match()
                .flatMap(match -> Lists.reverse(match.killsUpTo(playback.timeMs())).stream()
                        .filter(kill -> kill.shot() >= 0)
                        .flatMap(kill -> replayOf("Replay", List.of(kill.shot())).stream())
                        .findFirst());
    }

    public void play(Highlights.Highlight highlight) {
        replayOf(highlight.title(), highlight.shots()).ifPresent(this::play);
    }

    public void play(ReplayPlayer chosen) {
        replay = chosen;
        lastReplay = chosen;
        lastReplayIn = playback.match().orElse(null);
    }

    public void endReplay() {
        replay = null;
        cameras.cut();
        playback.resume();
    }

    private Optional<ReplayPlayer> replayOf(String title, List<Integer> shots) {
        Trace trace = playback.match().orElseThrow().trace();
        List<ShotReplay> replays = shots.stream()
                .flatMap(shot -> ShotReplay.of(trace, shot).stream())
                .toList();
        return replays.isEmpty()
                ? Optional.empty()
                : Optional.of(new ReplayPlayer(
                        title, replays, ReplayCaption::of, replays.size() == 1 ? ReplayPace.FULL : ReplayPace.BRIEF));
    }

    /** Skips a replay, or else plays or pauses. */
    public void togglePause() {
        if (replay != null) {
            endReplay();
        } else {
            playback.togglePause();
        }
    }

    /** Follows the player in this place of the list, from 0. On the result, it plays that best moment. */
    public void pick(int place) {
        if (place < highlights().size()) {
            play(highlights().get(place));
        } else if (!playback.ended()) {
            followNumber(place);
        }
    }

    private void followNumber(int place) {
        List<ScoreSheet.Row> players = players();
        if (place < players.size()) {
            cameras.follow(players.get(place).actor());
        }
    }

    public void followNext(int direction) {
        List<String> actors = players().stream().map(ScoreSheet.Row::actor).toList();
        if (!actors.isEmpty()) {
            int current = actors.indexOf(Objects.requireNonNullElse(cameras.lastFollowed(), ""));
            followNumber(Math.floorMod(current < 0 && direction < 0 ? -1 : current + direction, actors.size()));
        }
    }

    private List<ScoreSheet.Row> players() {
        return frame == null ? List.of() : frame.sheet().players();
    }
}
