/** The playhead, and the lanes of events that the timeline shows. */
@NullMarked
package dev.rewound.ui.inspector.timeline;

import org.jspecify.annotations.NullMarked;
