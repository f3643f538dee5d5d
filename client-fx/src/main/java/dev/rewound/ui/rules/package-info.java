/** The forms in which a host sets a lobby's rules and orders travel. The menu uses the first for a new lobby. */
@NullMarked
package dev.rewound.ui.rules;

import org.jspecify.annotations.NullMarked;
