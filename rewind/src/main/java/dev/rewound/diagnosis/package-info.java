/**
 * Names the causes of a playtest's disputed shots. {@link dev.rewound.diagnosis.Diagnosis} is the way in. It runs the
 * checks that need one shot at a time, then fits a model of each side to the poses, then compares logged scenes, and
 * gives each shot to the first finding that explains it. Nothing here does I/O or reads a clock.
 */
@NullMarked
package dev.rewound.diagnosis;

import org.jspecify.annotations.NullMarked;
