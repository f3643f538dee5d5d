/** The slow-motion replay of a shot, as a spectator and a killed player both see it. */
@NullMarked
package dev.rewound.ui.replay;

import org.jspecify.annotations.NullMarked;
