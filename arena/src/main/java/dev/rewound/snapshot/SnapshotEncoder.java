package dev.rewound.snapshot;

import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.List;

/** Packs a match's frames, once for all who receive them. The layout is in docs/protocol.md. */
public final class SnapshotEncoder {
    private final BitWriter out = new BitWriter();
    private Forecast[] forecasts = {};
    private int[] seats = {};
    private long number = -1;

    /** The next frame, for those who have the one before it. */
    public ByteString delta(Frame frame) {
        List<PlayerState> players = frame.players();
        out.flag(false);
        out.unsigned(frame.number() - number - 1, 0);
        number = frame.number();
        int[] before = seats;
        seats = frame.seats();
        if (out.flag(!Arrays.equals(seats, before))) {
            forecasts = Forecast.forSeats(forecasts, seats);
            SnapshotParts.writeSeats(out, seats);
        }
        for (int i = 0; i < forecasts.length; i++) {
            int[] errors = Field.of(players.get(i));
            forecasts[i].subtractFrom(errors);
            forecasts[i].correct(errors);
            writeFields(errors);
        }
        return out.finish();
    }

    /** The frame last given to {@link #delta}, for those who have none. The next delta follows on from it. */
    public ByteString keyframe() {
        out.flag(true);
        out.unsigned(number, 0);
        SnapshotParts.writeSeats(out, seats);
        for (Forecast forecast : forecasts) {
            writeFields(forecast.values);
            writeFields(forecast.changes);
        }
        return out.finish();
    }

    private void writeFields(int[] fields) {
        SnapshotParts.writeFields(out, fields, Field.CHAINED_ORDERS);
    }
}
