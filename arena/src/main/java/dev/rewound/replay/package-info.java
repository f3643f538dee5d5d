/** Reading the arena's recordings and live records back as traces that can be inspected. */
@NullMarked
package dev.rewound.replay;

import org.jspecify.annotations.NullMarked;
