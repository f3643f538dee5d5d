/** What macOS and Windows need that Java and JavaFX do not do by themselves. Each call does nothing on other systems. */
@NullMarked
package dev.rewound.desktop;

import org.jspecify.annotations.NullMarked;
