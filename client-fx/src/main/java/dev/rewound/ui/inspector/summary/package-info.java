/** The page about a whole playtest: its findings, its totals and where its disputes gather. */
@NullMarked
package dev.rewound.ui.inspector.summary;

import org.jspecify.annotations.NullMarked;
