// Fills in rewound.hpp's records from Unreal Engine 5's physics bodies. For the game thread.
// This file has not been compiled or run in Unreal.
#pragma once

#include "CoreMinimal.h"
#include "Components/SkeletalMeshComponent.h"
#include "Engine/HitResult.h"
#include "EngineUtils.h"
#include "GameFramework/Actor.h"
#include "PhysicsEngine/BodyInstance.h"
#include "PhysicsEngine/BodySetup.h"

THIRD_PARTY_INCLUDES_START
#include "rewound.hpp"
THIRD_PARTY_INCLUDES_END

namespace rewound::unreal {

inline Vec toVec(const FVector& v) { return {v.X, v.Y, v.Z}; }
inline Quat toQuat(const FQuat& q) { return {q.X, q.Y, q.Z, q.W}; }
inline std::string toUtf8(const FString& text) { return TCHAR_TO_UTF8(*text); }

// Unreal's axes and units.
inline Header header() {
    Header result;
    result.zUp = result.leftHanded = true;
    result.unitsPerMeter = 100;
    return result;
}

// Sends the recorder's messages to Unreal's log.
inline Options options() {
    Options result;
    result.log = [](const std::string& text) { UE_LOG(LogTemp, Warning, TEXT("%s"), UTF8_TO_TCHAR(text.c_str())); };
    return result;
}

// Adds a body's spheres, boxes and capsules where the physics scene has them, which is where a trace meets them.
// `space` is the unscaled transform that they are given relative to.
inline void addShapes(std::vector<Hitbox>& to, const FBodyInstance& body, const Label& name, const FTransform& space) {
    const UBodySetup* setup = body.GetBodySetup();
    if (!setup || !body.IsValidBodyInstance()) return;
    FTransform where = body.GetUnrealWorldTransform();
    where.RemoveScaling();
    where = where.GetRelativeTransform(space);
    auto add = [&](const Shape& shape) { to.push_back({name, placed(shape, toVec(where.GetLocation()), toQuat(where.GetRotation()))}); };
    for (const FKSphereElem& element : setup->AggGeom.SphereElems) {
        const FKSphereElem scaled = element.GetFinalScaled(body.Scale3D, FTransform::Identity);
        add(sphere(toVec(scaled.Center), scaled.Radius));
    }
    for (const FKBoxElem& element : setup->AggGeom.BoxElems) {
        const FKBoxElem scaled = element.GetFinalScaled(body.Scale3D, FTransform::Identity);
        add(box(toVec(scaled.Center), {scaled.X / 2, scaled.Y / 2, scaled.Z / 2}, toQuat(scaled.Rotation.Quaternion())));
    }
    for (const FKSphylElem& element : setup->AggGeom.SphylElems) {
        // Its length leaves out the caps, and runs along Z.
        const FKSphylElem scaled = element.GetFinalScaled(body.Scale3D, FTransform::Identity);
        const FVector toCap = scaled.Rotation.RotateVector(FVector(0, 0, scaled.Length / 2));
        add(capsule(toVec(scaled.Center - toCap), toVec(scaled.Center + toCap), scaled.Radius));
    }
}

// A physics asset's bodies, each named after its bone; or the one body of another component, such as a door.
// Without `space` they are in world space, as `Scene::add` takes them.
inline std::vector<Hitbox> hitboxes(const UPrimitiveComponent& component, const FTransform& space = FTransform::Identity) {
    std::vector<Hitbox> result;
    if (const USkeletalMeshComponent* mesh = Cast<USkeletalMeshComponent>(&component)) {
        for (const FBodyInstance* body : mesh->Bodies) {
            if (body && body->GetBodySetup()) addShapes(result, *body, toUtf8(body->GetBodySetup()->BoneName.ToString()), space);
        }
    } else {
        addShapes(result, component.BodyInstance, "body", space);
    }
    return result;
}

inline Pose pose(double timeMs, const Label& actor, const UPrimitiveComponent& component) {
    const FTransform space(component.GetComponentQuat(), component.GetComponentLocation());
    Pose result;
    result.timeMs = timeMs;
    result.actor = actor;
    result.position = toVec(space.GetLocation());
    result.rotation = toQuat(space.GetRotation());
    result.hitboxes = hitboxes(component, space);
    return result;
}

// Gives a shot the ray of a line trace, and returns its result. `target` is the id of the actor that it hit, or empty.
inline Result describe(Shot& shot, const FVector& start, const FVector& end, const FHitResult& trace, const Label& target) {
    shot.start = toVec(start);
    shot.end = toVec(end);
    if (!trace.bBlockingHit) return miss();
    if (!target.text.empty()) return hit(target, trace.BoneName.IsNone() ? "body" : toUtf8(trace.BoneName.ToString()));
    shot.blockedAt = trace.Distance;
    return blocked();
}

// Records the simple collision of the static components that block a channel. It is only the picture: `describe` tells
// Rewound of every wall. Leave it out if shots trace complex collision, since a simple hull may block what they pass.
inline void recordLevel(Recorder& recorder, UWorld* world, ECollisionChannel channel) {
    for (TActorIterator<AActor> actor(world); actor; ++actor) {
        const Label name = toUtf8(actor->GetName());
        for (const UPrimitiveComponent* part : TInlineComponentArray<UPrimitiveComponent*>(*actor)) {
            const UBodySetup* setup = part->BodyInstance.GetBodySetup();
            if (!setup || setup->GetCollisionTraceFlag() == CTF_UseComplexAsSimple) continue;
            if (part->Mobility != EComponentMobility::Static || !part->IsQueryCollisionEnabled()) continue;
            if (part->GetCollisionResponseToChannel(channel) != ECR_Block) continue;
            for (const Hitbox& solid : hitboxes(*part)) recorder.obstacle(name, solid.shape);
            for (const FKConvexElem& hull : setup->AggGeom.ConvexElems) {
                const FTransform toWorld = hull.GetTransform() * part->GetComponentTransform();
                const TArray<int32>& corners = hull.IndexData;
                Mesh mesh;
                for (const FVector& vertex : hull.VertexData) mesh.vertices.push_back(toVec(toWorld.TransformPosition(vertex)));
                for (int32 i = 0; i + 2 < corners.Num(); i += 3) {
                    mesh.triangles.push_back({uint32(corners[i]), uint32(corners[i + 1]), uint32(corners[i + 2])});
                }
                if (!mesh.triangles.empty()) recorder.obstacle(name, mesh);
            }
        }
    }
}

}  // namespace rewound::unreal
