/** The lobby screen: who is here and on which team, the countdown, the results and the host's controls. Its skin picker also serves the menu. */
@NullMarked
package dev.rewound.ui.lobby;

import org.jspecify.annotations.NullMarked;
