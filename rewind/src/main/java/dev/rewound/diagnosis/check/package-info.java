/** Causes that show in each shot by itself, with no model to fit. Each class drafts one kind of finding. */
@NullMarked
package dev.rewound.diagnosis.check;

import org.jspecify.annotations.NullMarked;
