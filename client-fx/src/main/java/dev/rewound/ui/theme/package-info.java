/**
 * The look that every screen shares: one theme in dark and light, and the few widgets and placeholder panes that are
 * built the same way everywhere. A screen's own colours and sizes go in its own stylesheet.
 */
@NullMarked
package dev.rewound.ui.theme;

import org.jspecify.annotations.NullMarked;
