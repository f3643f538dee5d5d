package example.tag;

import dev.rewound.game.*;
import dev.rewound.geometry.*;
import dev.rewound.recorder.*;
import dev.rewound.rewind.*;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import example.tag.wire.*;
import java.nio.file.Path;
import java.util.*;

/** The server half: it moves the runners, and judges each touch on the board that the player saw. */
final class TagMatch implements GameMatch {
    private static final List<Solid> BODY = List.of(new Solid("body", new Sphere(Vec3.ZERO, 0.4)));

    private final MatchContext context;
    private final WorldHistory history;
    private final TraceRecorder trace;
    private final Board.Builder board = Board.newBuilder();
    private final Map<Integer, Long> nextMoveTicks = new HashMap<>();

    TagMatch(MatchContext context) {
        this.context = context;
        history = new WorldHistory(context.rules().getRewindWindowMs());
        String id = context.lobby().getCode() + "-" + context.world().getGeneration();
        trace = TraceRecorder.open(Path.of("traces", id + ".jsonl"), new HeaderRecord().game("tag"));
    }

    @Override
    public void entered(PlayerConnection player, long nowMicros) {
        int seat = player.seat();
        String name = context.seat(seat).getName();
        trace.record(new ActorRecord("" + seat).name(name).hitboxes(BODY));
        board.putCells(seat, TagGame.GRID.indexOf('.', seat * 29 % TagGame.GRID.lastIndexOf('.'))); // Spread out.
        nextMoveTicks.put(seat, board.getTick() + Ticks.PER_SECOND);
    }

    @Override
    public void disconnected(int seat) {
        board.removeCells(seat);
    }

    @Override
    public void received(PlayerConnection player, ClientMessage message, long nowMicros) {
        Move move = GameData.parse(Move.parser(), message.getData());
        int seat = player.seat();
        if (TagGame.STEPS.contains(move.getStep()) && board.getTick() >= nextMoveTicks.getOrDefault(seat, 0L)) {
            nextMoveTicks.put(seat, board.getTick() + (seat == board.getIt() ? 4 : 6)); // "It" runs faster.
            int next = board.getCellsOrThrow(seat) + move.getStep();
            if (seat == board.getIt() && move.getTarget() != 0) {
                touch(seat, move, TagGame.position(next).minus(TagGame.position(next - move.getStep())), nowMicros);
            } else if (TagGame.GRID.charAt(next) == '.' && !board.getCellsMap().containsValue(next)) {
                board.putCells(seat, next);
            }
        }
    }

    /** Rewinds everyone to the board that "it" saw, and casts a ray into the next cell. */
    private void touch(int it, Move move, Vec3 direction, long nowMicros) {
        Moment view = Moment.at(Ticks.millis(move.getViewTick()));
        Pose own = history.pose("" + it, view);
        if (own == null) {
            return; // That tick is in the future, or older than the rewind window.
        }
        Vec3 reach = own.position().plus(direction);
        Verdict verdict = history.judge(Ray.between(own.position(), reach), "" + it, view, List.of());
        trace.record(new ShotRecord("" + board.getTick(), "" + it)
                .ray(own.position(), reach)
                .viewMs(view.timeMs())
                .receivedMs((nowMicros - Ticks.originMicros(context.world())) / 1000.0)
                .claimed(RecordedResult.hit("" + move.getTarget(), "body"))
                .verdict(RecordedResult.of(verdict)));
        if (verdict.isHitOn("" + move.getTarget(), null)) {
            context.score(it, move.getTarget(), "body");
            board.setIt(move.getTarget());
            nextMoveTicks.put(move.getTarget(), board.getTick() + Ticks.PER_SECOND);
        }
    }

    @Override
    public void tick(long nowMicros) {
        double timeMs = Ticks.millis(board.setTick(context.tickAt(nowMicros)).getTick());
        board.getCellsMap().forEach((seat, cell) -> {
            board.setIt(board.containsCells(board.getIt()) ? board.getIt() : seat); // Someone is always "it".
            history.add(timeMs, "" + seat, new Pose(TagGame.position(cell), Quat.IDENTITY, BODY), false);
            trace.record(new PoseRecord(timeMs, "" + seat, TagGame.position(cell)));
        });
        context.broadcastData(board.build(), Delivery.NEWEST_WINS);
    }

    @Override
    public void finished() {
        trace.closeInBackground();
    }
}
