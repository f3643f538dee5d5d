extends Node3D
## The level, which is a mesh, and a door that slides to and fro in the middle of it.

const LAYER := 1
## The bots stay about this near the centre.
const RADIUS := 6.0

var door := StaticBody3D.new()
var centre := Vector3.ZERO

var _faces := PackedVector3Array()


## [param level_file] is a glTF file, or empty for the built-in level.
func _init(level_file: String) -> void:
	name = "Arena"
	door.name = "Door"
	give_shape(door, Vector3(2.5, 2.6, 0.2), Color.ORANGE)
	add_child(door)
	add_child(_load(level_file) if level_file else _build())


func _ready() -> void:
	for instance: MeshInstance3D in get_child(1).find_children("*", "MeshInstance3D", true, false):
		instance.create_trimesh_collision()
		_faces.append_array(instance.global_transform * instance.mesh.get_faces())
	centre = _widest_floor()


## Gives a body a shape and a mesh: a sphere for a radius, a capsule for a radius and a height, a box for a size.
static func give_shape(body: CollisionObject3D, size: Variant, colour: Color) -> void:
	var collision := CollisionShape3D.new()
	var instance := MeshInstance3D.new()
	var parts := [BoxShape3D.new(), BoxMesh.new()]
	var properties := {size = size}
	if size is float:
		parts = [SphereShape3D.new(), SphereMesh.new()]
		properties = {radius = size, height = 2 * size}
	elif size is Vector2:
		parts = [CapsuleShape3D.new(), CapsuleMesh.new()]
		properties = {radius = size.x, height = size.y}
	for part: Resource in parts:
		for key: String in properties:
			part.set(key, properties[key])
	collision.shape = parts[0]
	instance.mesh = parts[1]
	instance.material_override = StandardMaterial3D.new()
	instance.material_override.albedo_color = colour
	body.add_child(collision)
	body.add_child(instance)


func move_door(seconds: float) -> void:
	door.position = centre + Vector3(3 * sin(1.5 * seconds), 1.3, 0)


## A place on the floor near the centre.
func spawn_point(random: RandomNumberGenerator) -> Vector3:
	for attempt in 100:
		var above := centre + Vector3(random.randf_range(1.5, RADIUS), 1.5, 0).rotated(Vector3.UP, random.randf() * TAU)
		var space := get_world_3d().direct_space_state
		var ground := space.intersect_ray(PhysicsRayQueryParameters3D.create(above, above + 3 * Vector3.DOWN, LAYER))
		if ground and not space.intersect_ray(PhysicsRayQueryParameters3D.create(centre + Vector3(0, 1.5, 0), above, LAYER, [door.get_rid()])):
			return ground.position + Vector3(0, 0.2, 0)
	return centre + Vector3.UP


## The middle of the 8 m square that has the most level floor at one height.
func _widest_floor() -> Vector3:
	var squares := {}
	var best := Vector4.ZERO
	for i in range(0, _faces.size(), 3):
		var up := (_faces[i + 2] - _faces[i]).cross(_faces[i + 1] - _faces[i])
		if up.normalized().y > 0.95:
			var middle := (_faces[i] + _faces[i + 1] + _faces[i + 2]) / 3
			var square := middle.snapped(Vector3(8, 2, 8))
			squares[square] = squares.get(square, Vector4.ZERO) + Vector4(middle.x, middle.y, middle.z, 1) * up.y
			best = squares[square] if squares[square].w > best.w else best
	return Vector3(best.x, best.y, best.z) / best.w if best.w else Vector3.ZERO


static func _load(file: String) -> Node:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	state.handle_binary_image_mode = GLTFState.HANDLE_BINARY_IMAGE_MODE_DISCARD_TEXTURES
	document.append_from_file(file, state)
	return document.generate_scene(state)


## A bowl of gently rolling ground with three pillars.
static func _build() -> Node:
	var level := Node3D.new()
	level.name = "Level"
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for x in range(-12, 12):
		for z in range(-12, 12):
			for corner: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]:
				var at := Vector2(x + corner.x, z + corner.y)
				surface.add_vertex(Vector3(at.x, 0.15 * sin(at.x * 0.7) * sin(at.y * 0.6) + pow(at.length() / 11, 4), at.y))
	surface.generate_normals()
	_add_mesh(level, "Ground", surface.commit(), Vector3.ZERO)
	var pillar := CylinderMesh.new()
	pillar.radial_segments = 8
	pillar.height = 4
	for i in 3:
		_add_mesh(level, "Pillar%d" % (i + 1), pillar, Vector3(0, 1.5, 3.5).rotated(Vector3.UP, i * TAU / 3))
	return level


static func _add_mesh(level: Node, mesh_name: String, mesh: Mesh, at: Vector3) -> void:
	var instance := MeshInstance3D.new()
	instance.name = mesh_name
	instance.mesh = mesh
	instance.position = at
	level.add_child(instance)
