/** What a viewer sees: the stage, and the panels that a broadcast lays over it. They take no input but the result's buttons. */
@NullMarked
package dev.rewound.ui.spectator.hud;

import org.jspecify.annotations.NullMarked;
