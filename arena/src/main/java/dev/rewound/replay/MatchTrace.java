package dev.rewound.replay;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.MatchStatistics;
import dev.rewound.protocol.Team;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.recording.format.RecordSplitter;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Recordings;
import dev.rewound.recording.format.Standings;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.MalformedSnapshotException;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.TraceEvent;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.record.Shot;
import dev.rewound.v1.ArenaDescription;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TraceChunk;
import dev.rewound.v1.TraceRecord;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One match, growing into a {@link Trace}. Feed it either the server's chunks, from a {@code first} one on, or a header
 * and then what one player received. It belongs to the thread that feeds it.
 */
public final class MatchTrace {
    private final TraceBuilder builder = new TraceBuilder();
    private final RecordSplitter splitter = new RecordSplitter(this::apply);
    private final Standings standings = new Standings();
    private volatile MatchHeader header = MatchHeader.getDefaultInstance();
    private volatile ByteString received = ByteString.EMPTY;
    private @Nullable Reading reading;
    private @Nullable String damage;
    private MatchStatistics statistics = new MatchStatistics(World.getDefaultInstance());
    private @Nullable MatchResult statedResult;
    private boolean finished;
    private boolean inGap;
    private boolean hadGap;
    private double judgeableFromMs = Double.NEGATIVE_INFINITY;
    private long shots;

    /** What can be made only once the header has come. */
    private record Reading(MatchRules rules, FramePoses poses, SnapshotDecoder decoder, List<String> hitboxNames) {}

    /** A shot's id in any trace of its match, so that a player's own trace and the server's agree. */
    public static String shotId(JudgedShot shot) {
        return shot.getShooter() + "-" + shot.getTrigger().getId();
    }

    /** Bytes that make no sense end the trace with a warning, and what came before them stays. */
    public void accept(TraceChunk chunk) {
        received = received.concat(chunk.getData());
        decode(chunk.getData());
    }

    /** Begins a match that is being played now, and so in the game as it is now. */
    public void header(MatchHeader header) {
        ByteString game = GameDescription.of(GameMap.of(header.getWorld()));
        begin(header.toBuilder().setGameDescription(game).build());
    }

    private void begin(MatchHeader header) {
        MatchRules rules = MatchRules.of(header);
        builder.header(TraceHeader.ofMatch(rules.game().getMap(), rules.rule(), rules.cadence()));
        rules.obstacles().forEach(builder::obstacle);
        reading = new Reading(rules, new FramePoses(builder, rules), rules.newDecoder(), rules.hitboxNames());
        statistics = new MatchStatistics(header.getWorld());
        this.header = header;
    }

    /** Names a player, or says what has become of them. */
    public void actor(Seat seat) {
        Seat known = standings.actor(seat.getId());
        standings.seat(seat);
        statistics.player(seat);
        poses().declare(seat);
        if (seat.getKills() != known.getKills() || seat.getDeaths() != known.getDeaths()) {
            builder.event(
                    new ScoreEvent(poses().timeMs(), poses().actorId(seat.getId()), seat.getKills(), seat.getDeaths()));
        }
    }

    /** Frames come in order, and may skip some. */
    public void frame(Frame frame) {
        poses().add(frame);
        if (inGap) {
            inGap = false;
            // Beyond the window, half-ping reaches back to its last save.
            judgeableFromMs = poses().timeMs() + header.getRewindWindowMs() + Rule.SAVE_EVERY_MS;
        }
    }

    /** A shot with its verdict. One that rewinds into a gap is left out, since it would seem to be disputed. */
    public void shot(JudgedShot judged) {
        shots++;
        statistics.shot(judged);
        ArenaDescription game = rules().game();
        ShotTimes times = ShotWire.times(judged, game.getSnapshotsPerSecond());
        if (times.receivedMs() < judgeableFromMs) {
            return;
        }
        // Rewound 0.1.0 recorded a claim on any seat, and a trace must declare every actor that it names.
        if (judged.getTrigger().getClaimedSeat() != 0) {
            poses().actorId(judged.getTrigger().getClaimedSeat());
        }
        // A replayed shot repeats an id, and so does a player who came back in a new process.
        String id = shotId(judged);
        builder.shot(Shot.of(
                builder.findShot(id) == null ? id : id + "-" + shots,
                poses().actorId(judged.getShooter()),
                ShotWire.muzzle(judged),
                ShotWire.end(judged, game.getWeaponRange()),
                times,
                ShotWire.claim(judged.getTrigger(), reading().hitboxNames()),
                verdict(judged)));
    }

