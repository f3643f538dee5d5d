/** The spectator's screen, for a live match and a recording alike: the broadcast, and the keys and controls that work it. */
@NullMarked
package dev.rewound.ui.spectator;

import org.jspecify.annotations.NullMarked;
