package dev.rewound.broadcast;

import com.google.common.collect.EvictingQueue;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.time.Ticks;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.World;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * Gives a killed player the replay of their death, from the snapshots that they were sent anyway. Its trace holds only the
 * two players, and ends at the shot, so it cannot tell where anyone is now. On the session's thread.
 */
public final class FatalShots implements ArenaListener {
    private static final int KEPT_FRAMES = 3 * Ticks.PER_SECOND;

    private final Session session;
    private final Consumer<ShotReplay> receiver;
    private final Queue<Frame> frames = EvictingQueue.create(KEPT_FRAMES);
    private World world = World.getDefaultInstance();

    public FatalShots(Session session, Consumer<ShotReplay> receiver) {
        this.session = session;
        this.receiver = receiver;
    }

    @Override
    public void frame(Frame frame) {
        if (!world.equals(session.lobby().getWorld())) {
            world = session.lobby().getWorld();
            frames.clear();
        }
        frames.add(frame);
    }

    @Override
    public void killedBy(JudgedShot shot) {
        IntPredicate involved =
                seat -> seat == shot.getShooter() || seat == session.seat().getId();
        MatchTrace match = ArenaClient.beginTrace(session.lobby());
        long lastFrame = Ticks.numberAt(shot.getVerdict().getReceivedMicros());
        for (Frame frame : frames) {
            if (frame.number() <= lastFrame) {
                match.frame(new Frame(
                        frame.number(),
                        frame.players().stream()
                                .filter(player -> involved.test(player.seat()))
                                .toList()));
            }
        }
        match.shot(shot);
        ShotReplay.of(match.trace(), 0).ifPresent(receiver);
    }
}
