package dev.rewound.snapshot;

import static dev.rewound.snapshot.SnapshotParts.require;

import com.google.protobuf.ByteString;
import dev.rewound.world.Skeleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Packs a frame as its changes from a baseline, a frame that the client has acknowledged. Such a snapshot is longer than
 * those of {@link SnapshotEncoder}, but needs none of the ones between, so any may be lost. The layout is in
 * docs/protocol.md.
 */
public final class BaselineCodec {
    /** The oldest that a baseline can be, in snapshots. Both ends keep frames for this long. */
    public static final int OLDEST = 60;

    private static final int[] NOBODY = new int[Field.ALL.length];

    private BaselineCodec() {}

    /** Packs a frame. The baseline is null for a client that has none. */
    public static ByteString encode(Frame frame, @Nullable Frame baseline) {
        int age = baseline == null ? 0 : (int) (frame.number() - baseline.number());
        BitWriter out = new BitWriter();
        out.unsigned(frame.number(), 12);
        out.unsigned(age, 2);
        int[] seats = seats(frame);
        if (out.flag(baseline == null || !Arrays.equals(seats, seats(baseline)))) {
            SnapshotParts.writeSeats(out, seats);
        }
        int[] orders = Field.baselineOrders(age);
        for (PlayerState player : frame.players()) {
            int[] changes = Field.of(player);
            int[] before = values(baseline, player.seat());
            for (int i = 0; i < changes.length; i++) {
                changes[i] = Field.ALL[i].wrap(changes[i] - before[i]);
            }
            SnapshotParts.writeFields(out, changes, orders);
        }
        return out.finish();
    }

    /**
     * Unpacks a frame.
     *
     * @param kept finds a frame that was received, by its number
     * @throws MalformedSnapshotException also if the baseline is not one of those
     */
    public static Frame decode(ByteString packed, LongFunction<@Nullable Frame> kept) {
        BitReader in = new BitReader(packed);
        long number = in.unsigned(12);
        long age = in.unsigned(2);
        require(number < View.SNAPSHOT_LIMIT && age <= OLDEST, "its number is out of range");
        Frame baseline = age == 0 ? null : kept.apply(number - age);
        require(age == 0 || baseline != null, "it builds on one that never arrived");
        int[] seats = in.flag() ? SnapshotParts.readSeats(in) : seats(baseline);
        int[] orders = Field.baselineOrders((int) age);
        List<PlayerState> players = new ArrayList<>(seats.length);
        for (int seat : seats) {
            int[] values = new int[Field.ALL.length];
            SnapshotParts.readFields(in, values, orders);
            int[] before = values(baseline, seat);
            for (int i = 0; i < values.length; i++) {
                values[i] = Field.ALL[i].wrap(values[i] + before[i]);
            }
            players.add(SnapshotParts.checkedPlayer(seat, values, Skeleton.FULL_CROUCH));
        }
        return new Frame(number, players);
    }

    /** A packed frame's number, which needs no baseline. */
    public static long number(ByteString packed) {
        return new BitReader(packed).unsigned(12);
    }

    private static int[] values(@Nullable Frame baseline, int seat) {
        PlayerState player = baseline == null ? null : baseline.player(seat);
        return player == null ? NOBODY : Field.of(player);
    }

    private static int[] seats(@Nullable Frame frame) {
        return frame == null ? new int[0] : frame.seats();
    }
}
