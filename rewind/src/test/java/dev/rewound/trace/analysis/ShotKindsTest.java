package dev.rewound.trace.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bo crosses the line of fire at 10 m/s, 10 m out, at 500 ms. Cy stands behind him, and the shot arrives at 700 ms. */
class ShotKindsTest {
    private static ShotStudy study(String fields) {
        Trace trace = SampleTraces.of(
                SampleTraces.HEADER,
                SampleTraces.ACTORS,
                SampleTraces.CROSSING,
                "{'actor':{'id':'c','name':'Cy','hitboxes':[{'name':'chest','sphere':{'center':[0,0,0],'radius':0.5}}]}}",
                "{'pose':{'actor':'c','timeMs':0,'position':[0,0,15]}}",
                "{'pose':{'actor':'c','timeMs':1000,'position':[0,0,15]}}",
                "{'shot':{'id':1,'shooter':'a','receivedMs':700," + fields + "}}");
        return new ShotStudy(trace, trace.shots().get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'start':[0,0,0],'end':[0,0,12],'viewMs':560,'radius':0.2 | 0   | 130 | 270 | Hit Bo's head at 9.6 m, with a radius of 20 cm.
            'start':[0,0,0],'end':[0,0,12],'viewMs':600,'radius':0.2 | 0.3 | 130 | 270 | Missed Bo's head by 30 cm, with a radius of 20 cm.
            'path':[{'position':[0,0,0],'viewMs':400},{'position':[0,0,12],'viewMs':520}] | 0     | 250 | 350 | ms into its flight.
            'path':[{'position':[0,0,0],'viewMs':500},{'position':[0,0,12],'viewMs':620}] | 0.495 | 250 | 350 | Missed Bo's head by 50 cm, 99 ms into its flight.
            'start':[0,0,0],'end':[0,0,20],'viewMs':500,'claimed':{'actor':'b','more':[{'actor':'c'}]} | 0 | 150 | 250 | Hit Bo's head at 9.5 m, then Cy's chest at 14.5 m.
            """)
    void eachHasItsSentenceItsClosestApproachAndTheRewindsThatHit(
            String fields, double gap, double leastRewindMs, double mostRewindMs, String words) {
        ShotStudy study = study(fields);
        assertThat(study.sentence()).contains(words);
        assertThat(study.approach(study.seen()).gap()).isCloseTo(gap, within(0.001));
        Span hits = study.sweep().stretches().stream()
                .filter(stretch -> "b".equals(stretch.verdict().actor()))
                .findFirst()
                .orElseThrow()
                .rewindMs();
        assertThat(hits.fromMs()).isCloseTo(leastRewindMs, within(0.5));
        assertThat(hits.toMs()).isCloseTo(mostRewindMs, within(0.5));
    }
}
