package dev.rewound.ui.inspector.shot;

import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;

/** The ways of showing the target of a shot. Each has its own line style, so that none depends on colour. */
@SuppressWarnings("ImmutableEnumChecker") // A pen is a record of immutable values.
public enum Layer {
    SEEN("Shooter saw", new Pen(ColorRole.CYAN, Pen.Style.TINTED, 1, 2)),
    REWOUND("Server rewound", new Pen(ColorRole.WARNING, Pen.Style.HATCHED, 1, 1.6)),
    ARRIVAL("At arrival", new Pen(ColorRole.TEXT, Pen.Style.DASHED, 0.8, 1.2)),
    POSES("Recorded poses", new Pen(ColorRole.VIOLET, Pen.Style.DOTTED, 0.75, 1.2)),
    TRAIL("Trail", new Pen(ColorRole.MUTED, Pen.Style.GHOST));

    public final String title;
    public final Pen pen;

    Layer(String title, Pen pen) {
        this.title = title;
        this.pen = pen;
    }
}
