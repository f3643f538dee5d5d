/** Makes text that somebody else wrote safe to show among our own words. */
@NullMarked
package dev.rewound.text;

import org.jspecify.annotations.NullMarked;
