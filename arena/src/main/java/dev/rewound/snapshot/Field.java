package dev.rewound.snapshot;

import java.util.Arrays;

/** The numbers of a {@link PlayerState} in the order that they are packed, and how each is predicted and coded. */
enum Field {
    X(24, 2, 3, 6),
    Z(24, 2, 3, 6),
    Y(24, 2, 0, 0),
    YAW(PlayerState.YAW_BITS, 2, 2, 5),
    PITCH(PlayerState.PITCH_BITS, 2, 1, 1),
    STRIDE(4, 1, 2, 2),
    // These seldom change, and share one bit that says so.
    WEAPON(2, 0, 0, 0),
    CROUCH(4, 1, 0, 0),
    HEALTH(8, 1, 0, 0),
    LIFE(32, 1, 0, 0);

    static final Field[] ALL = values();
    static final int FIRST_RARE = 6;

    /** The values of {@link #WEAPON} other than 0. Rewound 0.1.0 reads only the low bit, as whether the player fired. */
    private static final int FIRED = -1;

    private static final int PROTECTED = -2;

    /** The code of each field in a keyframe or a delta. */
    static final int[] CHAINED_ORDERS =
            Arrays.stream(ALL).mapToInt(field -> field.golomb).toArray();

    /** 0 expects zero, 1 the last value, 2 the last value plus its last change. */
    final int predictionOrder;

    /** The order of the exponential Golomb code for what the prediction missed by. */
    private final int golomb;

    /** The same for the change in one snapshot. */
    private final int changeGolomb;

    private final int spareBits;

    Field(int bits, int predictionOrder, int golomb, int changeGolomb) {
        this.spareBits = Integer.SIZE - bits;
        this.predictionOrder = predictionOrder;
        this.golomb = golomb;
        this.changeGolomb = changeGolomb;
    }

    /** The code of each field's change since a baseline this old. Running and turning add a bit as the age doubles. */
    static int[] baselineOrders(int age) {
        int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(age);
        int[] orders = new int[ALL.length];
        for (int i = 0; i < orders.length; i++) {
            orders[i] = ALL[i].changeGolomb + (ALL[i].predictionOrder == 2 && ALL[i] != Y ? doublings : 0);
        }
        return orders;
    }

    /** Into the field's signed range, so that an angle's change is the short way round. */
    int wrap(int value) {
        return value << spareBits >> spareBits;
    }

    private int unsigned(int value) {
        return value << spareBits >>> spareBits;
    }

    static int[] of(PlayerState p) {
        int weapon = p.fired() ? FIRED : p.spawnProtected() ? PROTECTED : 0;
        return new int[] {p.x(), p.z(), p.y(), p.yaw(), p.pitch(), p.stride(), weapon, p.crouch(), p.health(), p.life()
        };
    }

    /** The inverse of {@link #of}, given wrapped values. */
    static PlayerState player(int seat, int[] v) {
        return new PlayerState(
                seat,
                v[9],
                HEALTH.unsigned(v[8]),
                v[0],
                v[2],
                v[1],
                YAW.unsigned(v[3]),
                v[4],
                CROUCH.unsigned(v[7]),
                STRIDE.unsigned(v[5]),
                v[6] == FIRED,
                v[6] == PROTECTED);
    }
}
