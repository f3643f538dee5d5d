/** The inspector's 3D view: the stage, the switches over it, and what the mouse and keys do on it. */
@NullMarked
package dev.rewound.ui.inspector.viewport;

import org.jspecify.annotations.NullMarked;
