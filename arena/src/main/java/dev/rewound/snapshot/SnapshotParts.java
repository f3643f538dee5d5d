package dev.rewound.snapshot;

/** The parts that every kind of snapshot is made of: a list of seats, and one player's fields. */
final class SnapshotParts {
    private static final int MOST_PLAYERS = 1024;

    private SnapshotParts() {}

    static void writeSeats(BitWriter out, int[] seats) {
        out.unsigned(seats.length, 0);
        int last = 0;
        for (int seat : seats) {
            out.unsigned(seat - last - 1L, 0);
            last = seat;
        }
    }

    static int[] readSeats(BitReader in) {
        long count = in.unsigned(0);
        require(count <= MOST_PLAYERS, "it holds too many players");
        int[] seats = new int[(int) count];
        long seat = 0;
        for (int i = 0; i < seats.length; i++) {
            seat += 1 + in.unsigned(0);
            require(seat <= Integer.MAX_VALUE, "a seat does not exist");
            seats[i] = (int) seat;
        }
        return seats;
    }

    /** @param orders the order of each field's exponential Golomb code */
    static void writeFields(BitWriter out, int[] fields, int[] orders) {
        if (!out.flag(anyFrom(0, fields))) {
            return;
        }
        for (int i = 0; i < fields.length; i++) {
            if (i == Field.FIRST_RARE && !out.flag(anyFrom(i, fields))) {
                return;
            }
            out.signed(fields[i], orders[i]);
        }
    }

    static void readFields(BitReader in, int[] fields, int[] orders) {
        if (!in.flag()) {
            return;
        }
        for (int i = 0; i < fields.length && (i != Field.FIRST_RARE || in.flag()); i++) {
            fields[i] = Field.ALL[i].wrap(in.signed(orders[i]));
        }
    }

    static PlayerState checkedPlayer(int seat, int[] values, int fullCrouch) {
        PlayerState player = Field.player(seat, values);
        require(player.crouch() <= fullCrouch, "a stance does not exist");
        return player;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new MalformedSnapshotException(otherwise);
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
