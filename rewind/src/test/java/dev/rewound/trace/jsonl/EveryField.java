package dev.rewound.trace.jsonl;

import dev.rewound.trace.SampleTraces;

/** A small trace that uses each record and field of the format. */
final class EveryField {
    static final String TEXT = SampleTraces.json(
            "{'header':{'version':1,'game':'All','up':'Z','leftHanded':true,'unitsPerMeter':100,'maxRewindMs':900,'interpolationMs':50,'snapshotMs':20,'snapshotOriginMs':3,'rwMap':'Yard','rwRule':'half-ping'}}",
            "{'obstacle':{'name':'wall','box':{'center':[4,0,5],'halfSize':[1,2,0.5],'rotation':[0,0.6,0,0.8]}}}",
            SampleTraces.ACTORS,
            "{'actor':{'id':3,'name':'Tür \\u001b','rwSkin':'oak','cover':true,'hitboxes':[{'name':'leaf','capsule':{'a':[0,0,0],'b':[0,1,0],'radius':0.2}}]}}",
            SampleTraces.CROSSING,
            SampleTraces.pose(1100, "'absent':true"),
            SampleTraces.pose(
                    1200,
                    "'position':[1,2,3],'rotation':[0,1,0,0],'teleported':true,'rwPitch':0.5,'rwHealth':80,'hitboxes':[{'name':'head','sphere':{'center':[0,1,0],'radius':0.25}}]"),
            SampleTraces.shot(
                    "'viewMs':500,'viewFromMs':0,'viewToMs':1000,'receivedMs':1010,'newestMs':1000,'firedMs':950.5,'pingMs':120,'interpolationMs':60,'claimed':{'actor':'b','hitbox':'head'},'verdict':{'outcome':'miss'},'blockedAt':15,'weapon':'gun','group':7"),
            "{'shot':{'id':'two','verdict':{'outcome':'rejected','reason':'why'},"
                    + "'seen':{'start':[0,0,0],'end':[0,0,9],'hitboxes':[{'actor':'x','name':'head','sphere':{'center':[0,0,5],'radius':1}}]},"
                    + "'rewound':{'start':[0,0.1,0],'end':[0,0,9],'hitboxes':[{'actor':'x','name':'head','sphere':{'center':[2,0,5],'radius':1}}]}}}",
            "{'rwKill':{'timeMs':1100,'shooter':'a','actor':'b','hitbox':'head'}}");

    private EveryField() {}
}
