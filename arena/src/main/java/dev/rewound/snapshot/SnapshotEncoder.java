package dev.rewound.snapshot;

import com.google.protobuf.ByteString;
import java.util.List;

/** Packs a match's frames, once for all who receive them. The layout is in docs/protocol.md. */
public final class SnapshotEncoder {
    private final BitWriter out = new BitWriter();
    private Forecast[] forecasts = {};
    private long number = -1;

    /** The next frame, for those who have the one before it. */
    public ByteString delta(Frame frame) {
        List<PlayerState> players = frame.players();
        out.flag(false);
        out.unsigned(frame.number() - number - 1, 0);
        number = frame.number();
        if (out.flag(!sameSeats(players))) {
            forecasts = Forecast.forSeats(
                    forecasts, players.stream().mapToInt(PlayerState::seat).toArray());
            writeSeats();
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
        writeSeats();
        for (Forecast forecast : forecasts) {
            writeFields(forecast.values);
            writeFields(forecast.changes);
        }
        return out.finish();
    }

    private boolean sameSeats(List<PlayerState> players) {
        boolean same = players.size() == forecasts.length;
        for (int i = 0; same && i < forecasts.length; i++) {
            same = players.get(i).seat() == forecasts[i].seat;
        }
        return same;
    }

    private void writeSeats() {
        out.unsigned(forecasts.length, 0);
        int last = 0;
        for (Forecast forecast : forecasts) {
            out.unsigned(forecast.seat - last - 1L, 0);
            last = forecast.seat;
        }
    }

    private void writeFields(int[] fields) {
        if (!out.flag(anyFrom(0, fields))) {
            return;
        }
        for (int i = 0; i < fields.length; i++) {
            if (i == Field.FIRST_RARE && !out.flag(anyFrom(i, fields))) {
                return;
            }
            out.signed(fields[i], Field.ALL[i].golomb);
        }
    }

    private static boolean anyFrom(int first, int[] fields) {
        int any = 0;
        for (int i = first; i < fields.length; i++) {
            any |= fields[i];
        }
        return any != 0;
    }
}
