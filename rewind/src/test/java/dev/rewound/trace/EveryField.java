package dev.rewound.trace;

/** A small trace that uses each record and field of the format, and some of a game's own. */
public final class EveryField {
    public static final String TEXT = SampleTraces.json(
            "{'header':{'version':1,'game':'All','up':'Z','leftHanded':true,'unitsPerMeter':100,'maxRewindMs':900,'interpolationMs':50,'snapshotMs':20,'snapshotOriginMs':3,'match':'m1','teammates':'pass','rwMap':'Yard','build':{'n':7},'rwRule':'half-ping'}}",
            "{'obstacle':{'name':'wall','box':{'center':[4,0,5],'halfSize':[1,2,0.5],'rotation':[0,0.6,0,0.8]}}}",
            "{'obstacle':{'name':'ramp','mesh':{'vertices':[[9,0,0],[9,1,0],[9,0,1]],'triangles':[[0,1,2]]},'material':'ice'}}",
            SampleTraces.ACTORS,
            "{'actor':{'id':3,'name':'Tür \\u001b','team':'red','rwSkin':'oak','cover':true,'hitboxes':[{'name':'leaf','capsule':{'a':[0,0,0],'b':[0,1,0],'radius':0.2}}]}}",
            SampleTraces.CROSSING,
            SampleTraces.pose(1100, "'absent':true"),
            SampleTraces.pose(
                    1200,
                    "'position':[1,2,3],'rotation':[0,1,0,0],'scale':[1,2,1],'stance':'low','teleported':true,'rwPitch':0.5,'rwHealth':80,'hitboxes':[{'name':'head','sphere':{'center':[0,1,0],'radius':0.25}}]"),
            SampleTraces.shot(
                    "'viewMs':500,'viewFromMs':0,'viewToMs':1000,'receivedMs':1010,'newestMs':1000,'firedMs':950.5,'pingMs':120,'interpolationMs':60,'claimed':{'actor':'b','hitbox':'head'},'verdict':{'outcome':'miss'},'blockedAt':15,'weapon':'gun','group':7"),
            "{'shot':{'id':'two','verdict':{'outcome':'rejected','reason':'why'},"
                    + "'seen':{'start':[0,0,0],'end':[0,0,9],'hitboxes':[{'actor':'x','name':'head','sphere':{'center':[0,0,5],'radius':1}}]},"
                    + "'rewound':{'start':[0,0.1,0],'end':[0,0,9],'hitboxes':[{'actor':'x','name':'head','sphere':{'center':[2,0,5],'radius':1}}]}}}",
            "{'shot':{'id':'three','path':[{'position':[0,0,0],'viewMs':5,'fuel':1},{'position':[0,0,9],'viewMs':90}],'radius':0.1,'ignore':['wall'],'judge':false,"
                    + "'claimed':{'actor':'b','more':[{'actor':'3','hitbox':'leaf','damage':12.5}]},'bookmark':'Odd','ammo':[1,null]}}",
            "{'rwKill':{'timeMs':1100,'shooter':'a','actor':'b','hitbox':'head'}}",
            "{'weather':{'rain':true}}");

    private EveryField() {}
}
