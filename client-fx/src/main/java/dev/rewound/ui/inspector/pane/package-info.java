/** The inspector's panes and bars. They bind to the model and decide nothing. */
@NullMarked
package dev.rewound.ui.inspector.pane;

import org.jspecify.annotations.NullMarked;
