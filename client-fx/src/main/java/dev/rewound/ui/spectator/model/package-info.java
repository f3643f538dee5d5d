/** The broadcast's view models: which match and moment are on screen, what the stage shows, and what the lobby is doing. */
@NullMarked
package dev.rewound.ui.spectator.model;

import org.jspecify.annotations.NullMarked;
