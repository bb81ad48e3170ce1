-- A failed check is a Lua error, which stops the server and is logged.
local here = minetest.get_modpath("minislots_engine")
local check_definition = dofile(here .. "/definition.lua")
local check_textures = dofile(here .. "/textures.lua")
local check_world = dofile(here .. "/world.lua")

minislots = {}
local nodes = {}

function minislots.register_machine(def)
	local mod = minetest.get_current_modname()
	check_definition(def)
	local count = check_textures(def, minetest.get_modpath(mod) .. "/textures/")
	table.insert(nodes, "minislots:" .. def.name)
	minetest.register_node(":minislots:" .. def.name, {
		description = def.description,
		groups = {cracky = 1, level = 2},
		sounds = default.node_sound_metal_defaults(),
	})
	minetest.log("action", ("[double] %s has a sound definition and %d textures"):format(mod, count))
end

minetest.after(0, function()
	assert(#nodes == 1, "the game should hold one machine")
	check_world(nodes[1], function()
		minetest.log("action", "[double] all checks passed")
		minetest.request_shutdown()
	end)
end)
