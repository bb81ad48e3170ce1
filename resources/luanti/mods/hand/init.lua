-- A slot machine is cracky at level 2, so the hand must reach that level to pick one up.
minetest.override_item("", {
	wield_image = "hand_arm.png",
	wield_scale = {x = 1, y = 1, z = 2.5},
	range = 5,
	tool_capabilities = {
		full_punch_interval = 0.9,
		groupcaps = {
			crumbly = {times = {0.6, 0.6, 0.6}, uses = 0, maxlevel = 1},
			cracky = {times = {1.5, 1.5, 1.5}, uses = 0, maxlevel = 2},
		},
	},
})
