/** One shot on the stage: its layers, its labels, and where the camera stands to see it. */
@NullMarked
package dev.rewound.ui.inspector.shot;

import org.jspecify.annotations.NullMarked;
