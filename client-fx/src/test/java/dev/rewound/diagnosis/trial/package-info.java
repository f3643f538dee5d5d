/**
 * Seeded games with planted faults, and the scoring of the diagnosis on them. The games share no code with the product:
 * they have their own vectors, blending and ray tests, and reach it only as JSON Lines.
 */
@NullMarked
package dev.rewound.diagnosis.trial;

import org.jspecify.annotations.NullMarked;
