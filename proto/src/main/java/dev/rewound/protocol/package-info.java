/**
 * What client and server must agree on about a lobby: how events change its state, the limits, the rules for names,
 * codes, settings and travel, and the sentence for each refusal.
 */
@NullMarked
package dev.rewound.protocol;

import org.jspecify.annotations.NullMarked;
