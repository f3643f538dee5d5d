@tool
extends EditorPlugin
## Makes the recorder available to every script as [code]Rewound[/code].


func _enable_plugin() -> void:
	add_autoload_singleton("Rewound", get_script().resource_path.get_base_dir().path_join("recorder.gd"))


func _disable_plugin() -> void:
	remove_autoload_singleton("Rewound")
