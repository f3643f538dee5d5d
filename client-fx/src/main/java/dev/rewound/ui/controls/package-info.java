/** Key and mouse bindings: what they are, their editor, and the hints that show them. */
@NullMarked
package dev.rewound.ui.controls;

import org.jspecify.annotations.NullMarked;
