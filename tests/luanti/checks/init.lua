-- A failed check is a Lua error, which stops the server and is logged.
local here = minetest.get_modpath("checks")
local check_world = dofile(here .. "/world.lua")
local check_buttons = dofile(here .. "/buttons.lua")

minetest.after(0, function()
	local machines = {}
	for name, node in pairs(minetest.registered_nodes) do
		if node.machine_def then table.insert(machines, name) end
	end
	assert(#machines == 1, "the game should hold one machine")
	check_world(machines[1], function(pos)
		check_buttons(minetest.registered_nodes[machines[1]], pos)
		minetest.log("action", "[checks] all checks passed")
		minetest.request_shutdown()
	end)
end)
