package dev.rewound.diagnosis.trial;

/**
 * One shot of a simulated game, with the chance events that meet it, so that it can be judged again without a fault.
 *
 * @param drawnMs the time at which the shooter saw the others
 * @param wobble how far the server has the bodies off
 * @param jitterMs how far its rewind is off
 * @param dropped whether the server loses the hit for no reason
 * @param luck from 0 to 1
 */
record Firing(
        int id,
        Mover shooter,
        String weapon,
        double drawnMs,
        double firedMs,
        double arrivalMs,
        double pingMs,
        Point start,
        Point direction,
        Point wobble,
        double jitterMs,
        boolean dropped,
        double luck) {}
