/** What an application gives a lobby server: its options, a step in each login, and a listener. */
@NullMarked
package dev.rewound.lobby.options;

import org.jspecify.annotations.NullMarked;
