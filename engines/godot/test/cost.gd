extends "harness.gd"
## Prints what 16 actors with 20 capsules on moving bones cost the main thread, at 60 ticks and 10 shots a second.


func run() -> void:
	var recorder := record("cost.jsonl")
	var skeletons: Array[Skeleton3D] = []
	for actor in 16:
		skeletons.append(add(world, Skeleton3D.new(), {name = "Actor%d" % actor, position = Vector3(3 * actor, 0, 0)}))
		for bone in 20:
			skeletons[actor].add_bone("bone_%d" % bone)
			var attachment := add(skeletons[actor], BoneAttachment3D.new(), {bone_idx = bone})
			solid(attachment, Area3D.new(), CapsuleShape3D.new(), {collision_mask = 0, monitoring = false, monitorable = false})
		recorder.add_actor(skeletons[actor])
	var costs_ms := []
	var shot_costs_ms := []
	for tick in 900:
		await physics_frame
		for skeleton in skeletons:
			for bone in 20:
				skeleton.set_bone_pose_position(bone, Vector3(sin(tick * 0.1 + bone), 3 * bone, cos(tick * 0.1)))
		var start := Time.get_ticks_usec()
		recorder.tick(tick * 1000.0 / 60)
		costs_ms.append((Time.get_ticks_usec() - start) / 1000.0)
		if tick % 6 == 0:
			var query := ray(Vector3(-5, 3, 0), Vector3(50, 3, 0))
			var hit := cast(query)
			start = Time.get_ticks_usec()
			recorder.server_shot(tick, skeletons[0], query, hit)
			shot_costs_ms.append((Time.get_ticks_usec() - start) / 1000.0)
	costs_ms = costs_ms.slice(300)
	costs_ms.sort()
	shot_costs_ms.sort()
	assert(recorder.is_recording())
	print("GDScript: median %.3f ms a tick, 99th percentile %.3f ms; median %.3f ms a shot" % [costs_ms[300], costs_ms[594], shot_costs_ms[75]])
