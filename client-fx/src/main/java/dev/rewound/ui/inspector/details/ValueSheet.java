package dev.rewound.ui.inspector.details;

import com.google.common.base.Ascii;
import dev.rewound.ui.inspector.format.NamedValue;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;

/** Named values that can be selected and copied, but not changed. */
final class ValueSheet extends PropertySheet {
    private static final int LONGEST_NAME = 20;
    private static final int MOST_VALUES = 200;

    private record ValueItem(NamedValue named) implements Item {
        @Override
        public Class<?> getType() {
            return String.class;
        }

        @Override
        public String getCategory() {
            return "";
        }

        @Override
        public String getName() {
            return Ascii.truncate(named.name(), LONGEST_NAME, "…");
        }

        @Override
        public String getDescription() {
            return getName().equals(named.name()) ? "" : named.name();
        }

        @Override
        public Object getValue() {
            return named.value();
        }

        @Override
        public void setValue(Object value) {}

        @Override
        public Optional<ObservableValue<?>> getObservableValue() {
            return Optional.empty();
        }
    }

    /** The library's own editors disable a value that cannot be changed, and then it cannot be selected either. */
    private record ReadOnlyEditor(TextField field) implements PropertyEditor<Object> {
        @Override
        public Node getEditor() {
            return field;
        }

        @Override
        public Object getValue() {
            return field.getText();
        }

        @Override
        public void setValue(Object value) {
            field.setText(String.valueOf(value));
        }
    }

    ValueSheet() {
        setModeSwitcherVisible(false);
        setSearchBoxVisible(false);
        setPropertyEditorFactory(item -> {
            TextField field = new TextField();
            field.setEditable(false);
            field.setAccessibleText(item.getName());
            return new ReadOnlyEditor(field);
        });
    }

    void show(List<NamedValue> values) {
        getItems().setAll(values.stream().limit(MOST_VALUES).map(ValueItem::new).toList());
    }
}
