/** What the window remembers between runs, and the file that holds it. Nothing here needs JavaFX. */
@NullMarked
package dev.rewound.settings;

import org.jspecify.annotations.NullMarked;
