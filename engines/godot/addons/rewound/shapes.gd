extends RefCounted
## Turns Godot's shapes into the trace format's.
##
## A shape's size is a [Vector4]: half its extent along each axis, and its kind. That is cheap to take on the main thread.

enum Kind { SPHERE, CAPSULE, BOX, OTHER }


## The format has no other hitboxes than the three, so any other shape has the size of a box around it.
static func size_of(shape: Shape3D) -> Vector4:
	if shape is CapsuleShape3D:
		var capsule: CapsuleShape3D = shape
		return Vector4(capsule.radius, capsule.height / 2, capsule.radius, Kind.CAPSULE)
	if shape is BoxShape3D:
		var half := (shape as BoxShape3D).size / 2
		return Vector4(half.x, half.y, half.z, Kind.BOX)
	if shape is SphereShape3D:
		var radius := (shape as SphereShape3D).radius
		return Vector4(radius, radius, radius, Kind.SPHERE)
	var bounds := shape.get_debug_mesh().get_aabb()
	var reach := bounds.position.abs().max(bounds.end.abs())
	return Vector4(reach.x, reach.y, reach.z, Kind.OTHER)


static func bounds_of(size: Vector4) -> AABB:
	var half := Vector3(size.x, size.y, size.z)
	return AABB(-half, 2 * half)


## Whether a point in the shape's own space is inside it.
static func contains(size: Vector4, point: Vector3) -> bool:
	if size.w > Kind.CAPSULE:
		return bounds_of(size).has_point(point)
	return point.distance_to(Vector3(0, clampf(point.y, size.x - size.y, size.y - size.x), 0)) <= size.x


## Whether the format can say exactly this. It has no stretched sphere or capsule, and no sheared box.
static func is_exact(size: Vector4, transform: Transform3D) -> bool:
	var basis := transform.basis
	if size.w == Kind.BOX:
		basis = Basis(basis.x.normalized(), basis.y.normalized(), basis.z.normalized())
	var square := basis.transposed() * basis
	var skew := square.x.distance_to(Vector3(square.x.x, 0, 0)) + square.y.distance_to(Vector3(0, square.x.x, 0))
	return size.w != Kind.OTHER and skew + square.z.distance_to(Vector3(0, 0, square.x.x)) < 0.001 * square.x.x


## The fields of a hitbox or obstacle. A capsule's height includes its caps, and its axis is Y.
static func solid(name: String, size: Vector4, transform: Transform3D) -> Dictionary:
	var scale := transform.basis.get_scale().abs()
	if size.w == Kind.SPHERE:
		return {name = name, sphere = {center = transform.origin, radius = size.x * scale.x}}
	if size.w == Kind.CAPSULE:
		var to_cap := transform.basis.y * (size.y - size.x)
		return {name = name, capsule = {a = transform.origin - to_cap, b = transform.origin + to_cap, radius = size.x * scale.x}}
	var half := Vector3(size.x, size.y, size.z) * scale
	return {name = name, box = {center = transform.origin, halfSize = half, rotation = rotation_of(transform)}}


static func rotation_of(transform: Transform3D) -> Quaternion:
	var collapsed := not absf(transform.basis.determinant()) > 1e-12
	return Quaternion.IDENTITY if collapsed else transform.basis.get_rotation_quaternion()


## Three corners for each triangle of a shape's surface. Those of a round shape lie just inside it.
static func faces_of(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	if shape is HeightMapShape3D:
		return _height_map_faces(shape)
	if shape is WorldBoundaryShape3D:
		var on_plane := Transform3D(Basis(Quaternion(Vector3.UP, shape.plane.normal)), shape.plane.get_center())
		var mesh := PlaneMesh.new()
		mesh.size = Vector2(2000, 2000)
		return on_plane * mesh.get_faces()
	return shape.get_debug_mesh().get_faces()


static func _height_map_faces(map: HeightMapShape3D) -> PackedVector3Array:
	var heights := map.map_data
	var width := map.map_width
	var first := Vector3(1 - width, 0, 1 - map.map_depth) / 2
	var faces := PackedVector3Array()
	for z in map.map_depth - 1:
		for x in width - 1:
			var at := z * width + x
			var a := first + Vector3(x, heights[at], z)
			var b := first + Vector3(x + 1, heights[at + 1], z)
			var c := first + Vector3(x, heights[at + width], z + 1)
			var d := first + Vector3(x + 1, heights[at + width + 1], z + 1)
			# A height that is not a number is a hole.
			if (a + b + c + d).is_finite():
				faces.append_array([a, b, c, b, d, c])
	return faces
