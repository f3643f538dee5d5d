package dev.rewound.bot;

/** How well a {@link CombatBot} plays. */
public enum BotLevel {
    EASY("Easy", 1_000, 900, 100, 150, 0.034, 2),
    NORMAL("Normal", 550, 480, 130, 280, 0.021, 4),
    HARD("Hard", 280, 300, 160, 520, 0.012, 6);

    /** From first seeing someone to the earliest shot at them. */
    final long reactionMicros;

    final long shotMicros;
    final double fieldOfViewRadians;
    final double turnRadiansPerSecond;

    /** The standard deviation of its aim at someone who stands still. */
    final double errorRadians;

    /** How many shots it fires before it looks for cover. */
    final int burst;

    private final String title;

    BotLevel(
            String title,
            int reactionMs,
            int shotMs,
            int fieldOfViewDegrees,
            int turnDegreesPerSecond,
            double errorRadians,
            int burst) {
        this.title = title;
        this.reactionMicros = reactionMs * 1000L;
        this.shotMicros = shotMs * 1000L;
        this.fieldOfViewRadians = Math.toRadians(fieldOfViewDegrees);
        this.turnRadiansPerSecond = Math.toRadians(turnDegreesPerSecond);
        this.errorRadians = errorRadians;
        this.burst = burst;
    }

    @Override
    public String toString() {
        return title;
    }
}
