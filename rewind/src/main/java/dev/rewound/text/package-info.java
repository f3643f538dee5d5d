/** Handles text that somebody else wrote: makes it safe to show, and recognises typos. */
@NullMarked
package dev.rewound.text;

import org.jspecify.annotations.NullMarked;
