package dev.rewound.diagnosis.trial;

/** What a simulated game's shots pass through, although its log does not say so. */
enum PassThrough {
    NOTHING,
    /** Eight bushes, logged as obstacles. */
    FOLIAGE,
    /** Four actors who have hitboxes and run about like players. */
    SPECTATORS,
    /** The shooter's own side, of two. */
    TEAMMATES
}
