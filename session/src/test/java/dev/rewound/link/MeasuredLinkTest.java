package dev.rewound.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasuredLinkTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ms,up_ms,down_ms\n0,1.5,20\n10,3,1200.5\n",
                "\uFEFFms,up_ms,down_ms\r\n0,1.5,20\r\n\r\n10,3,1200.5\r\n,,\r\n",
                "ms;up_ms;down_ms\n0;1,5 ms;20ms\n10;3;1200,5",
                "Monday's test\n\nMS\tUp (ms)\tDown ms\n0\t1.5\t20\n# a note\n10\t3\t1.2005E+03",
                "note,down_ms,up_ms,ms\n\"a, b\",\"1,200.5\", 3 ,5010\n,20,1.5,5000"
            })
    void eachRowHoldsUntilTheNextAndTheFileRepeatsHoweverItWasSaved(String csv) {
        Link link = MeasuredLink.parse("home.csv", csv);
        assertThat(delays(link, Direction.UP)).containsExactly(1_500, 1_500, 3_000, 3_000, 1_500, 3_000);
        assertThat(delays(link, Direction.DOWN)).startsWith(20_000, 20_000, 1_200_500);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1,2 | home.csv has no header",
                "ms,up_ms,down_ms | home.csv has no rows",
                "ms,up_ms,down_ms/0,1 | line 2: down_ms is \"\"",
                "ms,up_ms,down_ms/0,NaN,1 | line 2: up_ms is \"NaN\"",
                "ms,up_ms,down_ms/0,-1,1 | must be from 0 to 60000",
                "ms,up_ms,down_ms/0,1,1e999 | must be from 0 to 60000",
                "ms,up_ms,down_ms/0,1,5,2,5 | more values than the header",
                "ms,up_ms,down_ms/0,1,1/0,2,2 | line 3: its ms is the same as on line 2",
                "ms;up_ms;down_ms/0;1,200;1 | thousands or decimals"
            })
    void aMistakeIsNamedWithItsLine(String lines, String sentence) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MeasuredLink.parse("home.csv", lines.replace('/', '\n')))
                .withMessageContaining(sentence);
    }

    private static long[] delays(Link link, Direction direction) {
        return LongStream.of(0, 9_999, 10_000, 19_999, 20_000, -1)
                .map(at -> link.delayMicros(direction, at, new SplittableRandom(1)))
                .toArray();
    }
}
