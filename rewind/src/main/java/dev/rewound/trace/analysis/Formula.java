package dev.rewound.trace.analysis;

import java.util.Locale;

/**
 * How far a game rewinds: a share of the ping and a constant, up to a cap.
 *
 * @param fromView whether it starts from how far back the shooter saw, in place of the ping
 * @param capMs may be infinite
 */
public record Formula(boolean fromView, double share, double constantMs, double capMs) {
    public double rewindMs(double pingMs, double viewMs) {
        return Math.max(0, Math.min(capMs, baseMs(pingMs, viewMs) + constantMs));
    }

    double baseMs(double pingMs, double viewMs) {
        return share * (fromView ? viewMs : pingMs);
    }

    public boolean capped() {
        return Double.isFinite(capMs);
    }

    /** Whether the share is other than a whole number of halves, which games seldom choose. */
    boolean oddShare() {
        return share * 2 % 1 != 0;
    }

    Formula withConstant(double ms) {
        return new Formula(fromView, share, ms, capMs);
    }

    /** As in "by half the ping plus 100 ms, capped at 200 ms". */
    String describe() {
        String cap = capped() ? ", capped at " + Words.ms(capMs) : "";
        if (share == 0) {
            return constantMs <= 0 ? "not at all" : "by a constant " + Words.ms(constantMs);
        }
        String constant =
                constantMs == 0 ? "" : (constantMs > 0 ? " plus " : " less ") + Words.ms(Math.abs(constantMs));
        return base() + constant + cap;
    }

    private String base() {
        if (fromView) {
            return "to the shooter's view";
        }
        if (share == 1 || share == 2) {
            return share == 1 ? "by the ping" : "by twice the ping";
        }
        return share == 0.5 ? "by half the ping" : String.format(Locale.ROOT, "by %.2f of the ping", share);
    }
}
