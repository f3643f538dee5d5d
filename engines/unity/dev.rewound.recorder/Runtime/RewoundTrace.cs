using System.Collections.Generic;
using UnityEngine;

namespace Rewound
{
    /// <summary>
    /// Records the RewoundActors and the level. For Unity's main thread; before Start every call does nothing. This file
    /// has not been run in Unity.
    /// </summary>
    public static class RewoundTrace
    {
        static readonly HashSet<string> Declared = new HashSet<string>();
        static readonly HashSet<Collider> Level = new HashSet<Collider>();
        static readonly List<string> Gone = new List<string>();
        static int layers;
        static bool ticked;

        /// <summary>Takes any other record. Null unless started.</summary>
        public static TraceRecorder Recorder { get; private set; }

        static bool Recording => Recorder != null && Recorder.Recording;

        /// <summary>Call it once the level is loaded, with the layer mask of the game's shots.</summary>
        public static void Start(string path, int layerMask = Physics.DefaultRaycastLayers, HeaderRecord header = null)
        {
            Stop();
            layers = layerMask;
            Recorder = new TraceRecorder(path, header, new RecorderOptions { Log = Debug.LogWarning });
            Application.quitting += Stop;
        }

        public static void Stop()
        {
            Application.quitting -= Stop;
            Recorder?.Dispose();
            Recorder = null;
            Declared.Clear();
            Level.Clear();
            Gone.Clear();
            ticked = false;
        }

        /// <summary>On the server, as it takes each snapshot. The first call also records the level.</summary>
        public static void Tick(double timeMs)
        {
            if (!Recording) return;
            if (!ticked) RecordLevel();
            ticked = true;
            foreach (string id in Gone) Recorder.Record(new PoseRecord { TimeMs = timeMs, Actor = id, Absent = true });
            Gone.Clear();
            foreach (RewoundActor actor in RewoundActor.Enabled)
            {
                if (!actor.Recorded) continue;
                Declare(actor);
                Recorder.Record(new PoseRecord
                {
                    TimeMs = timeMs,
                    Actor = actor.Id,
                    Position = actor.transform.position.ToVec(),
                    Rotation = actor.transform.rotation.ToQuat(),
                    Teleported = actor.Teleported,
                    Hitboxes = actor.Hitboxes(layers),
                });
                actor.Teleported = false;
            }
        }

        /// <summary>On the client, right after its ray cast. <paramref name="hit"/> is the default after a miss.</summary>
        public static void ClientShot(ShotRecord shot, Ray ray, float range, RaycastHit hit)
        {
            if (!Recording || shot == null) return;
            shot.Claimed = Describe(shot, ray, range, hit);
            shot.Seen = Scene(shot.Shooter);
            Recorder.Record(shot);
        }

        /// <summary>On the server, right after its ray cast and before it puts the rewound actors back.</summary>
        public static void ServerShot(ShotRecord shot, Ray ray, float range, RaycastHit hit)
        {
            if (!Recording || shot == null) return;
            shot.Verdict = Describe(shot, ray, range, hit);
            shot.Rewound = Scene(shot.Shooter);
            Recorder.Record(shot);
        }

        internal static void Left(RewoundActor actor)
        {
            if (Recording && ticked && actor.Recorded) Gone.Add(actor.Id);
        }

        internal static bool Stops(Collider collider, int mask) =>
            collider.enabled && collider.gameObject.activeInHierarchy && (mask & 1 << collider.gameObject.layer) != 0;

        static void Declare(RewoundActor actor)
        {
            if (!Declared.Add(actor.Id)) return;
            Recorder.Record(new ActorRecord { Id = actor.Id, Team = string.IsNullOrEmpty(actor.Team) ? null : actor.Team, Cover = actor.Cover });
        }

        static void RecordLevel()
        {
#if UNITY_6000_4_OR_NEWER
            Collider[] colliders = Object.FindObjectsByType<Collider>();
#else
            Collider[] colliders = Object.FindObjectsByType<Collider>(FindObjectsSortMode.None);
#endif
            foreach (Collider collider in colliders)
            {
                bool moves = collider.attachedRigidbody != null || collider.GetComponentInParent<RewoundActor>() != null;
                ObstacleRecord obstacle = moves || collider.isTrigger || !Stops(collider, layers) ? null : ColliderShapes.ObstacleOf(collider);
                if (obstacle == null) continue;
                Recorder.Record(obstacle);
                Level.Add(collider);
            }
        }

        // Gives the shot its ray, and the distance of any wall that the trace lacks. Returns the result.
        static RecordedResult Describe(ShotRecord shot, Ray ray, float range, RaycastHit hit)
        {
            shot.Start = ray.origin.ToVec();
            shot.End = ray.GetPoint(Mathf.Min(range, 1e5f)).ToVec();
            if (hit.collider == null) return RecordedResult.Miss;
            RewoundActor target = hit.collider.GetComponentInParent<RewoundActor>();
            bool known = target != null && target.Recorded;
            if (known && !target.Cover) return RecordedResult.Hit(target.Id, target.NameOf(hit.collider));
            if (!known && !Level.Contains(hit.collider)) shot.BlockedAt = hit.distance;
            return RecordedResult.Blocked;
        }

        static ShotScene Scene(string shooter)
        {
            var scene = new ShotScene();
            foreach (RewoundActor actor in RewoundActor.Enabled)
            {
                if (!actor.Recorded) continue;
                Declare(actor);
                if (actor.Id != shooter) scene.Add(actor.Id, actor.Hitboxes(layers), actor.transform.position.ToVec(), actor.transform.rotation.ToQuat());
            }
            return scene;
        }
    }
}
