/** Writing a file whole or not at all, reading text however it was saved, and saying why either failed. */
@NullMarked
package dev.rewound.disk;

import org.jspecify.annotations.NullMarked;
