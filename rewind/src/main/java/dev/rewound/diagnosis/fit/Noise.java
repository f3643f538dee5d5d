package dev.rewound.diagnosis.fit;

/**
 * How a game's results scatter around a model's.
 *
 * @param scatterMetres how far bodies are typically off, in no fixed direction
 * @param strayShare the share of results that have nothing to do with the model
 */
record Noise(double scatterMetres, double strayShare) {
    private static final double LEAST_SCATTER = 0.0005;
    private static final double MOST_SCATTER = 0.128;
    private static final double LEAST_STRAY = 0.0005;

    /** A stray result is far more often a miss than a hit on one particular hitbox. */
    private static final double STRAY_HIT = 0.1;

    private static final double STRAY_MISS = 0.6;

    /** The noise that makes the results most likely. */
    static Noise fittedTo(double[] margins, boolean[] hits) {
        Noise best = new Noise(LEAST_SCATTER, LEAST_STRAY);
        double least = Double.POSITIVE_INFINITY;
        double[] chances = new double[margins.length];
        for (double factor : new double[] {4, 2, Math.sqrt(2), Math.pow(2, 0.25)}) {
            boolean first = least == Double.POSITIVE_INFINITY;
            double from = first ? LEAST_SCATTER : best.scatterMetres / factor;
            double to = first ? MOST_SCATTER : best.scatterMetres * factor;
            for (double scatter = from; scatter <= to * 1.001; scatter *= first ? factor : factor * factor) {
                if (scatter < LEAST_SCATTER) {
                    continue;
                }
                Noise noise = withBestStrayShare(scatter, margins, hits, chances);
                double cost = noise.cost(margins, hits);
                if (cost < least) {
                    least = cost;
                    best = noise;
                }
            }
        }
        return best;
    }

    /** A few steps of expectation maximisation. */
    private static Noise withBestStrayShare(double scatter, double[] margins, boolean[] hits, double[] chances) {
        for (int i = 0; i < margins.length; i++) {
            chances[i] = chance(margins[i] / scatter) / (hits[i] ? STRAY_HIT : STRAY_MISS);
        }
        double share = 0.02;
        for (int step = 0; step < 4; step++) {
            double strays = 0;
            for (double chance : chances) {
                strays += share / (share + (1 - share) * chance);
            }
            share = Math.max(LEAST_STRAY, strays / margins.length);
        }
        return new Noise(scatter, share);
    }

    /** Student's distribution with two degrees of freedom, whose long tails give the search a slope far from the best fit. */
    private static double chance(double margin) {
        return 0.5 + 0.5 * margin / Math.sqrt(1 + margin * margin);
    }

    private double likelihood(double margin, boolean hit) {
        return (1 - strayShare) * chance(margin / scatterMetres) + strayShare * (hit ? STRAY_HIT : STRAY_MISS);
    }

    /** The negative log-likelihood of one result. */
    double cost(double margin, boolean hit) {
        return -Math.log(likelihood(margin, hit));
    }

    double cost(double[] margins, boolean[] hits) {
        double cost = 0;
        double product = 1;
        for (int i = 0; i < margins.length; i++) {
            product *= likelihood(margins[i], hits[i]);
            if (product < 1e-200) {
                cost -= Math.log(product);
                product = 1;
            }
        }
        return cost - Math.log(product);
    }

    /** This noise, or more. */
    Noise atLeast(double scatter, double stray) {
        return new Noise(Math.max(scatterMetres, scatter), Math.max(strayShare, stray));
    }
}
