package dev.rewound.ui.stage.scene;

/**
 * How to draw a line or a set of hitboxes. The styles differ in more than colour.
 *
 * @param width of lines, in pixels
 */
public record Pen(ColorRole role, Style style, double opacity, double width) {
    /** A line takes only the dashes of a style. */
    public enum Style {
        /** Shaded like a body, and hidden by what is in front. All other styles show through everything. */
        SOLID,
        OUTLINE,
        DASHED,
        DOTTED,
        /** An outline, filled with slanted stripes. */
        HATCHED,
        /** An outline, filled with a faint colour. */
        TINTED,
        /** A faint fill with no outline. */
        GHOST
    }

    public Pen(ColorRole role, Style style) {
        this(role, style, 1, 1.6);
    }

    public static Pen outline(ColorRole role, double width) {
        return new Pen(role, Style.OUTLINE, 1, width);
    }

    public Pen withOpacity(double opacity) {
        return new Pen(role, style, opacity, width);
    }

    public Pen withWidth(double width) {
        return new Pen(role, style, opacity, width);
    }
}
