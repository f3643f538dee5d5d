package dev.rewound.ui.inspector;

import dev.rewound.ui.stage.Ink;
import dev.rewound.ui.stage.Pen;

/** The ways of showing the target of a shot. Each has its own line style, so that none depends on colour. */
@SuppressWarnings("ImmutableEnumChecker") // A pen is a record of immutable values.
enum Layer {
    SEEN("Shooter saw", new Pen(Ink.CYAN, Pen.Style.TINTED, 1, 2)),
    REWOUND("Server rewound", new Pen(Ink.WARNING, Pen.Style.HATCHED, 1, 1.6)),
    ARRIVAL("At arrival", new Pen(Ink.TEXT, Pen.Style.DASHED, 0.8, 1.2)),
    POSES("Recorded poses", new Pen(Ink.VIOLET, Pen.Style.DOTTED, 0.75, 1.2)),
    TRAIL("Trail", new Pen(Ink.MUTED, Pen.Style.GHOST));

    final String title;
    final Pen pen;

    Layer(String title, Pen pen) {
        this.title = title;
        this.pen = pen;
    }
}
