/** The first screen, and the sheets that open from it: hosting, joining, the lobby browser and the recordings. */
@NullMarked
package dev.rewound.ui.menu;

import org.jspecify.annotations.NullMarked;
