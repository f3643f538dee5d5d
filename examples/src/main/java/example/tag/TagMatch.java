package example.tag;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.game.*;
import dev.rewound.geometry.*;
import dev.rewound.protocol.*;
import dev.rewound.recorder.*;
import dev.rewound.rewind.*;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import example.tag.wire.*;
import java.nio.file.Path;
import java.util.*;

/** The server half: it moves the runners, and judges each touch on the board that the player saw. */
final class TagMatch implements GameMatch {
    private static final List<Solid> BODY = List.of(new Solid("body", new Sphere(new Vec3(0, 0.4, 0), 0.4)));

    private final class Runner {
        final PoseHistory history = new PoseHistory(context.rules().getRewindWindowMs());
        Vec3 direction = Vec3.ZERO;
        Vec3 cell;

        Runner(int seat) {
            cell = new Vec3(1 + seat * 5 % 13, 0, 1 + seat * 2 % 8);
        }
    }

    private final MatchContext context;
    private final TraceRecorder trace;
    private final Map<Integer, Runner> runners = new TreeMap<>();
    private long tick;
    private int it;
    private int touches;
    private int tags;

    /** Whoever is "it" stands still until this tick, so that the others can get away. */
    private long chaseTick = Ticks.numberAt(Ticks.LEAD_MICROS);

    TagMatch(MatchContext context) {
        this.context = context;
        String id = context.lobby().getCode() + "-" + context.world().getGeneration();
        trace = TraceRecorder.open(
                Path.of("traces", id + ".jsonl"), new HeaderRecord().game("tag").match(id));
    }

    @Override
    public void entered(PlayerConnection player, long nowMicros) {
        int seat = player.seat();
        String name = LobbyEvents.seat(context.lobby(), seat).orElseThrow().getName();
        trace.record(new ActorRecord("" + seat).name(name).hitboxes(BODY));
        // A player who reconnects is still on the board.
        runners.computeIfAbsent(seat, Runner::new);
        it = it == 0 ? seat : it;
    }

    @Override
    public void left(int seat) {
        if (runners.remove(seat) != null) {
            trace.record(PoseRecord.absent(millis(tick + 1), "" + seat));
        }
        it = runners.containsKey(it)
                ? it
                : runners.keySet().stream().findFirst().orElse(0);
    }

    @Override
    public void received(PlayerConnection player, ClientMessage message, long nowMicros) {
        try {
            Action action = Action.parseFrom(message.getData());
            int dx = Integer.signum(action.getDx());
            Vec3 direction = new Vec3(dx, 0, dx == 0 ? Integer.signum(action.getDz()) : 0);
            if (action.getTarget() == 0) {
                Objects.requireNonNull(runners.get(player.seat())).direction = direction;
            } else if (player.seat() == it && action.getViewTick() >= chaseTick && !direction.equals(Vec3.ZERO)) {
                touch(action, direction, (nowMicros - Ticks.originMicros(context.world())) / 1000.0);
            }
        } catch (InvalidProtocolBufferException e) {
            throw Refusals.badRequest("That is not a move of tag.");
        }
    }

    /** Rewinds everyone to the tick that "it" saw, and casts a ray into the next cell. */
    private void touch(Action action, Vec3 direction, double receivedMs) {
        double viewMs = millis(action.getViewTick());
        List<Figure> seen = new ArrayList<>();
        runners.forEach((seat, runner) -> {
            Pose pose = runner.history.at(Moment.at(viewMs));
            if (pose != null) {
                seen.add(pose.place("" + seat, false));
            }
        });
        Figure own = seen.stream()
                .filter(figure -> figure.actor().equals("" + it))
                .findFirst()
                .orElse(null);
        if (own == null) {
            return; // That tick is in the future, or older than the rewind window.
        }
        seen.remove(own);
        Vec3 hand = own.hitboxes().get(0).shape().center();
        String victim = Judge.judge(Ray.between(hand, hand.plus(direction)), seen, List.of(), Shape.NEVER)
                .actor();
        trace.record(new ShotRecord("" + ++touches, "" + it)
                .ray(hand, hand.plus(direction))
                .viewMs(viewMs)
                .receivedMs(receivedMs)
                .claimed(RecordedResult.hit("" + action.getTarget(), "body"))
                .verdict(victim == null ? RecordedResult.MISS : RecordedResult.hit(victim, "body")));
        if (victim != null) {
            context.score(it, Integer.parseInt(victim), "body");
            it = Integer.parseInt(victim);
            chaseTick = tick + Ticks.PER_SECOND;
            if (++tags == TagGame.tagLimit(context.url())) {
                context.end();
            }
        }
    }

    @Override
    public void tick(long nowMicros) {
        tick = Ticks.numberAt(nowMicros - Ticks.originMicros(context.world()));
        Board.Builder board = Board.newBuilder().setTick(tick).setIt(it);
        runners.forEach((seat, runner) -> {
            Vec3 next = runner.cell.plus(runner.direction);
            boolean steps = seat == it ? tick >= chaseTick && tick % 3 == 0 : tick % 5 == 0;
            if (steps
                    && !TagGame.isWall((int) next.x(), (int) next.z())
                    && runners.values().stream().noneMatch(other -> other.cell.distanceTo(next) == 0)) {
                runner.cell = next;
            }
            runner.history.add(millis(tick), new Pose(runner.cell, Quat.IDENTITY, BODY), false);
            trace.record(new PoseRecord(millis(tick), "" + seat, runner.cell));
            board.addRunnersBuilder().setSeat(seat).setX((int) runner.cell.x()).setZ((int) runner.cell.z());
        });
        context.broadcast(
                context.message().setData(board.build().toByteString()).build(), Delivery.NEWEST_WINS);
    }

    @Override
    public void finished() {
        chaseTick = Long.MAX_VALUE;
        new Thread(trace::close).start(); // Closing waits for the disk, which a lobby's thread must not.
    }

    private static double millis(long tick) {
        return tick * 1000.0 / Ticks.PER_SECOND;
    }
}