    /** The server's result. A hit on a teammate also says if it did no damage, which only the match's rules tell. */
    private Verdict verdict(JudgedShot judged) {
        Verdict verdict = ShotWire.verdict(judged.getVerdict(), reading().hitboxNames());
        boolean spared = verdict.actor() != null
                && !header.getWorld().getFriendlyFire()
                && Team.together(
                        standings.actor(judged.getShooter()),
                        standings.actor(judged.getVerdict().getSeat()));
        return spared ? new Verdict(Outcome.HIT, verdict.actor(), verdict.hitbox(), null, Verdict.TEAMMATE) : verdict;
    }

    /** A kill, at the time of the newest frame. */
    public void kill(Kill kill) {
        standings.count(kill);
        statistics.kill(kill);
        builder.event(new TraceEvent.Kill(
                poses().timeMs(),
                poses().actorId(kill.getKiller()),
                poses().actorId(kill.getVictim()),
                kill.getHitbox()));
    }

    /** A timer's new state, at the time of the newest frame. */
    public void timer(TimerState timer) {
        builder.event(new TimerEvent(poses().timeMs(), timer, rules().originMicros()));
    }

    /** All that is known so far. It is cheap, and the result can be read on any thread. */
    public Trace trace() {
        return builder.build();
    }

    /** The players with their latest scores, which count the kills in any gap too. */
    public List<Seat> actors() {
        return standings.actors();
    }

    /** Teams, statistics and the winner: as the server stated them at the end, or else as all so far adds up. */
    public MatchResult result() {
        return statedResult != null ? statedResult : statistics.result();
    }

    /** Whether the header has come. */
    public boolean begun() {
        return header.hasWorld();
    }

    /** Whether the match is over and all of it is here. */
    public boolean finished() {
        return finished;
    }

    /** A name to offer for {@link #save}, once the trace has {@linkplain #begun begun}. */
    public String fileName() {
        return Recordings.name(header) + Recordings.EXTENSION;
    }

    /** Writes the chunks so far as a recording, replacing any file of that name. Any thread may call it. */
    public void save(Path path) throws IOException {
        if (received.isEmpty()) {
            throw new IOException("The server has not sent this match yet.");
        }
        RecordingFile.write(path, received);
    }

    void decode(ByteString bytes) {
        if (damage != null) {
            return;
        }
        try {
            splitter.accept(bytes);
        } catch (DamagedTraceException | MalformedSnapshotException e) {
            endAtDamage(String.valueOf(e.getMessage()));
        }
    }

    void endAtDamage(String cause) {
        damage = cause;
        builder.warning("Nothing after " + elapsed() + " can be read, because " + cause + ".");
    }

    @Nullable
    String damage() {
        return damage;
    }

    void endOfInput() {
        if (!finished && damage == null) {
            builder.warning("The recording ends at " + elapsed() + ", before its match did.");
        }
    }

    MatchSummary summarySoFar() {
        return MatchSummary.newBuilder()
                .addAllActors(actors())
                .setLastSnapshot(poses().newest())
                .build();
    }

    MatchRules rules() {
        return reading().rules();
    }

    private Reading reading() {
        return Objects.requireNonNull(reading, "The header must come first");
    }

    private FramePoses poses() {
        return reading().poses();
    }

    private String elapsed() {
        return String.format(Locale.ROOT, "%.1f s", reading == null ? 0 : poses().timeMs() / 1000);
    }

    private void apply(TraceRecord record) {
        if (record.hasHeader() == begun()) {
            throw new DamagedTraceException(begun() ? "it has a second header" : "it has no header");
        }
        switch (record.getKindCase()) {
            case HEADER -> begin(record.getHeader());
            case SNAPSHOT -> frame(reading().decoder().decode(record.getSnapshot()));
            case SHOT -> shot(record.getShot());
            case ACTOR -> actor(record.getActor());
            case KILL -> kill(record.getKill());
            case TIMER -> timer(record.getTimer());
            case GAP -> gap();
            case SUMMARY -> {
                finished = true;
                statedResult =
                        record.getSummary().hasResult() ? record.getSummary().getResult() : null;
            }
            // A kind that a later version added without changing what the others mean.
            case SUMMARY_BYTES, KIND_NOT_SET -> {}
        }
    }

    private void gap() {
        if (!hadGap) {
            builder.warning("Part of this match is missing, because the server no longer held it.");
        }
        hadGap = true;
        inGap = true;
        poses().interrupt();
    }
}
