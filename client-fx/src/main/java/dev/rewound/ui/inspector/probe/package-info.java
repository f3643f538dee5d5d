/** Asks the picture for its numbers: what lies under the pointer, where each layer has it, and how far apart two points are. */
@NullMarked
package dev.rewound.ui.inspector.probe;

import org.jspecify.annotations.NullMarked;
