/**
 * The faults that the diagnosis tries, one small class for each kind. To add one, implement
 * {@link dev.rewound.diagnosis.model.Fault} and list it in {@link dev.rewound.diagnosis.fault.Faults}.
 */
@NullMarked
package dev.rewound.diagnosis.fault;

import org.jspecify.annotations.NullMarked;
