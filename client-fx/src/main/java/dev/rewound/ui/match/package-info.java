/**
 * The screen on which a match is played: controls, camera, feedback on shots, and the panels over the stage. The
 * scoreboard, kill feed and timer face take plain data, so that a spectator's screen shows the same ones.
 */
@NullMarked
package dev.rewound.ui.match;

import org.jspecify.annotations.NullMarked;
