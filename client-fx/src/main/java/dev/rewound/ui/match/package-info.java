/**
 * The screen on which a match is played: controls, camera, feedback on shots, and the panels over the stage.
 */
@NullMarked
package dev.rewound.ui.match;

import org.jspecify.annotations.NullMarked;
