/** What the diagnosis reports, and from what: findings with their causes, limits and sizes, and the sample of shots. */
@NullMarked
package dev.rewound.diagnosis.finding;

import org.jspecify.annotations.NullMarked;
