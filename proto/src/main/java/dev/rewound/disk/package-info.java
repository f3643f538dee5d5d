/** Why a file could not be read or written, in words for a person. */
@NullMarked
package dev.rewound.disk;

import org.jspecify.annotations.NullMarked;
