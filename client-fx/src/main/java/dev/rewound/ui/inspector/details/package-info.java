/** The exact numbers of the chosen shot, and its record as the game wrote it. */
@NullMarked
package dev.rewound.ui.inspector.details;

import org.jspecify.annotations.NullMarked;
