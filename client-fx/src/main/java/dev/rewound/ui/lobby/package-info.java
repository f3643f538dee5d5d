/**
 * The lobby screen: who is here, chat, the countdown, invites and everything that the host controls. Its form of
 * settings and its skin picker also serve the menu.
 */
@NullMarked
package dev.rewound.ui.lobby;

import org.jspecify.annotations.NullMarked;
