package dev.rewound.world;

/**
 * What a player does in one step of 1/60 s. Every bit pattern of the packed form is a legal command.
 *
 * @param heading where they run if they do, in 256ths of a turn, measured like yaw
 */
public record Command(boolean run, int heading, boolean jump, boolean crouch, Aim aim) {
    public static final int PER_SECOND = 60;
    public static final int HEADINGS = 256;
    public static final int PACKED_BITS = 42;

    public Command {
        heading &= HEADINGS - 1;
    }

    public static Command unpack(long bits) {
        Aim aim = new Aim((int) (bits >> 11), (int) (bits >> 27) << 17 >> 17);
        return new Command((bits & 1) != 0, (int) (bits >> 3), (bits & 2) != 0, (bits & 4) != 0, aim);
    }

    /** From the lowest bit: run, jump, crouch, 8 bits of heading, 16 of yaw and 15 of signed pitch. */
    public long pack() {
        int buttons = (run ? 1 : 0) | (jump ? 2 : 0) | (crouch ? 4 : 0);
        return buttons | (long) heading << 3 | (long) aim.yaw() << 11 | (aim.pitch() & 0x7fffL) << 27;
    }

    public Command aimed(Aim at) {
        return new Command(run, heading, jump, crouch, at);
    }
}
