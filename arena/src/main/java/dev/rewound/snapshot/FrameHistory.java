package dev.rewound.snapshot;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Track;
import dev.rewound.world.Body;
import dev.rewound.world.Skeleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Recent frames: on the server those it took, on a client those it received. Both place the players with this one
 * class, which is why a claim and its verdict agree. It belongs to its match's or session's thread.
 */
public final class FrameHistory {
    private final List<Frame> frames = new ArrayList<>();

    public void add(Frame frame) {
        frames.add(frame);
    }

    /** Oldest first. */
    public List<Frame> frames() {
        return Collections.unmodifiableList(frames);
    }

    public @Nullable Frame newest() {
        return frames.isEmpty() ? null : frames.get(frames.size() - 1);
    }

    /** Drops what is not needed to show this snapshot's time or any later one. */
    public void forgetBefore(long number) {
        while (frames.size() > 1 && frames.get(1).number() <= number) {
            frames.remove(0);
        }
    }

    /** The frame with this number, if it is kept. */
    public @Nullable Frame frame(long number) {
        for (int i = frames.size() - 1; i >= 0 && frames.get(i).number() >= number; i--) {
            if (frames.get(i).number() == number) {
                return frames.get(i);
            }
        }
        return null;
    }

    /** The last frame at or before a time. */
    public @Nullable Frame frameAt(double timeMs) {
        int index = indexAt(timeMs);
        return index < 0 ? null : frames.get(index);
    }

    /** Everyone alive at a moment, but for one seat. */
    public List<Figure> figures(Moment moment, int exceptSeat) {
        return figures(moment, seat -> seat != exceptSeat);
    }

    /** The same, but skipping most players whom the ray misses, since placing figures is most of a shot's cost. */
    public List<Figure> figuresAlong(Ray ray, Moment moment, int exceptSeat) {
        int first = Math.max(0, indexAt(moment.fromMs()));
        List<Frame> blended = frames.subList(first, Math.min(frames.size(), indexAt(moment.toMs()) + 2));
        return figures(moment, seat -> seat != exceptSeat && !staysAside(seat, blended, ray));
    }

    /** Whether, seen from above, the player is clear of the ray on the same side in every frame, and so in any blend. */
    private static boolean staysAside(int seat, List<Frame> blended, Ray ray) {
        boolean left = true;
        boolean right = true;
        for (Frame frame : blended) {
            PlayerState player = frame.player(seat);
            if (player != null) {
                double aside = Body.metres(player.x(), 0, player.z())
                        .minus(ray.start())
                        .cross(ray.direction())
                        .y();
                left &= aside > Skeleton.REACH_METRES;
                right &= aside < -Skeleton.REACH_METRES;
            }
        }
        return left || right;
    }

    private int indexAt(double timeMs) {
        return new SeatTrack(0).indexAt(timeMs);
    }

    private List<Figure> figures(Moment moment, IntPredicate seats) {
        Frame frame = frameAt(moment.fromMs());
        List<Figure> figures = new ArrayList<>();
        for (PlayerState player : frame == null ? List.<PlayerState>of() : frame.players()) {
            Pose pose = seats.test(player.seat()) ? new SeatTrack(player.seat()).at(moment) : null;
            if (pose != null) {
                figures.add(pose.place(Integer.toString(player.seat()), false));
            }
        }
        return figures;
    }

    private final class SeatTrack implements Track {
        private final int seat;

        SeatTrack(int seat) {
            this.seat = seat;
        }

        @Override
        public int size() {
            return frames.size();
        }

        @Override
        public double timeMs(int index) {
            return frames.get(index).timeMs();
        }

        @Override
        public @Nullable Pose pose(int index) {
            PlayerState player = frames.get(index).player(seat);
            return player == null || !player.alive() ? null : player.pose();
        }

        @Override
        public boolean teleported(int index) {
            PlayerState before = frames.get(index - 1).player(seat);
            PlayerState after = frames.get(index).player(seat);
            return before == null || after == null || before.life() != after.life();
        }
    }
}
