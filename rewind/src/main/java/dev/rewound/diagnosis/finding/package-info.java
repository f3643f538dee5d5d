/** What the diagnosis reports: findings, with their causes, limits, sizes and shots. Immutable data only. */
@NullMarked
package dev.rewound.diagnosis.finding;

import org.jspecify.annotations.NullMarked;
