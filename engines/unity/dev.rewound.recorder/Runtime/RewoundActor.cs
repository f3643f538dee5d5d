using System.Collections.Generic;
using UnityEngine;

namespace Rewound
{
    /// <summary>Marks a player or a door, whose hitboxes are the colliders below it. This file has not been run in Unity.</summary>
    [DisallowMultipleComponent]
    public sealed class RewoundActor : MonoBehaviour
    {
        internal static readonly List<RewoundActor> Enabled = new List<RewoundActor>();

        [Tooltip("The same on the server and on every client, such as the network id. Without one it is not recorded.")]
        public string Id;
        public string Team;
        [Tooltip("A door or platform, which blocks shots.")]
        public bool Cover;

        readonly Dictionary<Collider, string> names = new Dictionary<Collider, string>();
        readonly List<Hitbox> hitboxes = new List<Hitbox>();

        /// <summary>Set it on a respawn, so that the next pose is not blended with the last.</summary>
        public bool Teleported { get; set; }

        internal bool Recorded => !string.IsNullOrEmpty(Id);

        void OnEnable()
        {
            Enabled.Add(this);
            FindColliders();
        }

        void OnDisable()
        {
            Enabled.Remove(this);
            RewoundTrace.Left(this);
        }

        /// <summary>Call it after adding colliders. Each is named after its object, with a number if that name is taken.</summary>
        public void FindColliders()
        {
            names.Clear();
            foreach (Collider found in GetComponentsInChildren<Collider>(true))
            {
                names[found] = names.ContainsValue(found.name) ? found.name + " " + names.Count : found.name;
                if (found is MeshCollider) Debug.LogWarning("Rewound: a mesh cannot be a hitbox, and is left out", found);
            }
        }

        internal string NameOf(Collider part) => names.TryGetValue(part, out string known) ? known : null;

        /// <summary>The enabled hitboxes on these layers, in this actor's space. The list is reused.</summary>
        internal List<Hitbox> Hitboxes(int layers)
        {
            hitboxes.Clear();
            Vector3 origin = transform.position;
            Quaternion inverse = Quaternion.Inverse(transform.rotation);
            foreach (KeyValuePair<Collider, string> entry in names)
            {
                if (entry.Key == null || !RewoundTrace.Stops(entry.Key, layers)) continue;
                Shape? shape = ColliderShapes.ShapeOf(entry.Key, origin, inverse);
                if (shape.HasValue) hitboxes.Add(new Hitbox(entry.Value, shape.Value));
            }
            return hitboxes;
        }
    }
}
