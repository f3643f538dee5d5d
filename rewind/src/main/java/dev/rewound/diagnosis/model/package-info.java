/**
 * A model of a faulty game: a few {@link dev.rewound.diagnosis.model.Hypothesis hypotheses} that together say where one
 * side put the ray and the targets for a shot. The kinds of fault are in {@code diagnosis.fault}, and the search for
 * the best model is in {@code diagnosis.fit}.
 */
@NullMarked
package dev.rewound.diagnosis.model;

import org.jspecify.annotations.NullMarked;
