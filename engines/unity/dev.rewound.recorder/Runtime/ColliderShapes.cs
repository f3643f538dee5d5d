using System.Collections.Generic;
using UnityEngine;

namespace Rewound
{
    /// <summary>Reads colliders as Unity's physics sizes them. This file has not been run in Unity.</summary>
    public static class ColliderShapes
    {
        public static Vec ToVec(this Vector3 v) => new Vec(v.x, v.y, v.z);

        public static Quat ToQuat(this Quaternion q) => new Quat(q.x, q.y, q.z, q.w);

        /// <summary>A sphere, capsule or box collider as seen from a position and rotation; null for another kind.</summary>
        public static Shape? ShapeOf(Collider collider, Vector3 origin, Quaternion inverseRotation)
        {
            Transform transform = collider.transform;
            Vector3 scale = transform.lossyScale;
            scale = new Vector3(Mathf.Abs(scale.x), Mathf.Abs(scale.y), Mathf.Abs(scale.z));
            Quaternion rotation = inverseRotation * transform.rotation;
            Vector3 Place(Vector3 center) => inverseRotation * (transform.TransformPoint(center) - origin);
            switch (collider)
            {
                case SphereCollider sphere:
                    return Shape.Sphere(Place(sphere.center).ToVec(), sphere.radius * Mathf.Max(scale.x, Mathf.Max(scale.y, scale.z)));
                case BoxCollider box:
                    return Shape.Box(Place(box.center).ToVec(), (Vector3.Scale(box.size, scale) / 2).ToVec(), rotation.ToQuat());
                case CapsuleCollider capsule:
                    return Capsule(Place(capsule.center), rotation, scale, capsule.direction, capsule.radius, capsule.height);
                case CharacterController controller:
                    return Capsule(Place(controller.center), inverseRotation, scale, 1, controller.radius, controller.height);
                default:
                    return null;
            }
        }

        // The height includes the caps, and the radius takes the larger scale of the two axes across the capsule.
        static Shape Capsule(Vector3 center, Quaternion rotation, Vector3 scale, int axis, float radius, float height)
        {
            radius *= Mathf.Max(scale[(axis + 1) % 3], scale[(axis + 2) % 3]);
            Vector3 half = Vector3.zero;
            half[axis] = Mathf.Max(0, height * scale[axis] / 2 - radius);
            half = rotation * half;
            return Shape.Capsule((center - half).ToVec(), (center + half).ToVec(), radius);
        }

        /// <summary>A collider of the level. Null for a terrain, and for a mesh that is convex or not readable.</summary>
        public static ObstacleRecord ObstacleOf(Collider collider)
        {
            var obstacle = new ObstacleRecord { Name = collider.name, Shape = ShapeOf(collider, Vector3.zero, Quaternion.identity) };
            if (obstacle.Shape.HasValue) return obstacle;
            Mesh mesh = collider is MeshCollider meshCollider && !meshCollider.convex ? meshCollider.sharedMesh : null;
            if (mesh == null || !mesh.isReadable) return null;
            Matrix4x4 toWorld = collider.transform.localToWorldMatrix;
            obstacle.Vertices = new List<Vector3>(mesh.vertices).ConvertAll(vertex => toWorld.MultiplyPoint3x4(vertex).ToVec());
            obstacle.Triangles = new List<int>(mesh.triangles);
            return obstacle;
        }
    }
}
