/** Writing moving pictures as animated GIFs. */
@NullMarked
package dev.rewound.clip;

import org.jspecify.annotations.NullMarked;
