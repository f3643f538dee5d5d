/** Tag on a grid: a whole game on Rewound's lobby. docs/java.md walks through it. */
@NullMarked
package example.tag;

import org.jspecify.annotations.NullMarked;
