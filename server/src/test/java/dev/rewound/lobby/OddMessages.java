package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import java.util.List;
import java.util.Random;

/** Fills any message with a mix of meaningful and extreme values, by its schema, so new fields are covered too. */
final class OddMessages {
    private static final List<String> TEXTS = List.of(
            "",
            "Arena",
            "Yard?MatchSeconds=5",
            "ClockLab",
            "Lobby",
            "?restart",
            "countdown",
            "match",
            "results",
            "robot",
            "none",
            "BCDFGH",
            "%",
            "?=",
            "\u0000",
            "😀".repeat(400));
    private static final List<Long> NUMBERS =
            List.of(0L, 1L, 2L, 3L, 5L, 8L, 60L, -1L, (long) Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE);

    private OddMessages() {}

    static Message fill(Message.Builder message, Random random) {
        for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
            if (field.getContainingOneof() == null && !field.isMapField() && random.nextInt(3) == 0) {
                set(message, field, random);
            }
        }
        for (OneofDescriptor choice : message.getDescriptorForType().getOneofs()) {
            set(message, any(choice.getFields(), random), random);
        }
        return message.build();
    }

    private static void set(Message.Builder message, FieldDescriptor field, Random random) {
        Object value = switch (field.getJavaType()) {
            case INT -> (Object) any(NUMBERS, random).intValue();
            case LONG -> any(NUMBERS, random);
            case BOOLEAN -> random.nextBoolean();
            case STRING -> any(TEXTS, random);
            case BYTE_STRING -> ByteString.copyFromUtf8(any(TEXTS, random));
            case ENUM -> field.getEnumType().findValueByNumberCreatingIfUnknown(random.nextInt(6));
            case MESSAGE -> fill(message.newBuilderForField(field), random);
            case FLOAT, DOUBLE ->
                throw new IllegalArgumentException("A client could send NaN in " + field.getFullName());
        };
        if (field.isRepeated()) {
            message.addRepeatedField(field, value);
        } else {
            message.setField(field, value);
        }
    }

    private static <T> T any(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
