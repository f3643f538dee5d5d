/**
 * The application around the screens: the window, which screen it shows, the session behind them, and the server and
 * bots that run inside it while the user hosts.
 */
@NullMarked
package dev.rewound.ui.app;

import org.jspecify.annotations.NullMarked;
