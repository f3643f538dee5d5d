/**
 * The inspector: one screen for a recording, another game's trace, the player's last shot and a spectator's live match.
 * A source hands it traces; view models choose the shot, the time and the camera; views draw them. Whatever takes time
 * in proportion to the trace runs on a worker, so the JavaFX thread only ever looks at one shot and one moment.
 */
@NullMarked
package dev.rewound.ui.inspector;

import org.jspecify.annotations.NullMarked;
