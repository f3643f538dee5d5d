package dev.rewound.snapshot;

import static dev.rewound.snapshot.SnapshotParts.require;

import com.google.protobuf.ByteString;
import dev.rewound.world.Skeleton;
import java.util.ArrayList;
import java.util.List;

/** Unpacks one stream of snapshots, which begins with a keyframe. It belongs to one thread. */
public final class SnapshotDecoder {
    private Forecast[] forecasts = {};
    private long number = -1;
    private final int fullCrouch;

    public SnapshotDecoder() {
        this(Skeleton.FULL_CROUCH);
    }

    /** For a skeleton with another deepest crouch, such as that of a recording. */
    public SnapshotDecoder(int fullCrouch) {
        this.fullCrouch = fullCrouch;
    }

    /**
     * The next frame. Its number is above the last one's, except that a keyframe may repeat it.
     *
     * @throws MalformedSnapshotException after which this decoder is of no more use
     */
    public Frame decode(ByteString packed) {
        BitReader in = new BitReader(packed);
        if (in.flag()) {
            readKeyframe(in);
        } else {
            readDelta(in);
        }
        List<PlayerState> players = new ArrayList<>(forecasts.length);
        for (Forecast forecast : forecasts) {
            players.add(SnapshotParts.checkedPlayer(forecast.seat, forecast.values, fullCrouch));
        }
        return new Frame(number, players);
    }

    private void readKeyframe(BitReader in) {
        moveTo(in.unsigned(0));
        forecasts = Forecast.forSeats(new Forecast[0], SnapshotParts.readSeats(in));
        for (Forecast forecast : forecasts) {
            readFields(in, forecast.values);
            readFields(in, forecast.changes);
        }
    }

    private void readDelta(BitReader in) {
        require(number >= 0, "no keyframe came before it");
        moveTo(number + 1 + in.unsigned(0));
        if (in.flag()) {
            forecasts = Forecast.forSeats(forecasts, SnapshotParts.readSeats(in));
        }
        for (Forecast forecast : forecasts) {
            int[] errors = new int[Field.ALL.length];
            readFields(in, errors);
            forecast.correct(errors);
        }
    }

    private void moveTo(long next) {
        require(next >= number && next < View.SNAPSHOT_LIMIT, "its number is out of order");
        number = next;
    }

    private static void readFields(BitReader in, int[] fields) {
        SnapshotParts.readFields(in, fields, Field.CHAINED_ORDERS);
    }
}
