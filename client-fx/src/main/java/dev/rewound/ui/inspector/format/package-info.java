/** Numbers and results as the inspector's labels spell them. */
@NullMarked
package dev.rewound.ui.inspector.format;

import org.jspecify.annotations.NullMarked;
