/** Where the inspector's traces come from: files, a live match or the player's own shots, read on worker threads. */
@NullMarked
package dev.rewound.ui.inspector.source;

import org.jspecify.annotations.NullMarked;
