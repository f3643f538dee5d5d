/** The scoreboard, results, tally, kill feed and timer faces that players and spectators both see. */
@NullMarked
package dev.rewound.ui.scores;

import org.jspecify.annotations.NullMarked;
