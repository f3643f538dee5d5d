/** The inspector's view model, which joins the trace, the playhead, the table and the chosen shot. */
@NullMarked
package dev.rewound.ui.inspector.model;

import org.jspecify.annotations.NullMarked;
